import json
import re
from unittest.mock import Mock

import pytest

from bot.database import packing
from bot.tables import steps
from cogs.club.records import rounds_on_offer
from cogs.framework.text import MOST_CHOICES
from engine.record import read_record
from tests.support import traces

SHORT = {"men": {"computers": 5, "pace": "open"}, "party": {"computers": 2, "laps": 1}}


async def play_out(club, table_id=1):
    while due := await club.due(table_id):
        await due[0].slash("play", move=club.random.choice(await due[0].moves()))
    return await club.session(table_id)


async def end_early(host):
    await host.slash("table end")
    await host.press("End the game")


async def attached(shown):
    (file,) = shown.handle.attachments
    return await file.read()


@pytest.mark.parametrize("game", SHORT)
async def test_an_export_replays_to_the_same_end_and_names_no_account(club, game):
    (player,) = await club.start(game, 1, **SHORT[game])
    session = await play_out(club)
    data = await attached(await club.friend("onlooker").slash("export"))
    assert read_record(data)[1][-1].state == session.state
    assert not re.search(rb"\d{15}", data) and player.name.encode() not in data


@pytest.mark.parametrize("action", ["replay:1", "round:1:0", "export:1"])
async def test_a_game_in_progress_is_neither_replayed_nor_exported(club, action):
    await club.start("men", 2)
    onlooker = club.friend("onlooker")
    for command in ("replay", "export"):
        assert "No game has finished" in (await onlooker.slash(command)).text
    refused = await onlooker.send_control(f"mt:{action}")
    assert "Only a finished game" in refused.text and not refused.handle.attachments


async def test_a_new_game_leaves_the_last_finished_one_to_export(club):
    (host,) = await club.start("men", 1)
    await end_early(host)
    await club.start("men", 2)
    record = json.loads(await attached(await host.slash("export")))
    assert (len(record["seats"]), record["result"]["ending"]) == (1, "ended")
    elsewhere = club.guild.create_text_channel("elsewhere")
    assert "No game has finished" in (await host.slash("export", channel=elsewhere)).text


@pytest.mark.parametrize(("game", "name"), [("men", "Round"), ("party", "Turn")])
async def test_the_last_post_s_replay_steps_through_every_round(club, game, name):
    (player,) = await club.start(game, 1, **SHORT[game])
    session = await play_out(club)
    last = session.game.round(session.state)
    await club.restart()
    page = await player.press("Replay", on=club.last_post)
    assert (await attached(page)).startswith(b"GIF")

    page = await player.press("Step through")
    assert page.text.startswith("### The opening") and "Previous" not in page.buttons
    stories = []
    while "Next" in page.buttons:
        page = await player.press("Next")
        heading, story = page.text.split("\n", 1)
        stories.append(story)
        assert heading == f"### {name} {len(stories)} of {last}" and page.pictures
    assert len(set(stories)) == last
    assert stories[-2] in (await player.press("Previous")).text
    assert stories[0] in (await player.choose("1")).text


async def test_a_round_shows_the_board_as_it_was_then(club, monkeypatch):
    (player,) = await club.start("men", 1, **SHORT["men"])
    session, drawn = await play_out(club), []
    monkeypatch.setattr(
        "cogs.game_ui.PostsUI.illustrate", lambda _, scene: drawn.append(scene) or []
    )
    await player.slash("replay")
    await player.choose("2")
    log = await steps.whole(club.bot.database, session)
    closed = next(step for step in log if step.state.round == 3)
    assert [scene.view for scene in drawn] == [session.game.view(closed.state, None)]


@pytest.mark.parametrize("last", [1, 24, 25, 60, 200])
def test_one_menu_reaches_both_ends_and_the_rounds_nearby(last):
    for shown in range(last + 1):
        offered = rounds_on_offer(shown, last)
        assert len(offered) <= MOST_CHOICES and list(offered) == sorted(set(offered))
        assert {0, max(shown - 5, 0), shown, min(shown + 5, last)} <= set(offered)
        assert offered[-1] == last


@pytest.mark.pictures
async def test_files_keep_within_the_limit_that_discord_gives(club, monkeypatch):
    (host,) = await club.start("men", 1)
    await end_early(host)
    whole = len(await attached(await host.slash("replay")))

    def limit_to(size):
        limit = property(lambda _: size, lambda *_: None)
        monkeypatch.setattr("discord.Interaction.filesize_limit", limit)

    limit_to(whole // 2)
    assert len(await attached(await host.slash("replay"))) <= whole // 2
    limit_to(100)
    assert "too large" in (await host.slash("export")).text


async def test_stats_count_whole_games_by_race_for_me_and_for_the_server(club):
    players = await club.start("men", 2, computers=4, pace="open")
    session = await play_out(club)
    await club.start("party", 1, **SHORT["party"])
    await play_out(club, 2)
    await players[0].slash("new", game="men")
    await players[0].slash("start")
    await end_early(players[0])

    mine, servers = (await players[0].slash("stats")).text.split("This server")
    fared = [session.game.standing(session.state, session.seat_of(p.id)) for p in players]
    lines = [f"- {seat['race']} survived {int(seat['survived'])} of 1" for seat in fared]
    assert re.findall(r"- \w+ survived \d of \d", mine) == lines[:1]
    assert re.findall(r"- \w+ survived \d of \d", servers) == sorted(lines)
    assert "Men**\n1 game" in mine and "Party" not in mine
    assert "Men**\n1 game" in servers and "Party**\n1 game played\n-# " in servers


async def test_stats_keep_servers_apart(club):
    await club.start("party", 1, **SHORT["party"])
    await play_out(club)
    other = club.env.create_guild("Other")
    channel = other.create_text_channel("games")
    club.guild = other
    page = await club.friend("stranger").slash("stats", channel=channel)
    assert "not finished a game" in page.text and "No game has been played" in page.text


async def test_a_party_is_still_exported_and_replayed_after_a_guest_is_forgotten(club):
    leaver, stayer = club.friends(2)
    await stayer.slash("new", game="party", laps=1)
    await leaver.slash("monster", name="Secret Snail", size=3, eat=1, move=1, grab=1)
    await stayer.slash("monster", name="Plain Pig", size=4, eat=2, move=1, grab=1)
    await stayer.slash("start")
    await play_out(club)
    assert b"Secret Snail" in await attached(await stayer.slash("export"))
    await leaver.press((await leaver.slash("forget-me")).buttons[0])

    data = await attached(await stayer.slash("export"))
    assert b"Secret Snail" not in data and read_record(data)[0].key == "party"
    await stayer.slash("replay")
    story = (await stayer.choose("1")).text
    assert "Plain Pig" in story and "Secret Snail" not in story


async def test_exporting_a_party_unpacks_no_state_for_each_move(club, monkeypatch):
    ann, *_ = await traces.party_of_three(club, laps=2)
    await traces.play_on(club)
    monkeypatch.setattr(packing, "unpack", unpack := Mock(wraps=packing.unpack))
    (file,) = (await ann.slash("export")).stored.attachments
    assert unpack.call_count <= 3
    assert club.env.backend.cdn.get(file["url"]).decode() == await traces.record_of(club)
