"""What choosing a card does: play it now, or take a place in the round on my panel."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Concatenate, ParamSpec, Self
from zlib import crc32

from bot.tables.rules.play import Stale
from bot.tables.service import Tables
from bot.tables.session import TableSession
from cogs.framework.controls import UnknownControl, whole_number
from cogs.men.controls import Choice
from engine.men.model.cards import Card
from engine.men.model.moves import DUTIES, Move, Verb
from engine.men.model.view import View
from engine.men.planning import drafting
from engine.men.planning.halts import Halt
from engine.men.planning.plan import Plan, PlanStep
from engine.men.planning.planner import first_halt
from engine.men.planning.preview import dangers, preview, stages
from engine.men.planning.proposal import Proposal, propose
from engine.men.planning.revising import accepted, revised
from engine.men.rules import legal
from engine.men.text.plan_notation import spell_step
from engine.protocol import Seat

P = ParamSpec("P")

NOW = "now"
"""The card is played at once."""
PLAN = "plan"
"""The card joins a plan that is being made card by card."""
CHANGE = "at"
"""Followed by a step's index: the card takes that step's place, or goes before the stop."""
FALLBACK = "or"
"""Followed by a step's index: the card backs that step up."""


def digest(words: str) -> str:
    """A few characters by which a control can tell that its screen still holds."""
    return f"{crc32(words.encode()):x}"


