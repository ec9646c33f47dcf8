import pytest

from engine.party.model.monster import Monster, Way
from tests.engine.party.table import GAME, Party, nimble

ANN = Monster(
    *("zzAnn", (1, 2, 3), 1, (Way("zzhop"),), (Way("zzpaw"),), "zzpie", "zzhat", "zzface"),
    eat_yell="zznom",
    grab_yell="zzmine",
    description="zzblob",
)
CAKE = "zzcake, " + "and more " * 20 + "besides"
WORDS = ["zzAnn", "zzhop", "zzpaw", "zzpie", "zzhat", "zznom", "zzmine", "zzblob"]
WORDS += [CAKE, "zztiers", "zzbang", "zzlate"]


def party_full_of_ann():
    """Ann's Stuff is eaten, given away and on the table, and she has had a gift."""
    party = Party(ANN, nimble("Bob", 4), nimble("Cy", 5))
    stuff = f'stuff 1 "{CAKE}" eats Bob Cy drawing zzpic showing "zztiers" effect zzpop'
    party.play("zzAnn", stuff, "6 1  1 2")
    party.play("zzAnn", "continue zzbang", "3 1")
    party.play("Cy", "give Bob")
    party.play("zzAnn", "effect zzlate")
    party.play("Bob", 'stuff 1 "A bun" eats zzAnn Cy picture bun', "1 6  3 1")
    party.play("Cy", "give zzAnn")
    party.play("Cy", 'stuff 1 "A pea" eats zzAnn Bob', "6 1  3 1")
    party.play("zzAnn", "keep")
    party.play("zzAnn", stuff, "6 1  1 2")
    return party


def test_nothing_that_a_forgotten_player_wrote_or_drew_remains():
    party = party_full_of_ann()
    state = GAME.forget(party.state, 0)
    events = [GAME.forget_event(event, 0) for event in party.events]
    log = [GAME.forget_move(text, mover, 0) for mover, text in party.log]
    for before, after in ((party.state, state), (party.events, events), (party.log, log)):
        assert "zz" in repr(before)
        assert "zz" not in repr(after)
    assert GAME.forget(state, 0) == state


def test_friends_keep_their_own_words_and_the_game_goes_on():
    party = party_full_of_ann()
    position = GAME.position(party.state)
    party.state = GAME.forget(party.state, 0)
    assert GAME.position(party.state) == position
    assert GAME.pictures(party.view()) == ("bun",)
    assert [stuff.scene for stuff in party.guest("Mystery Monster").hoard] == ["A pea", "A bun"]
    party.play("Mystery Monster", "withdraw")
    assert party.due == ["Bob"]


def test_a_moderator_is_offered_all_that_was_said_in_public_and_no_secret():
    party = party_full_of_ann()
    written = GAME.writings(party.view(), party.events)
    assert sorted(words for seat, _, words in written if seat == 0) == sorted(WORDS)
    assert written[0] == (0, "scene", CAKE)


@pytest.mark.parametrize("words", WORDS)
def test_one_piece_of_writing_can_be_taken_down_alone(words):
    party = party_full_of_ann()
    state = GAME.forget(party.state, 0, words)
    events = [GAME.forget_event(event, 0, words) for event in party.events]
    log = [GAME.forget_move(text, mover, 0, words) for mover, text in party.log]
    left = repr((state, events, log))
    assert [other for other in WORDS if other[:6] not in left] == [words]
    assert GAME.pictures(GAME.view(state, None)) == GAME.pictures(party.view())
