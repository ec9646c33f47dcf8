"""Ruling M6 by version: what games, records, plans and computers make of an idle round."""

import json
from random import Random

import pytest

from engine.errors import Illegal
from engine.men.model.setup import Deck, Options
from engine.record import Damaged, Step, read_record, write_record
from tests.engine.men.plans import PLANNER, Table
from tests.engine.men.positions import GAME, hand, play, position, view


def after_an_idle_round(held="hide hide befriend befriend kill"):
    game = position(elves="Thule", trolls="Wallia", hand=held, hands={"trolls": held})
    return play(game, "stop", "stop")


def hoarders_record(rules):
    """A solo game whose player keeps every card that the rules let them keep."""
    setup = GAME.setup(GAME.start(Options(men=8, deck=Deck.LEAN), [None], "hoard").state) | {
        "rules": rules
    }
    steps = [Step(GAME.reopen(setup).state, ())]
    while not (state := steps[-1].state).result:
        mine = GAME.view(state, 0)
        moves = GAME.legal_moves(mine)
        move = next((move for move in moves if move.verb == "stop"), moves[0])
        steps.append(Step(*GAME.apply(state, 0, move), 0, GAME.spell(move, mine)))
    assert any(event.kind == "idle_round" for step in steps for event in step.events)
    return json.loads(write_record(GAME, steps))


@pytest.mark.parametrize(("rules", "other"), [(1, 2), (2, 1)])
def test_a_record_names_its_own_rules_and_replays_only_under_them(rules, other):
    record = hoarders_record(rules)
    assert record["rules"] == rules
    assert read_record(json.dumps(record).encode())[1][-1].state.result
    with pytest.raises(Damaged, match="Step"):
        read_record(json.dumps(record | {"rules": other}).encode())


def test_a_game_stored_without_a_version_keeps_the_first_rules():
    stored = GAME.states.dump_python(position(elves="Thule", hand="hide"), mode="json")
    del stored["setup"]["rules"]
    assert "hide" not in hand(play(GAME.states.validate_python(stored), "stop"), "elves")


@pytest.mark.parametrize("name", GAME.players)
def test_a_computer_plays_or_discards_when_it_must(name):
    game = after_an_idle_round()
    move = GAME.players[name](view(game), Random(0))
    assert len(GAME.apply(game, 0, move)[0].players[0].hand) < 5


def test_a_plan_may_stop_after_a_card_but_not_before():
    with pytest.raises(Illegal, match="play or discard"):
        Table(after_an_idle_round(), trolls="stop")
    table = Table(after_an_idle_round(), elves="hide Thule; stop", trolls="stop discard kill")
    assert table.game.round == 4


def test_a_drafted_plan_sees_the_round_through():
    table = Table(after_an_idle_round())
    table.plans = [
        PLANNER.draft(PLANNER.empty, GAME.view(table.game, s), Random(0)) for s in (0, 1)
    ]
    assert table.settle().game.round == 4
