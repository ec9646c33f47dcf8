import dataclasses

import pytest

from engine.men.model import frozen
from engine.men.model.moves import Verb
from engine.men.rules.legal import legal_moves, moves_for
from tests.engine.men.positions import GAME, cards, play, position, view


def test_a_quick_copy_is_as_frozen_as_a_slow_one_and_equal_to_it():
    game = position(elves="Thule")
    copy = frozen.replace(game, round=9)
    assert (copy, game.round) == (dataclasses.replace(game, round=9), 2)
    with pytest.raises(dataclasses.FrozenInstanceError):
        copy.round = 10


def test_a_view_has_every_field_although_it_skips_its_constructor():
    seen = view(position(elves="Thule"))
    assert vars(seen) == vars(dataclasses.replace(seen))


@pytest.mark.parametrize("replace", [frozen.replace, dataclasses.replace])
def test_a_copy_does_not_inherit_what_was_worked_out(replace):
    seen = view(position(elves="Thule"))
    assert moves_for(seen, Verb.GROW) == []
    assert moves_for(replace(seen, hand=cards("grow")), Verb.GROW) != []


def test_changing_a_list_of_moves_does_not_change_what_is_legal():
    seen = view(position(elves="Wallia"))
    legal_moves(seen).clear()
    moves_for(seen, Verb.MOVE).clear()
    assert len(moves_for(seen, Verb.MOVE)) == 2


def test_what_was_worked_out_is_not_saved():
    game = play(position(elves="Thule", hand="grow move"), "grow Thule")
    saved = GAME.states.dump_json(game)
    legal_moves(view(game))
    assert GAME.states.dump_json(game) == saved
    assert GAME.states.validate_json(saved) == game
