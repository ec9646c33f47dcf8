"""What choosing a card does: play it now, add it to my plan, or back up a planned move."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Concatenate, ParamSpec, Self

from bot.tables.play import Stale
from bot.tables.session import TableSession
from cogs.framework.controls import UnknownControl, whole_number
from cogs.games.men.controls import Choice
from engine.men.model.cards import Card
from engine.men.model.moves import Move, Verb
from engine.men.model.view import View
from engine.men.planning.plan import Plan, PlanStep, preview, stages
from engine.men.rules import legal
from engine.protocol import Seat

P = ParamSpec("P")

NOW, PLAN = "now", "plan"
FALLBACK = "or"
"""Followed by the index of the step."""


@dataclass(frozen=True)
class Choosing:
    """A seat, in one of the modes."""

    table: int
    decision: int
    mode: str
    actual: View
    plan: Plan

    @classmethod
    def of(cls, session: TableSession, seat: Seat, mode: str | None = None) -> Self:
        """By default the card is played if the seat is due, and planned if it is not."""
        mode = mode or (NOW if seat in session.due else PLAN)
        moves = session.table.players[seat].moves
        return cls(session.table.id, moves, mode, session.view(seat), session.plan(seat))

    @classmethod
    def seated(cls, session: TableSession, user: int, mode: str | None = None) -> Self:
        session.require_started()
        if not isinstance(session.view(None), View):
            raise UnknownControl
        return cls.of(session, session.seat_of(user), mode)

    @classmethod
    def pressed(cls, session: TableSession, user: int, control: Choice) -> Self:
        """The choice that a control belongs to, provided that it still stands."""
        choosing = cls.seated(session, user, control.mode)
        if control.stamp != choosing.stamp:
            raise Stale
        return choosing

    @property
    def stamp(self) -> str:
        """Changes with my own moves and my plan's length, and with nobody else's doings."""
        if self.mode == NOW:
            return str(self.decision)
        return f"{self.decision}.{self.actual.round}.{len(self.plan.steps)}"

    def control(
        self, kind: Callable[Concatenate[int, str, str, P], Choice], *args: P.args, **more: P.kwargs
    ) -> Choice:
        """A control that belongs to this choice."""
        return kind(self.table, self.mode, self.stamp, *args, **more)

    @property
    def backed_up(self) -> int | None:
        """The step that is being given a fallback."""
        if not self.mode.startswith(FALLBACK):
            return None
        index = whole_number(self.mode.removeprefix(FALLBACK))
        if index >= len(self.plan.steps):
            raise UnknownControl
        return index

    @cached_property
    def view(self) -> View:
        """The position in which the choice is made."""
        if self.mode == NOW:
            return self.actual
        return preview(self.actual, self.plan.steps[: self.backed_up])

    def moves(self, verb: Verb) -> list[Move]:
        moves = legal.moves_for(self.view, verb)
        if (index := self.backed_up) is not None:
            return [move for move in moves if move != self.plan.steps[index].move]
        return moves or self.places_if_freed(verb)

    def places_if_freed(self, verb: Verb) -> list[Move]:
        """Where a stuck Men Growth or Deforest could go, should a place open up this round."""
        view = self.view
        waiting = sum(step.if_free and step.move.verb is verb for step in self.plan.steps)
        if self.mode != PLAN or verb not in (Verb.MEN, Verb.DEFOREST):
            return []
        if view.hand.count(Card(verb)) <= waiting or not view.position.men_left:
            return []
        places = view.position.forest() if verb is Verb.DEFOREST else view.position.clearable()
        return [Move(verb, place) for place in places]

    def still_possible(self) -> list[PlanStep]:
        """The plan without the steps that have become illegal."""
        staged = stages(self.actual, self.plan.steps)
        return [stage.step for stage in staged if stage.move or stage.step.if_free]

    def steps_with(self, move: Move) -> list[PlanStep]:
        steps = list(self.plan.steps)
        if (index := self.backed_up) is not None:
            steps[index] = replace(steps[index], fallback=move)
            return steps
        return [*steps, PlanStep(move, if_free=not legal.is_open(self.view, move))]
