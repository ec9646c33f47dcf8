"""Draws a finished game's time-lapse or album once, however many ask, and keeps it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime
from functools import partial
from typing import Any, TypeAlias
from zoneinfo import ZoneInfo

from bot import wall_clock
from bot.content.picture_copies import TablePictures
from bot.database.connection import Database
from bot.errors import NotSaved
from bot.tables import steps
from bot.tables.service import Tables
from bot.tables.session import TableSession
from bot.workers.pool import RenderPool
from engine import language
from engine.protocol import AnyGame
from engine.record import Step
from rendering.artists import draw_timelapse
from rendering.common.timelapse import SMALLEST_FILE_LIMIT
from rendering.picture import Picture, Scene

log = logging.getLogger(__name__)

Artist: TypeAlias = Callable[[AnyGame, Sequence[Step], Scene[Any, Any], int], Picture]
Draw: TypeAlias = Callable[[TableSession, int], Awaitable[Picture]]
"""Draws a table's export in at most so many bytes."""


class Exports:
    def __init__(self, tables: Tables, pool: RenderPool) -> None:
        self._pool = pool
        self._tables, self._database = tables, tables.database
        self._under_way: dict[tuple[int, str], asyncio.Task[Picture]] = {}

    async def timelapse(self, table_id: int, limit: int) -> Picture | None:
        """The whole game as an animation of at most `limit` bytes, if that can be drawn."""
        try:
            return await self.drawn_by(draw_timelapse, table_id, "time-lapse", limit)
        except Exception:
            log.exception("game %d: its time-lapse could not be drawn", table_id)
            return None

    async def drawn_by(self, artist: Artist, table_id: int, kind: str, limit: int) -> Picture:
        """What `artist` makes of a finished game's rounds and last scene."""

        async def draw(session: TableSession, room: int) -> Picture:
            language.current.set(session.table.language)  # For this drawing's own task.
            # Not `Scenes.of`: making a whole party's missing copies would hold up turns' pictures.
            pictures = TablePictures(self._database.path, table_id)
            title, day = session.table.name or "", await _last_day(self._database, session)
            last: Scene[Any, Any] = Scene(
                session.view(None), (), session.captions, pictures, title=title, day=day
            )
            rounds = await steps.rounds(self._database, session)
            return await self._pool.run_export(partial(artist, session.game, rounds, last, room))

        return await self.get(table_id, kind, limit, draw)

    async def get(self, table_id: int, kind: str, limit: int, draw: Draw) -> Picture:
        """The kept one, or else a new one. The drawing goes on if whoever asked gives up."""
        # Never more than every server takes, so that one drawing serves everyone.
        key, limit = (table_id, kind), min(limit, SMALLEST_FILE_LIMIT)
        while True:
            task = self._under_way.get(key)
            if is_ours := task is None:
                task = self._under_way[key] = asyncio.create_task(self._fetch(*key, limit, draw))
                task.add_done_callback(lambda _: self._under_way.pop(key))
            assert task
            found = await asyncio.shield(task)
            if is_ours or len(found.data) <= limit:
                return found
            await asyncio.sleep(0)  # A task that has just ended is still listed.

    async def stop(self) -> None:
        for task in (tasks := list(self._under_way.values())):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _fetch(self, table_id: int, kind: str, limit: int, draw: Draw) -> Picture:
        if kept := await _load(self._database, table_id, kind, limit):
            return kept
        while True:
            reserved = None
            with suppress(NotSaved):  # A full disk only keeps it from being kept.
                reserved = await _reserve(self._database, table_id, kind, wall_clock.now())
            drawn = await draw(await self._tables.read(table_id), limit)
            if reserved is None:
                return drawn
            with suppress(NotSaved):
                await _fill(self._database, reserved, drawn)
            if await _stands(self._database, reserved):
                return drawn


async def _last_day(database: Database, session: TableSession) -> date | None:
    """The day on which a game ended, where its host lives."""
    sql = "SELECT ended_at FROM finished WHERE table_id = ?"
    ended_at = await database.value(sql, session.table.id)
    host = session.people.get(session.table.host or 0)
    zone = ZoneInfo(host.zone) if host and host.zone else UTC
    return datetime.fromtimestamp(ended_at, zone).date() if ended_at else None


async def _load(database: Database, table_id: int, kind: str, limit: int) -> Picture | None:
    """The kept one, if it has at most `limit` bytes."""
    sql = "SELECT data, filename, alt FROM exports WHERE table_id = ? AND kind = ?"
    rows = await database.rows(f"{sql} AND length(data) <= ?", table_id, kind, limit)
    return Picture(*rows[0]) if rows else None


async def _reserve(database: Database, table_id: int, kind: str, now: float) -> int | None:
    """Makes an empty row for one that is about to be drawn. `None` if the table has gone."""
    async with database.transaction() as writer:
        rows = await writer.execute_fetchall(
            "REPLACE INTO exports (table_id, kind, begun_at) "
            "SELECT id, ?, ? FROM tables WHERE id = ? RETURNING id",
            (kind, now, table_id),
        )
    return next((row[0] for row in rows), None)


async def _fill(database: Database, reserved: int, drawn: Picture) -> None:
    """Does nothing if the row has been deleted meanwhile."""
    async with database.transaction() as writer:
        sql = "UPDATE exports SET filename = ?, alt = ?, data = ? WHERE id = ?"
        await writer.execute(sql, (drawn.filename, drawn.alt, drawn.data, reserved))


async def _stands(database: Database, reserved: int) -> bool:
    """Whether nothing that it shows has changed since it was reserved."""
    return bool(await database.value("SELECT 1 FROM exports WHERE id = ?", reserved))


async def drop_older(database: Database, moment: float) -> None:
    """One to a write, so that no move waits long behind their wiping."""
    for old in await database.survey("SELECT id FROM exports WHERE begun_at < ?", moment):
        async with database.transaction() as writer:
            await writer.execute("DELETE FROM exports WHERE id = ?", (old,))
