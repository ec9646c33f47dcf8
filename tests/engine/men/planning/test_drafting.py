from collections import Counter
from random import Random

import pytest

from engine.men.model.moves import Verb
from engine.men.model.setup import Options, Pace
from engine.men.planning import drafting
from engine.men.planning.plan import preview, previewed_moves, spell_step
from tests.engine.men.plans import PLANNER, Table
from tests.engine.men.positions import GAME, position, view


def draft(game):
    return PLANNER.draft(PLANNER.empty, view(game), Random(1))


def test_a_draft_is_a_whole_round_that_can_be_played_with_the_standing_order_on():
    game = position(elves="Thule", trolls="Wallia", hand="men men deforest grow hide")
    plan = draft(game)
    assert plan.rescue
    assert previewed_moves(view(game), plan.steps) == [step.move for step in plan.steps]
    assert preview(view(game), plan.steps).me.stopped


def test_each_fallback_is_another_place_that_the_plan_does_not_need():
    plan = draft(position(elves="Thule", trolls="Wallia", hand="men men men"))
    fallbacks = [step.fallback for step in plan.steps]
    assert {move.verb for move in fallbacks} == {Verb.MEN}
    assert len(set(fallbacks)) == 3
    assert not set(fallbacks) & {step.move for step in plan.steps}


def test_no_fallback_dooms_my_own_monster():
    full = "Tarraconensis Macedonia" + " Baetica Narbonensis Thracia Roxolania Sarmatia" * 2
    (step,) = draft(position(elves="Achaia", men=full, hand="men")).steps
    assert step.move.place == "Pannonia"
    assert step.fallback.place != "Achaia"


def test_a_stuck_card_is_given_a_place_that_a_rival_could_free():
    stuck, stop = draft(position(elves="Thule", trolls="Wallia", hand="deforest")).steps
    assert (stuck.if_free, stuck.move.verb, spell_step(stop)) == (True, Verb.DEFOREST, "stop")
    board = view(position(elves="Thule")).position.board
    assert set(board.around[stuck.move.place]) & set(board.plains)


def rescue(game):
    mine = view(game)
    move = drafting.rescue(mine, Counter(["Achaia", "Achaia"]), [])
    return move and GAME.spell(move, mine)


def test_a_rescue_saves_as_many_as_one_card_can():
    game = position(vampires="Achaia Achaia", men="Achaia", hand="hide kill move")
    assert rescue(game) == "kill Achaia men"


def test_a_rescue_kills_a_rival_only_when_nothing_else_will_do():
    setting = {"gnomes": "Achaia", "trolls": "Macedonia Macedonia", "men": "Achaia Achaia"}
    assert rescue(position(**setting, hand="move kill hide")) == "hide Achaia"
    assert rescue(position(**setting, hand="move kill")) == "move Achaia Macedonia with kill Trolls"


@pytest.mark.parametrize("pace", Pace)
def test_players_who_draft_when_pinged_finish_with_few_waits_and_the_same_game_as_by_hand(pace):
    opening = GAME.start(Options(pace, men=24), [None] * 4, "seed").state
    table, random, waits = Table(opening), Random(1), 0
    while table.game.due:
        waits += 1
        for seat in range(4):
            table.plans[seat] = PLANNER.draft(
                table.plans[seat], GAME.view(table.game, seat), random
            )
        table.settle()
    by_hand = opening
    for seat, text in table.moves:
        by_hand, _ = GAME.apply(by_hand, seat, GAME.parse(text, GAME.view(by_hand, seat)))
    assert by_hand == table.game
    assert waits < len(table.moves) / 4
