"""The deck and the pile: fitted to the seats, unless the host chooses."""

import pytest

from engine.men.model.cards import ABILITIES, HAND_SIZE
from engine.men.model.setup import Deck, Options, standard_pieces
from tests.engine.men.positions import GAME


def started(seats, **options):
    return GAME.start(GAME.options.validate_python(options), [None] * seats, "seed").state


@pytest.mark.parametrize("seats", GAME.table_sizes)
def test_every_table_has_one_of_each_special_and_cards_to_spare(seats):
    deck = started(seats).setup.pieces.deck
    assert {deck[card] for card in ABILITIES} == {1}
    assert sum(deck.values()) > 1.5 * HAND_SIZE * seats


@pytest.mark.parametrize("deck", Deck)
@pytest.mark.parametrize("seats", GAME.table_sizes)
def test_a_pile_chosen_by_hand_is_the_same_at_any_table(seats, deck):
    piles = standard_pieces(seats, deck).men
    assert (
        piles["gentle"] == 42 < started(seats, deck=deck).position.men_left < 50 == piles["harsh"]
    )
    assert started(seats, deck=deck, men="46").position.men_left == 46


@pytest.mark.parametrize("seats", [1, 4, 10])
def test_the_lean_deck_is_the_first_releases_at_every_table(seats):
    pieces = standard_pieces(seats, Deck.LEAN)
    assert list(pieces.deck.values()) == [19, 19, 5, 6, 4, *[1] * 7]
    assert (pieces.men, pieces.gold) == ({"gentle": 42, "standard": 46, "harsh": 50}, 2)


@pytest.mark.parametrize("deck", Deck)
def test_a_record_reopens_with_the_deck_that_it_had(deck):
    state = GAME.start(Options(deck=deck, men=50), [None] * 2, "seed").state
    assert GAME.reopen(GAME.setup(state)).state == state
