"""`master` at a real table. Most tests give it a quick mind, as its moves are not the point."""

import threading
from random import Random

import pytest

from bot.durations import DAY
from bot.tables.model import Status
from bot.tables.rules.play import THINKING_SECONDS
from engine.games import GAMES
from engine.men.players.styles import ruthless, steady

MEN = GAMES["men"]


@pytest.fixture
def quick(monkeypatch):
    monkeypatch.setitem(MEN.players, "master", ruthless)


async def seat_with(club, rival="Master", people=1, **options):
    """The Fairies move first."""
    host, *guests = friends = club.friends(people)
    await host.slash("new", game="men", **options)
    for friend, race in zip(friends, ("fairies", "trolls"), strict=False):
        await friend.slash("join", race=race)
    await host.press("Players", on=club.last_post)
    await host.press(f"Add {rival}")
    await host.slash("start")
    return host, *guests


async def play_steadily(club, friend, table=1):
    session = await club.session(table)
    view = session.view(session.seat_of(friend.id))
    return await friend.slash("play", move=MEN.spell(steady(view, Random(0)), view))


async def test_master_thinks_off_the_event_loop_with_its_table_unlocked(club, monkeypatch):
    real, circumstances = MEN.players["master"], set()

    def watched(view, random):
        locked = any(lock.locked() for lock in club.bot.tables._locks.values())
        circumstances.add((threading.current_thread() is threading.main_thread(), locked))
        return real(view, random)

    (ann,) = await seat_with(club)
    await club.wait(60)
    monkeypatch.setitem(MEN.players, "master", watched)
    panel = await play_steadily(club, ann)

    assert circumstances == {(False, False)}
    assert await club.due() == [ann]
    assert "Since you last looked" in panel.text, "the panel waited for the reply"


async def test_master_is_a_level_of_practice(club):
    ann = club.friend("ann")
    await ann.slash("help")
    await ann.press("Master rivals")
    assert sorted((await club.session()).names) == ["Master 1", "Master 2", "ann"]
    assert await club.due() == [ann]


@pytest.mark.parametrize("pace", ["printed", "open"])
async def test_a_slow_computer_costs_no_more_posts_or_pings_than_a_quick_one(
    club, quick, monkeypatch, pace
):
    monkeypatch.setattr("bot.tables.randomness.new_seed", lambda: "the same deal")
    told = []
    for table, rival in enumerate(("Ruthless", "Master"), 1):
        club.channel = club.guild.create_text_channel(f"games{table}")
        await club.env.settle()
        await seat_with(club, rival, people=2, pace=pace)
        for _ in range(14):
            await play_steadily(club, (await club.due(table))[0], table)
        posts = [(len(post.pinged), len(post.pictures)) for post in club.posts()]
        told.append((posts, (await club.session(table)).state))
    assert told[0] == told[1]


async def test_the_stand_in_covers_a_late_players_whole_round_between_masters_moves(club, quick):
    await seat_with(club)
    await club.wait(DAY + 3600)
    session = await club.session()
    assert MEN.round(session.state) == 2
    assert session.table.players[0].misses == 1


async def test_undo_takes_back_a_whole_plan_that_master_answered_card_by_card(club, quick):
    (ann,) = await seat_with(club)
    before = await club.session()
    view = before.view(0)
    first = steady(view, Random(0))
    later = MEN.view(MEN.apply(before.state, 0, first)[0], 0)
    moves = [MEN.spell(move, view) for move in (first, steady(later, Random(1)))]
    await ann.slash("plan", moves="; ".join(moves))
    assert (await club.session()).table.step == before.table.step + 4
    await ann.slash("undo")
    assert (await club.session()).state == before.state


async def test_master_carries_on_after_a_restart_in_mid_thought(club, quick, monkeypatch):
    (ann,) = await seat_with(club)
    monkeypatch.setattr(club.bot.thinking, "start", lambda table: None)
    await play_steadily(club, ann)
    assert await club.due() == []
    await club.restart()
    await club.wait(THINKING_SECONDS + 1)
    assert await club.due() == [ann]


async def test_a_move_is_dropped_if_the_game_changed_while_master_thought(club, quick, monkeypatch):
    (ann,) = await seat_with(club)
    think = club.bot.render_pool.think

    async def interrupted(job):
        async with club.bot.tables.edit(1) as session:
            session.table.status = Status.PAUSED
        return await think(job)

    monkeypatch.setattr(club.bot.render_pool, "think", interrupted)
    await play_steadily(club, ann)
    session = await club.session()
    assert (session.table.step, session.table.interlude) == (1, None)


@pytest.mark.logs_errors
async def test_a_worker_that_fails_does_not_stall_the_game(club, monkeypatch, caplog):
    monkeypatch.setitem(MEN.players, "master", lambda view, random: 1 / 0)
    (ann,) = await seat_with(club)
    await play_steadily(club, ann)
    assert await club.due() == [ann]
    assert "could not think" in caplog.text
