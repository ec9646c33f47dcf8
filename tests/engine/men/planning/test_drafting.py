from collections import Counter
from random import Random

import pytest

from engine.men.model.moves import Move, Verb
from engine.men.model.setup import Options, Pace
from engine.men.planning import orders
from engine.men.planning.plan import PlanStep
from engine.men.planning.preview import preview
from engine.men.planning.revising import accepted
from engine.men.text.plan_notation import spell_step
from tests.engine.men.plans import PLANNER, Table, previewed_moves
from tests.engine.men.positions import GAME, position, view


def draft(game):
    return PLANNER.draft(PLANNER.empty, view(game), Random(1))


def test_a_draft_is_a_whole_round_that_can_be_played_and_switches_no_order_on():
    game = position(elves="Thule", trolls="Wallia", hand="men men deforest grow hide")
    plan = draft(game)
    assert not (plan.orders.rescue or plan.orders.duties)
    assert previewed_moves(view(game), plan.steps) == [step.move for step in plan.steps]
    assert preview(view(game), plan.steps).me.stopped


def drafted_by_the_elves(hand, giants="men men move", **more):
    game = position(giants="Lugia", hand=giants, hands={"elves": hand}, **{"elves": "Thule"} | more)
    table = Table(game)
    table.plans[1] = PLANNER.draft(PLANNER.empty, view(game, "elves"), Random(1))
    return table.settle()


def test_a_drafted_card_whose_place_is_taken_goes_to_the_next_best_and_nobody_is_called():
    t = drafted_by_the_elves(
        "men hide", men="Baetica Narbonensis Achaia Thracia Roxolania Sarmatia"
    )
    planned = spell_step(t.plan("elves").steps[0])
    t.play(f"giants: {planned}")
    assert t.played_by("elves").startswith("men ")
    assert t.played_by("elves") != planned


def test_a_drafted_man_does_not_land_on_a_rival_who_has_moved_there():
    t = drafted_by_the_elves("men hide", giants="teleport move")
    place = t.plan("elves").steps[0].move.place
    t.play(f"giants: teleport Lugia {place}")
    assert t.game.position.men
    assert not t.game.position.endangered()


def test_a_drafted_man_that_could_only_doom_my_own_monster_asks():
    full = "Tarraconensis Macedonia" + " Baetica Narbonensis Thracia Roxolania Sarmatia" * 2
    t = drafted_by_the_elves("men", elves="Achaia", men=full).play("giants: men Pannonia")
    assert t.played_by("elves") == ""
    assert "no harmless place" in t.halt("elves")


def test_a_stuck_card_that_finds_a_place_is_played_before_a_draft_stops():
    t = drafted_by_the_elves("deforest").play("giants: men Baetica")
    assert t.played_by("elves").startswith("deforest ")


def rescue(game):
    mine = view(game)
    move = orders.rescue(mine, Counter(["Achaia", "Achaia"]), [])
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


@pytest.mark.parametrize(("hand", "played"), [("magic", ""), ("hide", ""), ("mine", "stop")])
def test_danger_halts_a_draft_unless_i_have_no_answer(hand, played):
    t = drafted_by_the_elves(hand, elves="Sarmatia Thule", gold_left=0)
    t.plans[1] = accepted(PLANNER.empty, view(t.game, "elves"), [PlanStep(Move(Verb.STOP))])
    assert t.play("giants: men Sarmatia").played_by("elves") == played
