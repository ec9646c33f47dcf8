"""Typed plans: `men dacia or men achaia; deforest thule if free; grow wallia; stop`."""

import re
from dataclasses import replace

from engine.errors import Illegal, Malformed, NotDue, Refused
from engine.language import _
from engine.men.model import frozen
from engine.men.model.cards import HAND_SIZE
from engine.men.model.moves import Verb
from engine.men.model.view import View
from engine.men.planning.plan import ORDERS, Plan, PlanStep, StandingOrders, current
from engine.men.planning.preview import imagined, preview, stages
from engine.men.planning.revising import revised, with_order
from engine.men.rules import legal
from engine.men.text import notation
from engine.men.text.refusals import why_not, why_not_due
from engine.words import LONGEST_ECHO, fold, sentences, shorten

MOST_STEPS = 2 * HAND_SIZE


def read(text: str, view: View, plan: Plan) -> Plan:
    """The plan after a typed line, whose steps replace the planned ones."""
    parts = [part for line in re.split(r"[;\n]", text) if (part := fold(line))]
    if not parts:
        raise Malformed(_("Type moves with “;” between them, such as “grow Wallia; stop”."))
    if view.result or view.me.out:
        raise NotDue(why_not_due(view))
    plan = current(plan, view)
    if "clear" in parts:
        plan = revised(replace(plan, orders=StandingOrders()), view, ())
    if typed := [part for part in parts if part != "clear" and not part.startswith(ORDERS)]:
        plan = revised(plan, view, _steps(typed, view))
    for part in parts:
        if part.startswith(ORDERS):
            plan = _switched(plan, view, part, with_steps=bool(typed))
    return plan


def spell_step(step: PlanStep) -> str:
    return " or ".join(map(notation.spell, step.choices)) + (" if free" if step.if_free else "")


def _switched(plan: Plan, view: View, text: str, *, with_steps: bool) -> Plan:
    order = next(order for order in ORDERS if text.startswith(order))
    if text not in (f"{order} on", f"{order} off"):
        raise Malformed(_("Type “{order} on” or “{order} off”.", order=order))
    on = text.endswith(" on")
    # Steps typed along with it say themselves what is to become of a monster already in danger.
    if with_steps:
        return replace(plan, orders=replace(plan.orders, **{order: on}))
    return with_order(plan, view, order, on=on)


def _steps(typed: list[str], view: View) -> list[PlanStep]:
    if typed and view.me.stopped:
        raise NotDue(_("You have stopped for this round. Plan again when the next hand is dealt."))
    if len(typed) > MOST_STEPS:
        why = _(
            "A plan has at most {most} steps, and this has {steps}.",
            most=MOST_STEPS,
            steps=len(typed),
        )
        raise Malformed(why)
    steps: list[PlanStep] = []
    for number, text in enumerate(typed, start=1):
        try:
            steps.append(_step(text, view, steps))
        except Refused as error:
            step = _("Step {number}, “{move}”:", number=number, move=shorten(text, LONGEST_ECHO))
            raise type(error)(sentences(step, str(error))) from None
    return steps


def _step(text: str, view: View, earlier: list[PlanStep]) -> PlanStep:
    if earlier and earlier[-1].move.verb is Verb.STOP:
        raise Illegal(_("Nothing can follow “stop”."))
    first, *others = text.removesuffix(" if free").split(" or ")
    if len(others) > 1:
        raise Malformed(_("A move can have only one fallback."))
    ahead = preview(view, earlier)
    if notation.parse(first, ahead).verb is not Verb.TAKE:
        ahead = frozen.replace(ahead, looking=())
    move, *fallback = (notation.parse(choice, ahead) for choice in (first, *others))
    step = PlanStep(move, fallback[0] if fallback else None, text.endswith(" if free"))
    _check(step, ahead, _if_freed(view, earlier))
    return step


def _check(step: PlanStep, ahead: View, if_freed: View) -> None:
    if step.move.verb is Verb.STOP and (step.fallback or step.if_free):
        raise Malformed(_("“stop” takes no fallback, and no “if free”."))
    if not ahead.hand and not ahead.looking:
        if step.move.verb is Verb.STOP and not step.move.cards:
            return
        raise Illegal(_("Your hand is empty by then."))
    for move in step.choices:
        if not legal.can_pay(ahead, move):
            raise Illegal(why_not(ahead, move))
    playable = any(legal.is_open(view, move) for view in (ahead, if_freed) for move in step.choices)
    if not playable and not step.if_free:
        raise Illegal(why_not(ahead, step.move))


def _if_freed(view: View, steps: list[PlanStep]) -> View:
    """The preview, supposing that the stuck cards which add to the board had been played too."""
    ahead = preview(view, steps)
    for stage in stages(view, steps):
        move = stage.step.move
        adds = move.verb in (Verb.MEN, Verb.DEFOREST, Verb.GROW)
        if not stage.move and adds and legal.can_pay(ahead, move):
            ahead = imagined(ahead, move)
    return ahead
