from dataclasses import replace
from random import Random

import pytest

from engine.errors import Refused
from engine.party.model.moves import Continue, Declare, Give, Keep, Present, StealAnswer, Withdraw
from engine.party.model.state import Options
from engine.party.planning.plan import Plan
from tests.engine.party.table import GAME, bob_tries, heist, trio

PLANNER = GAME.planner
FULL = Plan(Present("A; cake", 2), "grab", 2, "always", "likely", 2, "Pop; bang")


def advice(party, name, text):
    view = party.view(name)
    return PLANNER.consult(PLANNER.read(text, view, Plan()), view).move


def play_out(seed, plans, by_hand):
    """A party of four who act only when due. Gives its end, and the rounds of pings by turn."""
    state, waits = GAME.start(Options(), [None] * 4, seed).state, {}
    while due := GAME.due(state):
        views = {seat: GAME.view(state, seat) for seat in due}
        moves = {seat: PLANNER.consult(plans[seat], views[seat]).move for seat in due}
        if not any(moves.values()):
            waits[state.number] = waits.get(state.number, 0) + 1
            moves = {seat: by_hand(views[seat], plans) for seat in due}
        for seat in filter(moves.get, due):
            state, _ = GAME.apply(state, seat, moves[seat])
            plans[seat] = PLANNER.played(
                plans[seat], views[seat], moves[seat], GAME.view(state, seat)
            )
    return state, waits


def test_every_part_of_a_plan_can_be_typed():
    text = 'stuff 2 "A; cake"; grab; give cy; steal; team if likely; withdraw after 2 "Pop; bang"'
    assert PLANNER.read(text, trio().view("Ann"), Plan()) == FULL


@pytest.mark.parametrize(
    ("text", "change"),
    [
        ("keep", {"eaten": "keep"}),
        ("share", {"eaten": "share"}),
        ("pass", {"steal": "never", "team": "never"}),
        ("steal never; team up", {"steal": "never", "team": "always"}),
        ("steal ask; ask me about give", {"steal": "ask", "eaten": "ask"}),
        ("ask stuff; eat ask", {"stuff": None, "declare": "ask"}),
        ("continue", {"withdraw": "never"}),
        ("withdraw", {"withdraw": 1}),
        ("effect Boing", {"effect": "Boing"}),
        ("effect", {"effect": ""}),
    ],
)
def test_an_instruction_changes_only_its_own_part(text, change):
    assert PLANNER.read(text, trio().view("Ann"), FULL) == replace(FULL, **change)


@pytest.mark.parametrize(
    "text", ["", "give Ann", "steal maybe", "withdraw after 0", "stuff 0 A cake", "keep; dance"]
)
def test_a_bad_plan_is_refused(text):
    with pytest.raises(Refused):
        PLANNER.read(text, trio().view("Ann"), FULL)


def test_prepared_stuff_is_capped_at_my_dice_takes_my_effect_and_is_used_once():
    view = trio().view("Ann")
    plan = PLANNER.read("stuff 9 A cake; effect Pop; keep", view, Plan())
    move = PLANNER.consult(plan, view).move
    assert move == Present("A cake", 5, effect="Pop")
    assert PLANNER.played(plan, view, move, view) == replace(plan, stuff=None)


def test_a_planned_declaration_is_used_once_and_waits_until_i_am_due():
    party = trio()
    assert advice(party, "Bob", "grab") is None
    party.play("Ann", "stuff 1 A cake")
    assert advice(party, "Bob", "grab") == Declare("grab")
    view = party.view("Bob")
    assert PLANNER.played(FULL, view, Declare("grab"), view) == replace(FULL, declare="ask")


@pytest.mark.parametrize(
    ("text", "move"), [("keep", Keep()), ("give Ann", Give(0)), ("share", Give(2)), ("pass", None)]
)
def test_a_plan_keeps_or_gives(text, move):
    assert advice(bob_tries(3, 1), "Bob", text) == move


@pytest.mark.parametrize(
    ("against", "text", "move"),
    [
        (2, "withdraw after 1 Pop", Withdraw("Pop")),
        (2, "withdraw after 2 Pop", Continue("Pop")),
        (1, "continue Pop", Continue()),
        (2, "effect Pop", None),
    ],
)
def test_a_plan_withdraws_when_told_and_keeps_its_effect_for_a_loser(against, text, move):
    assert advice(bob_tries(1, against), "Ann", text) == move


def test_stealing_and_teaming_are_planned_apart_and_can_follow_the_odds():
    assert advice(heist(5), "Big", "steal") == StealAnswer("steal")
    assert advice(heist(5), "Big", "steal likely") == StealAnswer("pass")
    assert advice(heist(3), "Big", "steal likely") == StealAnswer("steal")
    assert advice(heist(3), "Ann", "steal") is None
    assert advice(heist(3), "Ann", "team") == StealAnswer("team")


def test_a_plan_that_a_panel_got_wrong_asks_instead():
    assert PLANNER.consult(Plan(eaten=1), bob_tries(3, 1).view("Bob")).move is None
    assert PLANNER.consult(Plan(stuff=Present("", 1)), trio().view("Ann")).move is None


@pytest.mark.parametrize("seed", "abcde")
def test_a_plan_gives_the_same_game_as_the_same_choices_by_hand(seed):
    def by_hand(view, _):
        if view.phase == "present":
            return Present("A cake", 1, effect="Pop")
        if view.phase == "withdraw":
            return Withdraw() if len(view.turn.tries) == 2 else Continue()
        return GAME.legal_moves(view)[view.phase == "declare"]

    plan = Plan(eaten="keep", steal="always", team="always", withdraw=2, effect="Pop")
    planned, few = play_out(seed, [plan] * 4, by_hand)
    unplanned, many = play_out(seed, [Plan()] * 4, by_hand)
    assert planned == unplanned
    assert sum(few.values()) < sum(many.values())


def test_four_steady_players_need_at_most_two_rounds_of_pings_for_each_stuff():
    random = Random(1)

    def visit(view, plans):
        plans[view.seat] = PLANNER.draft(plans[view.seat], view, random)
        return PLANNER.consult(plans[view.seat], view).move or GAME.players["steady"](view, random)

    for seed in range(30):
        _, waits = play_out(str(seed), [Plan()] * 4, visit)
        assert max(waits.values()) <= 2
