"""The round that a player's panel shows: their plan, or one for them to accept."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from engine.men.model.moves import Verb
from engine.men.model.view import View
from engine.men.planning import drafting
from engine.men.planning.halts import HaltCause
from engine.men.planning.plan import Plan, PlanStep, current
from engine.men.planning.planner import first_halt, forecast
from engine.men.planning.preview import all_in_danger, dangers, preview


class Proposal(NamedTuple):
    steps: tuple[PlanStep, ...]
    is_saved: bool = False
    """Whether they will be played without another tap."""


def propose(plan: Plan, view: View) -> Proposal:
    """The same plan and view always give the same steps, so a control need not carry them."""
    known: dict[Plan, Proposal] = view.__dict__.setdefault("proposals", {})
    if plan not in known:
        known[plan] = _propose(current(plan, view), view)
    return known[plan]


def is_risky(plan: Plan, view: View) -> bool:
    """Whether a plan would lose the player's last monster, or more than the suggestion would."""
    end = forecast(plan, view).view
    if not end.me.stopped:
        return bool(dangers(end) - dangers(view))
    if not (lost := dangers(end).total()):
        return False
    return all_in_danger(end) or lost > dangers(preview(view, _completed(view, ()))).total()


def _propose(plan: Plan, view: View) -> Proposal:
    if view.result or view.me.stopped or view.looking:
        return Proposal(())
    if plan.draft:
        return Proposal(_completed(view, drafting.mended_as_chosen(view, plan.draft)))
    halt = first_halt(plan, view) if plan.steps else None
    steps = drafting.mended(view, plan.steps, plan.accepted_risks.sacrifices)
    if steps and not (halt or plan.held or view.is_due):
        return Proposal(tuple(steps), is_saved=True)
    is_threatened = halt is not None and halt.cause is HaltCause.NEW_DANGER
    if is_threatened and dangers(preview(view, steps)):
        rescues = drafting.rescues(view)
        rest = [step for step in steps if step.move not in [first.move for first in rescues]]
        steps = drafting.mended(view, [*rescues, *rest], plan.accepted_risks.sacrifices)
    if plan.magic_card or (is_threatened and plan.suggested):  # The discards need new thought.
        steps = [step for step in steps if step.move.verb is not Verb.STOP]
    return Proposal(_completed(view, steps))


def _completed(view: View, steps: Sequence[PlanStep]) -> tuple[PlanStep, ...]:
    return tuple(drafting.whole_round(view, Random(f"{view.round} {view.seat}"), steps))
