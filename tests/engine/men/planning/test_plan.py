"""Previews."""

from engine.men.model.moves import Move, Verb
from engine.men.planning.plan import Plan, PlanStep, StandingOrders
from engine.men.planning.preview import preview
from engine.men.planning.revising import revised
from engine.men.rules.legal import open_moves
from tests.engine.men.plans import previewed_moves
from tests.engine.men.positions import play, position, view

GROW, FAR = Move(Verb.GROW, "Britannica"), Move(Verb.GROW, "Baetica")
ONWARD = Move(Verb.GROW, "Belgica")


def waiting(hand="grow grow hide"):
    return view(position(giants="Lugia", elves="Wallia", hands={"elves": hand}), "elves")


def test_a_preview_shows_what_playing_would_and_is_treated_as_due():
    ahead = preview(waiting(), [PlanStep(GROW)])
    real = view(
        play(position(elves="Wallia", giants="Lugia", hand="grow grow hide"), "grow Britannica"),
        "elves",
    )
    assert (ahead.position.monsters_of(ahead.race), ahead.hand) == (
        real.position.monsters_of(real.race),
        real.hand,
    )
    assert ahead.is_due
    assert ONWARD in open_moves(ahead)


def test_an_illegal_step_uses_its_fallback_or_is_skipped():
    steps = [PlanStep(FAR), PlanStep(FAR, GROW), PlanStep(ONWARD)]
    assert previewed_moves(waiting(), steps) == [GROW, ONWARD]


def test_a_step_for_if_free_is_played_as_soon_as_it_can_be():
    assert previewed_moves(waiting(), [PlanStep(ONWARD, if_free=True), PlanStep(GROW)]) == [
        GROW,
        ONWARD,
    ]


def test_nothing_can_be_added_after_stopping_or_the_last_card():
    assert open_moves(preview(waiting(), [PlanStep(Move(Verb.STOP))])) == []
    assert open_moves(preview(waiting("grow"), [PlanStep(GROW)])) == []


def test_a_preview_goes_on_past_magic_and_shows_no_card_from_the_deck():
    steps = [PlanStep(Move(Verb.MAGIC)), PlanStep(GROW)]
    ahead = preview(waiting("magic grow hide"), steps)
    assert (ahead.hand, ahead.looking) == (("hide",), ())


def test_revising_keeps_the_standing_order():
    plan = revised(Plan(StandingOrders(rescue=True)), waiting(), [PlanStep(GROW)])
    assert (plan.steps, plan.orders.rescue) == ((PlanStep(GROW),), True)
