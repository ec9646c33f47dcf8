"""A player's changes to their plan, and what each says about the dangers that they accept."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from engine.men.model.board import Place
from engine.men.model.view import View
from engine.men.planning import orders
from engine.men.planning.plan import Intent, Plan, PlanStep, current, dangers, dooms, stages
from engine.men.rules import legal


def revised(plan: Plan, view: View, steps: Sequence[PlanStep], *, held: bool = False) -> Plan:
    """The plan with these steps. Its player accepts the dangers that no standing order meets."""
    plan, staged = current(plan, view), list(stages(view, steps))
    meant = Intent(
        dangers=tuple((dangers(view) - _left_to_rescue(plan, view)).elements()),
        sacrifices=tuple(
            move
            for stage in staged
            for move in stage.step.choices
            if legal.is_open(stage.before, move) and dooms(stage.before, move)
        ),
        keeping=staged[-1].after.hand if staged else (),
    )
    return replace(
        plan.orders_only(view.round),
        steps=tuple(steps),
        held=held,
        visits=plan.visits + 1,
        aware=any(
            not (stage.move or stage.step.if_free or stage.step.flexible) and stage.before.hand
            for stage in staged
        ),
        meant=meant,
    )


def accepted(plan: Plan, view: View, steps: Sequence[PlanStep], *, held: bool = False) -> Plan:
    """The plan with a round that was drafted for its player, whatever they changed in it."""
    plan = revised(plan, view, steps, held=held)
    return replace(plan, meant=replace(plan.meant, drafted=True))


def with_rescue(plan: Plan, view: View, *, on: bool) -> Plan:
    """Auto-rescue switched. It covers present dangers, but the switch itself spends no card."""
    plan = current(plan, view)
    if not on:
        return replace(plan, rescue=False)
    would_spend = view.is_due and bool(orders.rescue(view, dangers(view), ()))
    plan = replace(plan, rescue=True, held=plan.held or would_spend)
    left = Counter(plan.meant.dangers) - _savable(view, dangers(view))
    return replace(plan, meant=replace(plan.meant, dangers=tuple(left.elements())))


def _left_to_rescue(plan: Plan, view: View) -> Counter[Place]:
    unmet = dangers(view) - Counter(plan.meant.dangers)
    return _savable(view, unmet) if plan.rescue else Counter()


def _savable(view: View, threatened: Counter[Place]) -> Counter[Place]:
    each = (Counter({place: count}) for place, count in threatened.items())
    return sum((there for there in each if orders.rescue(view, there, ())), Counter())
