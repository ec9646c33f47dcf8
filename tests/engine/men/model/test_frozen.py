import pickle

import pytest
from pydantic import ValidationError

from engine.men.model.frozen import replace
from engine.men.model.moves import Verb
from engine.men.rules.legal import legal_moves, moves_for
from tests.engine.men.positions import GAME, cards, play, position, view


def test_a_copy_is_frozen_and_leaves_the_original_alone():
    game = position(elves="Thule")
    copy = replace(game, round=9)
    assert (copy.round, game.round) == (9, 2)
    with pytest.raises(AttributeError):
        copy.round = 10


def test_a_copy_does_not_inherit_what_was_worked_out():
    seen = view(position(elves="Thule"))
    assert moves_for(seen, Verb.GROW) == []
    assert moves_for(replace(seen, hand=cards("grow")), Verb.GROW) != []


def test_changing_a_list_of_moves_does_not_change_what_is_legal():
    seen = view(position(elves="Wallia"))
    legal_moves(seen).clear()
    moves_for(seen, Verb.MOVE).clear()
    assert len(moves_for(seen, Verb.MOVE)) == 2


def test_what_was_worked_out_is_neither_saved_nor_sent_to_a_worker():
    game = play(position(elves="Thule", hand="grow move"), "grow Thule")
    saved = GAME.states.dump_json(game)
    legal_moves(seen := view(game))
    assert GAME.states.dump_json(game) == saved
    assert GAME.states.validate_json(saved) == game
    sent = pickle.loads(pickle.dumps(seen))
    assert sent == seen and not vars(sent)


@pytest.mark.parametrize("damage", [{"weather": "wet"}, {"men_left": "many"}])
def test_a_stored_state_is_checked_all_the_way_down(damage):
    stored = GAME.states.dump_python(position(elves="Thule"), mode="json")
    stored["position"] |= damage
    with pytest.raises(ValidationError, match=next(iter(damage))):
        GAME.states.validate_python(stored)
