"""Moves and cards as a panel names them."""

from random import Random

from engine.men.game import OfMonstersAndMen
from engine.men.model.cards import Card
from engine.men.model.races import Race
from engine.men.model.setup import Options
from engine.men.text.naming import named
from engine.simulation import computer, play_out


def test_cards_that_do_the_same_are_counted_together():
    assert named([Card.ABILITY, Card.HIDE, Card.KILL], Race.FAIRIES) == "Hide ×2 and Kill"


def test_a_move_reads_the_same_after_it_is_played_and_without_notation():
    game = OfMonstersAndMen()
    state = game.start(Options(), [None] * 10, "naming").state
    for _, seat, view, move, after, _ in play_out(game, state, computer(game, "random", Random(1))):
        spelled = game.spell(move, view)
        words = game.in_words(spelled, game.view(after, seat))
        assert words == game.in_words(spelled, view)
        assert move.target in words
        assert not {"ability", "order", "discard"} & set(words.lower().split())
