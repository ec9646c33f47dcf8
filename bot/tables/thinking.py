"""Has slow computer players think in the workers, while their table is unlocked."""

import logging
from functools import partial

from bot.errors import NoTable, NotSaved
from bot.tables import randomness
from bot.tables.model import STAND_IN
from bot.tables.rules import play
from bot.tables.runs import Runs
from bot.tables.service import Tables
from bot.tables.session import TableSession, Thought
from bot.workers.pool import RenderPool

log = logging.getLogger(__name__)

PATIENCE = 6
"""Seconds for which the answer to a person's move waits for the computers' replies."""


class Thinking:
    """Ends each table's `Interlude`. After a restart, the table's timer brings it back here."""

    def __init__(self, tables: Tables, pool: RenderPool) -> None:
        self._tables, self._pool = tables, pool
        self._runs = Runs(self._play_one)
        self.start, self.stop = self._runs.ask, self._runs.stop
        self._waiting: dict[int, TableSession] = {}
        """The edits whose answers are waiting, by identity."""
        tables.on_interlude = self._catch_up

    async def _catch_up(self, session: TableSession) -> None:
        """Adds to a saved edit all that it went on to set off, as if no one had had to think."""
        self._waiting[id(session)] = session
        try:
            await self._runs.wait(session.table.id, PATIENCE)
        finally:
            del self._waiting[id(session)]

    async def _play_one(self, table_id: int) -> None:
        """Saving the table asks for the next, if a computer is still due."""
        try:
            if thought := await self._think(await self._tables.read(table_id)):
                async with self._tables.edit(table_id) as later:
                    later.thought = thought
                for session in self._waiting.values():
                    if session.table.id == table_id:
                        session.table, session.state = later.table, later.state
                        session.steps += later.steps
        except (NoTable, NotSaved):
            pass
        except Exception:
            log.exception("game %d: a computer's move failed, and will be tried again", table_id)

    async def _think(self, session: TableSession) -> Thought | None:
        table, players = session.table, session.game.players
        seat = play.thinker(session)
        if seat is None or table.interlude is None:
            return None
        view, chance = session.view(seat), randomness.for_step(session.opening, table.step)
        try:
            computer = players[table.players[seat].computer]
            move = await self._pool.think(partial(computer, view, chance))
        except Exception:
            log.exception("game %d: a computer could not think, so it plays simply", table.id)
            move = players[STAND_IN](view, chance)
        return Thought(table.step, view, move)
