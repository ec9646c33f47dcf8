import pytest

from engine.errors import Refused
from engine.party.text.describe import describe
from engine.words import Style
from tests.engine.party.table import GAME, Party, bob_tries, nimble, trio


def told(party, events):
    return " ".join(GAME.narrate(events, party.view(), Style()))


def effects(party, name):
    return [effect.words for effect in party.guest(name).effects]


def bob_loses(stuff="stuff 1 A cake"):
    """Bob is the only other guest, so the turn ends with his try, and he presents next."""
    party = Party(nimble("Ann", 3), nimble("Bob", 4))
    party.play("Ann", stuff)
    party.play("Bob", "eat", "3  1 2")
    return party


def test_p13_what_a_monster_grabbed_and_what_happened_to_it_stay():
    party = bob_tries(1, 2, stuff='stuff 1 "A hat" drawing hat1')
    party.play("Ann", "withdraw Turns pink")
    party.play("Bob", 'stuff 1 "A tuba" carries Ann Cy drawing tuba1', "6 1  6 1")
    party.state, _ = GAME.end(party.state)
    assert effects(party, "Bob") == ["Turns pink"]
    assert [(s.picture, s.cut_out) for s in party.guest("Ann").carried] == [("tuba1", True)]
    assert "Turns pink" in " ".join(describe(party.view(), Style()))


def test_the_last_losers_fate_can_be_told_while_the_next_turn_goes_on():
    party = bob_loses()
    assert party.due == ["Bob"]
    party.play("Bob", "stuff 1 A bun")
    before = party.state
    events = party.play("Ann", "effect Turns pink")
    assert told(party, events) == "✨ As for Bob, who lost to Ann’s Stuff: “Turns pink”."
    assert effects(party, "Bob") == ["Turns pink"]
    assert party.view().last.events[-1] == events[0]
    assert (party.state.turn, party.due) == (before.turn, ["Ann"])
    eat = GAME.parse("eat", party.view("Ann"))
    assert GAME.apply(party.state, 0, eat)[1] == GAME.apply(before, 0, eat)[1], "a roll changed"


def test_a_late_effect_takes_the_place_of_the_one_written_ahead_and_is_said_once():
    party = bob_loses('stuff 1 "A cake" effect Hiccups')
    party.play("Ann", "effect Turns pink")
    assert effects(party, "Bob") == ["Turns pink"]
    with pytest.raises(Refused, match="No monster is waiting"):
        party.play("Ann", "effect Turns blue")


@pytest.mark.parametrize(
    ("name", "text", "why"),
    [
        ("Bob", "effect Turns pink", "No monster is waiting"),
        ("Ann", "effect", "cannot be blank"),
        ("Ann", "effect " + "x" * 151, "Yours has 151"),
        ("Bob", f'stuff 1 "A bun" showing "{"x" * 201}"', "Yours has 201"),
    ],
)
def test_new_words_are_refused_with_a_reason(name, text, why):
    with pytest.raises(Refused, match=why):
        bob_loses().play(name, text)


def test_a_presenter_whose_stuff_is_on_the_table_is_sent_to_continue_or_withdraw():
    with pytest.raises(Refused, match="continue or withdraw"):
        bob_tries(1, 2).play("Ann", "effect Turns pink")


def test_e_still_means_eat_and_is_secret():
    assert GAME.parse("e", trio().view("Bob")).answer == "eat"
    assert GAME.is_secret("e")


def test_the_telling_has_yells_ways_and_move_rolls():
    party = Party(nimble("Ann", 3), nimble("Bob", 4, grab_yell="Mine!"), nimble("Cy", 5))
    party.play("Ann", "stuff 1 A cake")
    party.play("Bob", "grab")
    story = told(party, party.play("Cy", "eat", "5 2  1 1"))
    assert "“EAT!” yells Cy. “Mine!” yells Bob, out to grab it." in story
    assert "Move rolls: Bob (5), Cy (2)." in story
    assert "Bob arrives in style (flaps)" in story
    assert "Weapon of choice: sticky tongue." in story
    assert "Move rolls: Bob (5), Cy (2)." in describe(party.view(), Style())


def test_a_yell_has_a_limit():
    with pytest.raises(Refused, match="A yell can be 24"):
        GAME.check_entry(nimble("Bob", 4, eat_yell="A" * 25), [])


@pytest.mark.parametrize(
    ("how", "due", "kind"),
    [
        ({}, "Bob", "supplied"),
        ({"nobody_sits_out": False}, "Cy", "skipped"),
        ({"rules": 1}, "Cy", "skipped"),
    ],
)
def test_h3_a_presenter_with_no_dice_takes_one_in_a_new_party(how, due, kind):
    party = trio(**how)
    party.set_dice(Bob=0)
    party.play("Ann", 'stuff 1 "A cake" eats Bob Cy', "1 6  6 1")
    assert party.play("Cy", "keep")[-1].kind == kind
    assert (party.due, party.dice["Bob"]) == ([due], int(kind == "supplied"))
