"""Presets, and the quiet of a live night."""

import pytest

from benchmarks import live_night
from bot.durations import DAY, HOUR, MINUTE
from testkit.games.party import MIXED, party
from tests.support.clocks import move, told


async def test_the_lobby_offers_presets_that_say_how_long_a_game_takes(club):
    host, guest = club.friends(2)
    await host.slash("new", game="men", computers=3)
    lobby = club.last_post
    hints = {option["label"]: option["description"] for option in lobby.options}
    assert "days" in hints["Over days"] and "hours" in hints["Quick"]
    assert "minutes" in hints["Live night"]
    assert [o["label"] for o in lobby.options if o["default"]] == ["Over days"]

    assert "Only the host" in (await guest.choose("quick", on=lobby)).text
    await host.choose("quick", on=lobby)
    assert "2 hours for each turn" in lobby.text and "Open pace" in lobby.text
    assert [o["label"] for o in lobby.options if o["default"]] == ["Quick"]


@pytest.mark.parametrize(
    ("given", "deadline", "laps"),
    [
        ({}, DAY, 3),
        ({"preset": "quick"}, 2 * HOUR, 2),
        ({"preset": "quick", "laps": 5, "deadline": "none"}, None, 5),
    ],
)
async def test_an_option_of_new_overrules_its_preset(club, given, deadline, laps):
    await club.friend("Ann").slash("new", game="party", **given)
    session = await club.session()
    assert (session.table.deadline, session.options.laps) == (deadline, laps)


async def test_on_a_live_night_small_news_edits_the_post_and_only_a_laggard_is_pinged(club):
    ant, bog, cod, dug = await party(club, *MIXED, preset="live")
    await ant.slash("play", move="stuff 1 A plain box")
    post, count = club.last_post, len(club.posts())
    assert bog.name in post.text and "Eat it, or grab it?" in post.text
    await move(club, bog)
    await club.restart()
    await move(club, cod)
    assert len(club.posts()) == count
    assert bog.name not in post.text and dug.name in post.text and "plain box" in post.text
    assert not any(post.pinged for post in club.posts())

    await club.wait(MINUTE + 1)
    assert club.last_post.pinged == {dug.id}
    await club.wait(3 * MINUTE)
    assert told(club, "ran out of time")


async def test_small_news_gets_a_new_post_if_the_current_one_was_deleted(club):
    ant, bog, *_ = await party(club, *MIXED, preset="live")
    await ant.slash("play", move="stuff 1 A plain box")
    club.env.backend.delete_message(club.channel.id, club.last_post.stored.id)
    await move(club, bog)
    assert "plain box" in club.last_post.text


async def test_a_live_party_of_five_keeps_within_its_posts_and_pings(club):
    evening = await live_night.play(club, "live", seed=9)
    assert 30 <= evening.posts <= 50
    assert evening.pings <= 20
