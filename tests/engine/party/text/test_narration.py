import re
from dataclasses import replace
from random import Random

import pytest

from engine.party.model import limits
from engine.party.model.monster import Way
from engine.party.model.moves import Continue, Present
from engine.party.model.state import Options
from engine.party.text.describe import describe
from engine.party.text.titles import titles
from engine.simulation import play_out
from engine.words import Style
from tests.engine.party.table import GAME, Party, bob_tries, heist, nimble, scheme, trio

BOLD = Style(strong=lambda text: f"**{text}**")


def story(party, style=BOLD):
    return "\n".join(GAME.narrate(party.events, party.view(), style))


def wordy_party(seed, seats, letter):
    """Every text is as long as it may be. Yields the events and the public view of each step."""
    way = (Way(letter * limits.LONGEST["way"]),)
    base = nimble("", 4, eats=letter * limits.LONGEST["eats"], carries=letter)
    monsters = [
        replace(
            base,
            name=letter * limits.LONGEST["name"],
            squares=tuple(range(1, 4 + seat % 4)),
            moves=way,
            grabs=way,
        )
        for seat in range(seats)
    ]
    random, state = Random(seed), GAME.start(Options(2), monsters, seed).state

    def at_length(_, view):
        move = GAME.players["random"](view, random)
        if view.phase == "present":
            move = Present(letter * limits.LONGEST["scene"], move.dice, effect=letter)
        elif view.phase == "withdraw":
            effect = str(state.step).ljust(limits.LONGEST["effect"], letter)
            move = Continue(effect if view.turn.tries[-1].margin else "")
        return move

    for played in play_out(GAME, state, at_length):
        state = played.state
        yield played.events, GAME.view(state, None)


def test_the_story_uses_the_players_own_ways_and_the_dice():
    told = story(bob_tries(6, 2, "grab"))
    assert re.search(r"\*\*Bob\*\* .*\(flaps\).* sticky tongue", told)
    assert "6 against 2 and wins 5 dice" in told


@pytest.mark.parametrize("way", ["Fly", "roll slowly", "six hairy legs", "飛ぶ"])
def test_a_way_to_move_is_told_as_its_player_wrote_it(way):
    party = bob_tries(6, 2, "grab")
    view = party.view()
    guests = [replace(it, monster=replace(it.monster, moves=(Way(way),))) for it in view.guests]
    told = GAME.narrate(party.events, replace(view, guests=tuple(guests)), Style())
    assert f"({way})" in "".join(told)


def test_gifts_thefts_and_teams_are_told():
    party = bob_tries(3, 1)
    party.play("Bob", "give Cy")
    assert "**Bob** gives **Cy** “A cake”" in story(party)
    party = heist()
    scheme(party, "1  6 1", Big="steal", Ann="team", Cy="team")
    for words in ("**Big** looms over **Hal**", "**Ann** and **Cy** pile", "**Ann** makes off"):
        assert words in story(party)


def test_monsters_that_share_a_name_are_told_apart():
    assert "**Gob #1** and **gob #2**" in story(Party(nimble("Gob", 3), nimble("gob", 3)))


def test_all_that_players_wrote_passes_through_the_style():
    def tamed(text):
        return text.replace("@", "§")

    style, told = Style(tamed, tamed), []
    for events, view in wordy_party("styled", 4, "@"):
        told += GAME.narrate(events, view, style) + describe(view, style)
    assert "§" in "".join(told)
    assert "@" not in "".join(told)


def test_the_wordiest_ten_seat_turns_fit_a_post_with_every_try_told():
    turn, everything, longest = [], [], 0
    for events, view in wordy_party("wordy", 10, "w"):
        turn += events
        everything += events
        if view.turn is None:
            told = "\n".join(GAME.summarise(turn, view, BOLD))
            assert len(told) <= limits.LONGEST_STORY
            assert told.count(" against ") == len(view.last.tries) + len(view.last.thefts)
            longest, turn = max(longest, len(view.last.tries)), []
    assert longest == 9
    whole = GAME.summarise(everything, view, BOLD)
    assert len("\n".join(whole)) <= limits.LONGEST_STORY
    assert "party is over" in whole[-1]


def test_the_text_alone_is_enough_to_play():
    party = trio()
    party.play("Ann", 'stuff 2 "A cake" eats Cy')
    assert describe(party.view(), Style())[:4] == [
        "Lap 1 of 3, turn 1. Waiting for Bob to choose in secret: eat or grab.",
        "Ann risks 2 dice on “A cake”.",
        "Must try to eat it: Cy.",
        "#1 Ann: Size 3, Eat 1, Move 1 (flaps), Grab 1 (sticky tongue). Has 3 dice.",
    ]
    assert "A thief must beat 3" in describe(heist().view(), Style())[0]


def test_titles_follow_from_deeds_and_no_two_are_alike():
    party = heist()
    scheme(party, "1 6", Big="steal", Huge="steal")
    given = dict(zip(party.dice, (title.name for title in titles(party.state.guests)), strict=True))
    assert (given["Big"], given["Hal"]) == ("Sticky Fingers", "Too Trusting")
    assert given["Huge"] == "Butterclaws"
    assert len(set(given.values())) == len(given)
    assert len(set(titles(GAME.start(Options(), [None] * 10, "seed").state.guests))) == 10


def test_an_effect_shares_its_trys_line_or_names_its_monster():
    party = bob_tries(1, 2)
    later = party.play("Ann", "continue Turns blue", "1 2")
    assert "pays 1 die. ✨ “Turns blue”.\n" in story(party)
    assert "✨ It meets the same fate." in story(party)
    assert GAME.narrate(later, party.view(), Style())[0] == "✨ As for Bob: “Turns blue”."