@dataclass(frozen=True)
class Choosing:
    """A seat, in one of the modes."""

    table: int
    decision: int
    table_step: int
    mode: str
    actual: View
    plan: Plan
    shown: Proposal
    seen: View | None = None
    """The game as a pressed control's screen showed it, if that may differ from `actual`."""
    stored_stamp: str | None = None
    """The first release's stamp, which the screens that follow from it go on carrying."""

    @classmethod
    def of(cls, session: TableSession, seat: Seat, mode: str | None = None) -> Self:
        """By default the card is played if the seat is due, and planned if it is not."""
        table, view, plan = session.table, session.view(seat), session.plan(seat)
        mode = mode or (NOW if seat in session.due else PLAN)
        moves = table.players[seat].moves
        return cls(table.id, moves, table.step, mode, view, plan, propose(plan, view))

    @classmethod
    def seated(cls, session: TableSession, user: int, mode: str | None = None) -> Self:
        session.require_started()
        if not isinstance(session.view(None), View):
            raise UnknownControl
        return cls.of(session, session.seat_of(user), mode)

    @classmethod
    async def pressed(
        cls, tables: Tables, session: TableSession, user: int, control: Choice
    ) -> Self:
        """The choice that a control belongs to, with the steps that its screen showed.

        Rivals may have moved since, so long as they have brought me no new danger.
        """
        now = cls.seated(session, user, control.mode)
        match control.stamp.split("."):
            case [decision, round_, table_step, _] if control.mode != NOW:
                past = await tables.as_of(session, whole_number(table_step))
                then = cls.seated(past, user, control.mode)
                then = replace(then, table_step=whole_number(table_step))
                if control.stamp != then.stamp or round_ != str(now.actual.round):
                    raise Stale
                if dangers(now.actual) - dangers(then.actual):
                    raise Stale("New danger has come since then, so nothing was changed.")
                return replace(now, shown=then.shown, table_step=then.table_step, seen=then.actual)
            case [decision, round_, steps] if control.mode != NOW:
                # The first release's stamp, on a panel that showed the plan just as it was stored.
                mine = (now.decision, now.actual.round, len(now.plan.steps))
                if (decision, round_, steps) == tuple(map(str, mine)):
                    stored = Proposal(now.plan.steps, is_saved=not now.plan.held)
                    return replace(now, shown=stored, stored_stamp=control.stamp)
            case _ if control.stamp == now.stamp:
                return now
        raise Stale

    @property
    def stamp(self) -> str:
        """Changes with my own moves and with the steps on my panel."""
        if self.mode == NOW:
            return str(self.decision)
        if self.stored_stamp:
            return self.stored_stamp
        steps = "; ".join(map(spell_step, (*self.plan.steps, *self.shown.steps)))
        seen = digest(f"{steps} {self.plan.orders.rescue}")
        return f"{self.decision}.{self.actual.round}.{self.table_step}.{seen}"

    @cached_property
    def halt(self) -> Halt | None:
        return first_halt(self.plan, self.actual)

    def control(
        self, kind: Callable[Concatenate[int, str, str, P], Choice], *args: P.args, **more: P.kwargs
    ) -> Choice:
        """A control that belongs to this choice."""
        return kind(self.table, self.mode, self.stamp, *args, **more)

    def at(self, index: int, mode: str = CHANGE) -> Self:
        """The choice that concerns one step."""
        return replace(self, mode=f"{mode}{index}")

    @property
    def index(self) -> int | None:
        """The step that is being changed, or given a fallback."""
        if self.mode in (NOW, PLAN):
            return None
        index = whole_number(self.mode.removeprefix(CHANGE).removeprefix(FALLBACK))
        if index >= len(self.shown.steps):
            raise UnknownControl
        return index

    @property
    def step(self) -> PlanStep | None:
        return None if self.index is None else self.shown.steps[self.index]

    @cached_property
    def view(self) -> View:
        """The position in which the choice is made."""
        if self.mode == NOW:
            return self.actual
        return preview(self.actual, self._before if self.mode == PLAN else self._up_to_the_step)

    def moves(self, verb: Verb) -> list[Move]:
        moves = legal.moves_for(self.view, verb)
        if self.step and self.mode.startswith(FALLBACK):
            return [move for move in moves if move != self.step.move]
        return moves or self._places_if_freed(verb)

    def with_move(self, move: Move) -> Plan:
        """The plan with this choice made."""
        new = PlanStep(move, if_free=not legal.is_open(self.view, move))
        steps, index = list(self.shown.steps), self.index
        if index is None:
            later = list(self.plan.steps[len(self._before) :])
            if later and later[0].move.verb is move.verb:
                del later[0]
            return self.with_steps([*self._before, new, *later])
        if self.mode.startswith(FALLBACK):
            steps[index] = replace(steps[index], fallback=move, flexible=False)
        elif steps[index].move.verb is Verb.STOP and move.verb is not Verb.STOP:
            steps.insert(index, new)
        else:
            steps[index] = new
        meant = (*self.as_accepted().accepted_risks.sacrifices, move)
        return self.with_steps(drafting.mended(self.actual, steps, meant))

    def with_steps(self, steps: Sequence[PlanStep]) -> Plan:
        """The plan after a change. That never plays a card: whoever is due has yet to accept it."""
        drafted = self.plan.suggested or any(step.flexible for step in self.shown.steps)
        lay = accepted if drafted and self.mode != PLAN else revised
        return lay(self.plan, self.actual, steps, held=self.holds_changes)

    @property
    def holds_changes(self) -> bool:
        """Whether a change waits to be accepted, as it does unless made to a plan ahead of time."""
        is_draft = self.mode != PLAN and (self.plan.held or not self.plan.steps)
        return self.actual.is_due or is_draft

    def as_accepted(self) -> Plan:
        """The plan once the steps on the panel are accepted."""
        return accepted(self.plan, self.seen or self.actual, self.shown.steps)

    @property
    def _up_to_the_step(self) -> Sequence[PlanStep]:
        return self.shown.steps[: self.index]

    @property
    def _before(self) -> Sequence[PlanStep]:
        """What comes before a card that joins the plan: all up to the first broken step."""
        staged = stages(self.actual, self.plan.steps)
        broken = [stage.step for stage in staged if not (stage.move or stage.step.if_free)]
        return self.plan.steps[: self.plan.steps.index(broken[0])] if broken else self.plan.steps

    def _places_if_freed(self, verb: Verb) -> list[Move]:
        """Where a stuck Men Growth or Deforest could go, should a place open up this round."""
        view = self.view
        others = [step for step in self.plan.steps if step != self.step]
        waiting = sum(step.if_free and step.move.verb is verb for step in others)
        if self.mode == NOW or verb not in DUTIES:
            return []
        if view.hand.count(Card(verb)) <= waiting or not view.position.men_left:
            return []
        places = view.position.forest() if verb is Verb.DEFOREST else view.position.clearable()
        return [Move(verb, place) for place in places]
