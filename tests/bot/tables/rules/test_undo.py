"""Taking a move back, and leaving a player who is at the table unpinged."""

import json
from unittest.mock import AsyncMock

import pytest

from bot.durations import DAY, MINUTE
from bot.posting.channels import Channel
from bot.tables import randomness
from bot.tables.rules import posting
from engine.record import read_record
from testkit.games.men import table_at
from testkit.games.party import party
from tests.support.clocks import deadline_on, move, now, pings

FOR_STEP = randomness.for_step
NONE_LEFT = "no move to take back"


async def two(club, hand="grow move move", **more):
    return await table_at(club, dwarves="Thule", elves="Wallia", hand=hand, **more)


async def state(club):
    return (await club.session()).state


async def test_a_move_is_taken_back_after_a_restart_and_its_post_is_corrected(club):
    me, rival = await two(club)
    before = await state(club)
    await me.slash("play", move="grow Thule")
    post = club.last_post
    assert "grew" in post.text and post.pinged == {rival.id}
    await club.restart()

    assert "Taken back: Grow in Thule" in (await me.press("Undo")).text
    assert await state(club) == before
    assert "grew" not in post.text and "undone" in post.text
    assert not post.pictures and not post.mentioned
    assert "took a move back" in club.last_post.text
    assert club.last_post.pictures and not club.last_post.pinged
    assert "not your turn" in (await rival.slash("play", move="stop")).text

    await me.slash("play", move="grow Thule")
    assert club.last_post.pinged == {rival.id}


async def test_it_is_final_once_another_seat_has_moved(club):
    me, rival = await two(club)
    await me.slash("play", move="grow Thule")
    assert NONE_LEFT in (await rival.slash("undo")).text
    await rival.slash("play", move="stop")
    assert NONE_LEFT in (await me.press("Undo")).text
    assert "Undo" not in me.panel.buttons


async def test_there_is_no_way_back_from_magic_but_its_choice_can_be_made_again(club):
    me, _ = await two(club, hand="magic move")
    await me.slash("play", move="magic")
    assert NONE_LEFT in (await me.slash("undo")).text
    looking = await state(club)
    await me.slash("play", move=(await me.moves())[0])
    await me.slash("undo")
    assert await state(club) == looking
    assert NONE_LEFT in (await me.slash("undo")).text


async def test_there_is_no_way_back_from_a_deal(club):
    me, rival = await two(club)
    await me.slash("play", move="stop")
    await rival.slash("play", move="stop discard all")
    assert NONE_LEFT in (await rival.slash("undo")).text


async def test_each_of_a_run_of_moves_comes_back_and_each_post_is_corrected(club):
    me, _ = await two(club, hand="grow grow move", pace="open")
    before, posts = await state(club), []
    for _ in range(2):
        await me.slash("play", move=next(m for m in await me.moves() if m.startswith("grow")))
        await club.wait(MINUTE)
        posts.append(club.last_post)
    await me.slash("undo")
    assert ["grew" in post.text for post in posts] == [True, False]
    await me.slash("undo")
    assert not any("grew" in post.text for post in club.posts())
    assert await state(club) == before


async def test_a_move_that_was_never_posted_goes_quietly(club):
    me, _ = await two(club, pace="open")
    await club.wait(MINUTE)
    await me.slash("play", move="grow Thule")
    await me.slash("undo")
    await club.wait(MINUTE)
    assert not any("grew" in post.text or "move back" in post.text for post in club.posts())


async def test_a_post_that_was_held_up_never_tells_of_the_undone_move(club):
    me, _ = await two(club)
    club.env.inject_error("POST", "/channels/*/messages", status=503)
    await me.slash("play", move="grow Thule")
    await me.slash("undo")
    await club.wait(MINUTE)
    assert not any("grew" in post.text for post in club.posts())


async def test_neither_a_second_tap_on_undo_nor_a_late_move_counts(club):
    me, _ = await two(club, hand="grow grow move", pace="open")
    table = (await club.session()).table
    await me.slash("play", move="grow Thule")
    once = await state(club)
    await me.slash("play", move=next(m for m in await me.moves() if m.startswith("grow")))
    for _ in range(2):
        await me.send_control(f"mt:undo:{table.id}:2")
    assert "already taken back" in me.panel.text
    await me.send_control(f"mt:do:{table.id}:1:stop")
    assert "out of date" in me.panel.text
    assert await state(club) == once


