"""Has slow computer players think in the workers, while their table is unlocked."""

import asyncio
import logging
from dataclasses import dataclass, field
from functools import partial

from bot.errors import NoTable, NotSaved
from bot.tables import randomness
from bot.tables.model import STAND_IN
from bot.tables.rules import play
from bot.tables.service import Tables
from bot.tables.session import TableSession, Thought
from bot.workers.pool import RenderPool

log = logging.getLogger(__name__)

PATIENCE = 6
"""Seconds for which the answer to a person's move waits for the computers' replies."""


@dataclass
class _Run:
    """The thinking at one table, until a person is needed."""

    task: asyncio.Task[None] = field(init=False)
    is_wanted: bool = True
    edits: list[TableSession] = field(default_factory=list)


class Thinking:
    """Ends each table's `Interlude`. After a restart, the table's timer brings it back here."""

    def __init__(self, tables: Tables, pool: RenderPool) -> None:
        self._tables, self._pool = tables, pool
        self._runs: dict[int, _Run] = {}
        self._is_stopped = False
        tables.on_interlude = self._catch_up

    def start(self, table_id: int) -> None:
        if run := self._runs.get(table_id):
            run.is_wanted = True
        elif not self._is_stopped:
            run = self._runs[table_id] = _Run()
            run.task = asyncio.create_task(self._run(table_id, run))

    async def stop(self) -> None:
        self._is_stopped = True
        for task in (tasks := [run.task for run in self._runs.values()]):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _catch_up(self, session: TableSession) -> None:
        """Adds to a saved edit all that it went on to set off, as if no one had had to think."""
        if run := self._runs.get(session.table.id):
            known = len(run.edits)
            await asyncio.wait([run.task], timeout=PATIENCE)
            for later in run.edits[known:]:
                session.table, session.state = later.table, later.state
                session.steps += later.steps

    async def _run(self, table_id: int, run: _Run) -> None:
        try:
            while run.is_wanted:
                run.is_wanted = False
                if thought := await self._think(await self._tables.read(table_id)):
                    async with self._tables.edit(table_id) as session:
                        session.thought = thought
                    run.edits.append(session)
        except (NoTable, NotSaved):
            pass
        except Exception:
            log.exception("game %d: a computer's move failed, and will be tried again", table_id)
        finally:
            del self._runs[table_id]

    async def _think(self, session: TableSession) -> Thought | None:
        table, players = session.table, session.game.players
        seat = play.thinker(session)
        if seat is None or table.interlude is None:
            return None
        view, chance = session.view(seat), randomness.for_step(session.opening, table.step)
        try:
            move = await self._pool.think(
                partial(players[table.players[seat].computer], view, chance)
            )
        except Exception:
            log.exception("game %d: a computer could not think, so it plays simply", table.id)
            move = players[STAND_IN](view, chance)
        return Thought(table.step, view, move)
