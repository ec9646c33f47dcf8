from engine.party.model.monster import Monster, Way
from tests.engine.party.table import GAME, Party, nimble

ANN = Monster("zzAnn", (1, 2, 3), 1, (Way("zzhop"),), (Way("zzpaw"),), "zzpie", "zzhat", "zzface")


def party_full_of_ann():
    """Ann's Stuff is eaten, given away and on the table, and she has had a gift."""
    party = Party(ANN, nimble("Bob", 4), nimble("Cy", 5))
    stuff = 'stuff 1 "zzcake" eats Bob Cy picture zzpic effect zzpop'
    party.play("zzAnn", stuff, "6 1  1 2")
    party.play("zzAnn", "continue zzbang", "3 1")
    party.play("Cy", "give Bob")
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
