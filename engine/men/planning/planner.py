"""Following a plan: what it plays next, and when it halts to ask."""

from collections import Counter
from collections.abc import Callable
from dataclasses import asdict, replace
from random import Random
from typing import NamedTuple

from pydantic import TypeAdapter

from engine.men.model import frozen
from engine.men.model.board import Place
from engine.men.model.cards import COMPULSORY, in_order, without
from engine.men.model.moves import Move, Verb
from engine.men.model.view import View
from engine.men.planning import drafting, orders
from engine.men.planning.halts import Halt, HaltCause
from engine.men.planning.plan import Plan, PlanStep, Visits, current
from engine.men.planning.preview import dangers, dooms, imagined, preview, stages
from engine.men.planning.revising import accepted, revised, with_accepted_dangers
from engine.men.rules import legal
from engine.protocol import Advice, Json, Planner


class _Next(NamedTuple):
    """What a plan would do on its seat's turn: a move, a halt, or nothing."""

    move: Move | None = None
    halt: Halt | None = None
    step: PlanStep | None = None
    """The step that the move comes from. A standing order's has none."""


class MenPlanner(Planner[View, Move, Plan]):
    """Follows plans. It is told how to read a typed one, so that it needs no language."""

    plans = TypeAdapter(Plan)
    empty = Plan()

    def __init__(self, read: Callable[[str, View, Plan], Plan]) -> None:
        self._read = read

    def read(self, text: str, view: View, plan: Plan) -> Plan:
        return self._read(text, view, plan)

    def consult(self, plan: Plan, view: View) -> Advice[Plan, Move]:
        if view.result or view.me.out:
            return Advice(Plan(plan.orders))
        plan = current(plan, view)
        # A danger that has passed is new if it comes again.
        plan = with_accepted_dangers(plan, Counter(plan.accepted_risks.dangers) & dangers(view))
        if view.me.stopped:
            return Advice(plan)
        if plan.on_call_back and (plan.orders.rescue or plan.suggested):
            plan = replace(plan, steps=plan.on_call_back, on_call_back=())
        move, halt, _ = _next(plan, view)
        foreseen = first_halt(plan, view) if move and plan.steps else halt
        visits = Visits(plan.visits.count, plan.visits.halt_seen and bool(foreseen))
        plan = replace(plan, visits=visits)
        if view.is_due:
            return Advice(plan, move)
        has_nothing = not (visits.count or plan.steps or plan.orders.duties)
        wanted = has_nothing or (foreseen and not visits.halt_seen)
        return Advice(plan, call=f"{view.round}.{visits.count}" if wanted else None)

    def played(self, plan: Plan, before: View, move: Move, after: View) -> Plan:
        if after.round != before.round:
            return current(plan, after)
        plan = current(plan, before)
        expected = _next(plan, before)
        plan = _crossed_off(plan, before, move, after, expected)
        if move == expected.move:
            return plan
        return replace(plan, visits=Visits(plan.visits.count + 1, bool(first_halt(plan, after))))

    def standing_orders(self, plan: Plan) -> Json:
        return asdict(plan.orders)

    def after_undo(self, plan: Plan, view: View, orders: Json) -> Plan:
        plan = replace(plan, orders=replace(plan.orders, **orders))
        return replace(revised(plan, view, ()), held=True)

    def draft(self, plan: Plan, view: View, random: Random) -> Plan:
        return accepted(plan, view, drafting.whole_round(view, random))


def _next(plan: Plan, view: View) -> _Next:
    if plan.held:
        return _Next()
    if view.looking:
        takes = (s for s in plan.steps if legal.is_open(view, s.move))
        return next((_Next(step.move, step=step) for step in takes), _Next())
    new = _new_dangers(plan, view)
    if rescue := _by_auto_rescue(plan, view, new):
        return _Next(rescue)
    if new and plan.steps and (not plan.suggested or drafting.has_an_answer(view, plan.steps)):
        return _Next(halt=Halt(HaltCause.NEW_DANGER, view, places=tuple(new.elements())))
    for step in plan.steps:
        if (found := _follow(plan, view, step)) is not None:
            return found
    if any(step.flexible for step in plan.steps):
        # The round was to empty the hand, so it has no stop of its own.
        stop = PlanStep(Move(Verb.STOP))
        return _follow(plan, view, stop) or _Next()
    # A round that the player has begun to change, or has worked Magic in, is theirs to finish.
    is_left_to_me = plan.orders.duties and not (plan.draft or plan.magic_card)
    return _by_auto_duties(view) if is_left_to_me else _Next()


def _follow(plan: Plan, view: View, step: PlanStep) -> _Next | None:
    """What one step comes to; `None` if it is passed over."""
    choices = [_sparing_kept_cards(plan, view, move) for move in step.choices]
    for move in choices:
        if not (_objection(plan, view, step, move) or orders.is_outdated(view, step)):
            return _Next(move, step=step)
    verb = step.move.verb
    if step.flexible:
        if other := orders.other_place(view, step.move):
            return _Next(other, step=step)
        # A duty with no quiet place is put off: one may open before the plan has to stop.
        return None
    if verb is Verb.STOP and (plan.suggested or plan.orders.duties) and legal.owed(view):
        duty = orders.quiet_duty(view)
        return _Next(duty) if duty else _Next(halt=Halt(HaltCause.NO_HARMLESS_PLACE, view))
    return None if step.if_free else _Next(halt=_objection(plan, view, step, choices[0]))


