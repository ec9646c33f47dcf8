"""The round on a player's panel, and the check that a pressed control still belongs to it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self
from zlib import crc32

from bot.tables.rules.play import Stale
from bot.tables.service import Tables
from bot.tables.session import TableSession
from cogs.framework.controls import UnknownControl, whole_number
from cogs.men.controls import RoundControl
from engine.language import _
from engine.men.model.moves import Move
from engine.men.model.races import Race
from engine.men.model.view import View
from engine.men.planning.plan import Plan, PlanStep
from engine.men.planning.preview import dangers, preview
from engine.men.planning.proposal import Proposal, is_risky, propose
from engine.men.planning.revising import accepted, revised, with_draft
from engine.men.text.plan_notation import spell_step
from engine.protocol import Seat


@dataclass(frozen=True)
class Round:
    """One seat's steps for this round: suggested, changed, or saved."""

    table: int
    decision: int
    table_step: int
    view: View
    plan: Plan
    shown: Proposal
    seen: View
    """The game as the pressed control's screen showed it. Rivals may have moved since."""

    @classmethod
    def of(cls, session: TableSession, seat: Seat) -> Self:
        table, view, plan = session.table, session.view(seat), session.plan(seat)
        moves = table.players[seat].moves
        return cls(table.id, moves, table.step, view, plan, propose(plan, view), view)

    @classmethod
    def seated(cls, session: TableSession, user: int) -> Self:
        session.require_started()
        if not isinstance(session.view(None), View):
            raise UnknownControl
        return cls.of(session, session.seat_of(user))

    @classmethod
    async def pressed(
        cls, tables: Tables, session: TableSession, user: int, control: RoundControl
    ) -> Self:
        """The round with the steps that a control's screen showed, unless danger has come since."""
        now, table_step = cls.seated(session, user), whole_number(control.stamp.partition(".")[0])
        then = replace(
            cls.seated(await tables.as_of(session, table_step), user), table_step=table_step
        )
        if control.stamp != then.stamp or then.view.round != now.view.round:
            raise Stale
        if dangers(now.view) - dangers(then.view):
            raise Stale(_("New danger has come since then, so nothing was changed."))
        if then.steps == now.steps:
            return replace(now, seen=then.view)
        return replace(now, shown=then.shown, table_step=table_step, seen=then.view)

    @property
    def steps(self) -> tuple[PlanStep, ...]:
        return self.shown.steps

    @cached_property
    def stamp(self) -> str:
        """The table's step, and a checksum that changes with my own moves and my plan."""
        steps = [*map(spell_step, (*self.plan.steps, *self.plan.draft, *self.steps))]
        return (
            f"{self.table_step}.{crc32(f'{self.decision} {self.plan.orders} {steps}'.encode()):x}"
        )

    def before(self, index: int) -> View:
        """The position in which a step is played."""
        if index >= len(self.steps):
            raise UnknownControl
        return preview(self.view, self.steps[:index])

    def require_as_seen(self, moves: Iterable[Move]) -> None:
        """Refuses moves whose places have gained or lost a rival since the screen was drawn."""
        if any(_rivals(self.view, move) != _rivals(self.seen, move) for move in moves):
            raise Stale(_("That panel was out of date: a monster has moved. Nothing was changed."))

    def as_accepted(self, count: int | None = None) -> Plan:
        """The plan once the steps on the panel, or the first so many, are accepted."""
        return accepted(self.plan, self.seen, self.steps[:count])

    def changed_to(self, steps: Sequence[PlanStep]) -> Plan:
        """The plan after a change, which waits to be accepted.

        Only a harmless change to a plan that was saved ahead of its turn is saved at once.
        """
        plan, view = self.plan, self.view
        if plan.steps and not (plan.draft or view.is_due):
            saved = replace(revised(plan, view, steps), suggested=plan.suggested)
            if not is_risky(saved, view):
                return saved
        return with_draft(plan, view, steps)


def _rivals(view: View, move: Move) -> set[Race]:
    return {monster.race for monster in view.position.monsters_at(move.target)} - {view.race}
