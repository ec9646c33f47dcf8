"""A third game needs no edit to shared code, beyond a line in each of the three registries."""

import pytest

from cogs.games import GAME_UIS
from engine.games import GAMES
from engine.record import read_record
from rendering.artists import ARTISTS
from tests.third_game import matches


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, matches.KEY, matches.Matches())
    monkeypatch.setitem(ARTISTS, matches.KEY, matches.MatchesArtist)
    monkeypatch.setitem(GAME_UIS, matches.KEY, matches.UI)


async def test_it_plays_from_lobby_to_result(club):
    ann, bo = club.friend("Ann"), club.friend("Bo")
    await ann.slash("new", game="matches", heap=9, computers=1)
    lobby = club.last_post
    assert "9 matches" in lobby.text
    await bo.press("Join", on=lobby)
    await ann.press("Start", on=lobby)
    assert not club.last_post.pinged  # Ann is first, and is looking at her panel.

    await ann.press("Play", on=club.last_post)
    await ann.press("Take 1")
    assert club.last_post.pinged == {bo.id}
    assert club.last_post.pictures[0]["description"] == "7 matches"
    await club.restart()
    await bo.say("3")
    await ann.slash("play", move="3")

    assert "Seat 2 wins." in club.last_post.text
    assert "1 game played" in (await bo.slash("stats")).text
    (file,) = (await bo.slash("export")).stored.attachments
    game, steps = read_record(club.env.backend.cdn.get(file["url"]))
    assert game.result(steps[-1].state).winners == (1,)


async def test_it_has_rules_and_a_practice_game(club):
    ann = club.friend("Ann")
    assert "Take the last match." in (await ann.slash("help")).text
    await ann.send_control("mt:rules:0:matches")
    assert "Whoever takes the last match wins." in ann.panel.text
    assert "is ready" in (await ann.press("Practise")).text


async def test_its_option_is_refused_for_another_game(club):
    assert "has no heap" in (await club.friend("Ann").slash("new", game="men", heap=9)).text