async def test_typing_undo_again_after_its_reply_was_lost_takes_back_one_move(club):
    me, _ = await two(club, hand="grow grow move", pace="open")
    before = await state(club)
    await me.slash("play", move="grow Thule")
    once = await state(club)
    await me.slash("play", move=next(m for m in await me.moves() if m.startswith("grow")))
    club.env.inject_error("PATCH", "/webhooks/*", status=404, times=2)  # And the apology.
    await me.actor.slash(club.channel, "undo")
    await club.restart()
    assert "already taken back" in (await me.slash("undo")).text
    assert await state(club) == once

    assert "Taken back" in (await me.slash("undo")).text
    assert await state(club) == before


async def test_a_whole_plan_comes_back_and_is_not_played_again(club):
    me, _ = await two(club, pace="open")
    before = await state(club)
    await me.slash("plan", moves="grow Thule; stop")
    assert "Taken back: Grow in Thule; Stop" in (await me.slash("undo")).text
    await club.wait(10 * MINUTE)
    assert await state(club) == before


async def test_alone_it_goes_through_the_computers_replies_and_rerolls_nothing(club, monkeypatch):
    monkeypatch.setattr(randomness, "for_step", FOR_STEP)
    me = club.friend("Ann")
    await me.slash("new", game="men")
    for _ in range(3):
        await me.send_control("mt:add-computer:1:random")
    await me.slash("start")
    undone = 0
    while (await club.session()).table.is_open:
        before, typed = await state(club), (await me.moves())[0]
        if "Undo" in (await me.slash("play", move=typed)).buttons and undone < 6:
            after, undone = await club.session(), undone + 1
            await me.press("Undo")
            assert await state(club) == before
            await me.slash("play", move=typed)
            again = await club.session()
            assert (again.state, again.table.step) == (after.state, after.table.step)
    assert undone
    (file,) = (await me.slash("export")).stored.attachments
    record = club.env.backend.cdn.get(file["url"])
    assert read_record(record)[1][-1].state == await state(club)
    assert len(json.loads(record)["steps"]) == (await club.session()).table.step


async def test_a_secret_answer_at_a_party_can_be_changed_until_the_next_one(club):
    sizes = [{"size": size, "eat": 1, "move": 1, "grab": 1} for size in (3, 4, 5)]
    first, second, third = await party(club, *sizes)
    await first.slash("play", move="stuff 1 A plain box")
    assert NONE_LEFT in (await first.slash("undo")).text
    posts = len(club.posts())
    await second.slash("play", move="eat")
    assert "Taken back: eat" in (await second.press("Undo")).text
    assert len(club.posts()) == posts
    await second.slash("play", move="grab")
    await third.slash("play", move="eat")
    assert NONE_LEFT in (await second.slash("undo")).text


@pytest.mark.parametrize("stays", [True, False])
async def test_a_player_at_the_table_is_pinged_only_if_they_then_wait(club, stays):
    me, rival = await two(club, hand="grow grow grow move")
    await me.slash("play", move="grow Thule")
    await rival.slash("play", move="stop")
    await move(club, me)
    before = len(pings(club, me))
    assert await club.due() == [me]
    await club.wait(2 * MINUTE - 1)
    if stays:
        await move(club, me)
    await club.wait(1.5)
    assert len(pings(club, me)) == before + (not stays)
    if not stays:
        assert deadline_on(club.last_post) == pytest.approx(now(club) + DAY, abs=2)


async def test_after_an_undo_a_player_who_moves_on_and_walks_away_is_still_pinged(club):
    me, rival = await two(club, hand="grow grow grow move")
    await me.slash("play", move="grow Thule")
    await rival.slash("play", move="stop")
    await club.wait(60 * MINUTE)
    deadline = deadline_on(club.last_post)
    await move(club, me)
    await me.slash("undo")
    await club.wait(5 * MINUTE)
    await move(club, me)
    before = len(pings(club, me))

    await club.wait(2 * MINUTE + 1)

    assert len(pings(club, me)) == before + 1
    assert deadline_on(club.last_post) == pytest.approx(deadline, abs=5), "an undo earns no time"


async def test_a_ping_for_a_move_that_was_undone_on_its_way_is_owed_again(club, monkeypatch):
    me, rival = await two(club)
    monkeypatch.setattr(Channel, "send", AsyncMock(side_effect=OSError))
    await me.slash("play", move="grow Thule")
    await me.slash("undo")
    await me.slash("play", move="grow Thule")
    session = await club.session()
    assert [ping.user for ping in session.table.post.pings] == [rival.id]

    posting.sent(session, 1, session.table.post.pings, session.now)

    assert session.player_of(rival.id).pending.owed == "first"