def _by_auto_rescue(plan: Plan, view: View, new: Counter[Place]) -> Move | None:
    if not plan.orders.rescue:
        return None
    left = Counter(plan.accepted_risks.left_to_rescue)
    threatened = new | (left and left & dangers(preview(view, plan.steps)))
    return orders.rescue(view, threatened, plan.steps) if threatened else None


def _by_auto_duties(view: View) -> _Next:
    if threatened := dangers(view):
        return _Next(halt=Halt(HaltCause.NEW_DANGER, view, places=tuple(threatened.elements())))
    if good := orders.worth_playing(view):
        return _Next(halt=Halt(HaltCause.WORTH_PLAYING, view, card=legal.cost(view, good)[0]))
    move = orders.quiet_duty(view) if legal.owed(view) else orders.best_stop(view)
    return _Next(move) if move else _Next(halt=Halt(HaltCause.NO_HARMLESS_PLACE, view))


class Forecast(NamedTuple):
    """How a plan will go if nobody else moves."""

    moves: list[Move]
    view: View
    """The game once they are played."""
    halt: Halt | None


def forecast(plan: Plan, view: View) -> Forecast:
    moves: list[Move] = []
    while not view.me.stopped:
        expected = _next(plan, view)
        if not expected.move:
            return Forecast(moves, view, expected.halt)
        moves.append(expected.move)
        before, view = view, imagined(view, expected.move)
        plan = _crossed_off(plan, before, expected.move, view, expected)
        if expected.move.verb is Verb.MAGIC and (plan.suggested or not plan.steps):
            break
    return Forecast(moves, view, None)


def first_halt(plan: Plan, view: View) -> Halt | None:
    """Where the plan will halt if nothing changes, so that its player can mend it in time."""
    return forecast(plan, view).halt


def _sparing_kept_cards(plan: Plan, view: View, move: Move) -> Move:
    """A stop discards only cards that it names, and none that the player meant to keep."""
    if move.verb is not Verb.STOP:
        return move
    spare = Counter(legal.discardable(view.hand)) - Counter(plan.cards_to_keep)
    return move._replace(cards=in_order((spare & Counter(move.cards)).elements()))


def _objection(plan: Plan, view: View, step: PlanStep, move: Move) -> Halt | None:
    if not legal.is_open(view, move):
        return Halt(HaltCause.ILLEGAL, view, step, move)
    # The rules themselves see to it that a compulsory card is not forgotten.
    if move.verb is Verb.STOP and plan.magic_card and plan.magic_card not in COMPULSORY:
        return Halt(HaltCause.MAGIC_CARD_UNPLAYED, view, step, move, card=plan.magic_card)
    if move not in plan.accepted_risks.sacrifices and (doomed := dooms(view, move)):
        return Halt(HaltCause.DOOMS_OWN_MONSTER, view, step, move, tuple(doomed.elements()))
    return None


def _crossed_off(plan: Plan, before: View, move: Move, after: View, expected: _Next) -> Plan:
    # One's own moves bring no new danger.
    plan = with_accepted_dangers(plan, dangers(after) - _new_dangers(plan, before))
    draft = plan.draft if move == expected.move and not after.me.stopped else ()
    plan = replace(plan, draft=draft, held=False, on_call_back=())
    if move.verb is Verb.STOP:
        kept = without(before.hand, move.cards)
        again = (*(step for step in plan.steps if step.if_free), PlanStep(move))
        return replace(plan, steps=(), cards_to_keep=kept, magic_card=None, on_call_back=again)
    steps = list(plan.steps)
    done = expected.step if move == expected.move else None
    if done := done or next((step for step in steps if move in step.choices), None):
        steps.remove(done)
    elif move.verb is Verb.TAKE:
        steps = [step for step in steps if step.move.verb is not Verb.TAKE]
        plan = replace(plan, magic_card=move.cards[0])
        if plan.suggested:  # The player gets a second look, now that they have seen the cards.
            plan, steps = replace(plan, draft=tuple(s for s in steps if s.move.place)), []
    else:
        steps = _still_paid_for(steps, before, after)
    if not done and plan.magic_card in legal.cost(before, move):
        plan = replace(plan, magic_card=None)
    steps = [] if after.me.stopped else steps
    return replace(plan, steps=tuple(steps))


def _still_paid_for(steps: list[PlanStep], before: View, after: View) -> list[PlanStep]:
    """A card spent outside the plan takes a step with it, a broken one for choice."""
    left = list(steps)
    for stage in sorted(stages(before, steps), key=lambda stage: not stage.move):
        move = stage.move or stage.step.move
        if legal.can_pay(after, move):
            after = frozen.replace(after, hand=without(after.hand, legal.cost(after, move)))
        else:
            left.remove(stage.step)
    return left


def _new_dangers(plan: Plan, view: View) -> Counter[Place]:
    return dangers(view) - Counter(plan.accepted_risks.dangers)
