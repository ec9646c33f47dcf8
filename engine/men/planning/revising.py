"""A player's changes to their plan, and what each says about the dangers that they accept."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from engine.men.model import frozen
from engine.men.model.board import Place
from engine.men.model.moves import Move, Verb
from engine.men.model.view import View
from engine.men.planning import drafting, orders
from engine.men.planning.plan import Order, Plan, PlanStep, Risks, Visits, current
from engine.men.planning.preview import dangers, dooms, preview, stages
from engine.men.rules import legal


def revised(plan: Plan, view: View, steps: Sequence[PlanStep]) -> Plan:
    """The plan with these steps. Its player has seen the dangers, so those no longer halt it."""
    plan, staged = current(plan, view), list(stages(view, steps))
    risks = Risks(
        dangers=tuple(dangers(view).elements()),
        left_to_rescue=tuple(_left_to_rescue(plan, view).elements()),
        sacrifices=tuple(
            move
            for stage in staged
            for move in stage.step.choices
            if legal.is_open(stage.before, move) and dooms(stage.before, move)
        ),
    )
    is_broken = any(
        not (stage.move or stage.step.if_free or stage.step.flexible) and stage.before.hand
        for stage in staged
    )
    return Plan(
        plan.orders,
        view.round,
        steps=tuple(steps),
        accepted_risks=risks,
        cards_to_keep=staged[-1].after.hand if staged else (),
        visits=Visits(plan.visits.count + 1, halt_seen=is_broken),
    )


def accepted(plan: Plan, view: View, steps: Sequence[PlanStep]) -> Plan:
    """The plan with a round that was drafted for its player, whatever they changed in it."""
    return replace(revised(plan, view, steps), suggested=True)


def with_draft(plan: Plan, view: View, steps: Sequence[PlanStep]) -> Plan:
    """The plan with changes that are not accepted yet. Its saved steps and Auto-rescue go on."""
    plan = current(plan, view)
    return replace(plan, draft=tuple(steps), visits=Visits(plan.visits.count + 1, halt_seen=True))


def with_order(plan: Plan, view: View, order: Order, *, on: bool) -> Plan:
    """A standing order switched. Auto-duties starts at once.

    Auto-rescue covers present dangers too, but the switch itself spends no card.
    """
    plan = replace(current(plan, view), orders=replace(plan.orders, **{order: on}))
    if not on:
        return plan
    if order == "duties":
        return replace(plan, held=False)
    would_spend = view.is_due and bool(orders.rescue(view, dangers(view), ()))
    risks = replace(plan.accepted_risks, left_to_rescue=tuple(dangers(view).elements()))
    return replace(plan, held=plan.held or would_spend, accepted_risks=risks)


def with_accepted_dangers(plan: Plan, places: Counter[Place]) -> Plan:
    risks = replace(plan.accepted_risks, dangers=tuple(places.elements()))
    return replace(plan, accepted_risks=risks)


def with_move(view: View, steps: Sequence[PlanStep], index: int, move: Move) -> list[PlanStep]:
    """Gives a step another place or other discards. Any other card goes in before that step."""
    rest = steps[index + (steps[index].move.verb is move.verb) :]
    return drafting.mended_as_chosen(view, [*steps[:index], PlanStep(move), *rest])


def with_fallback(steps: Sequence[PlanStep], index: int, move: Move) -> list[PlanStep]:
    return [*steps[:index], replace(steps[index], fallback=move), *steps[index + 1 :]]


def without_step(view: View, steps: Sequence[PlanStep], index: int) -> list[PlanStep]:
    """Keeps a step's card in the hand. The round ends in a stop, or it would be suggested again."""
    rest = drafting.mended_as_chosen(view, [*steps[:index], *steps[index + 1 :]])
    if steps[index].move.verb is Verb.MAGIC:
        return drafting.whole_round(frozen.replace(view, drawable=0), Random(0), rest)
    return rest if preview(view, steps).is_due else drafting.stopped(view, rest, Move(Verb.STOP))


def _left_to_rescue(plan: Plan, view: View) -> Counter[Place]:
    """The dangers that Auto-rescue was to meet before a change, new ones included."""
    risks = plan.accepted_risks
    given_up = Counter(risks.dangers) - Counter(risks.left_to_rescue)
    return dangers(view) - given_up if plan.orders.rescue else Counter()
