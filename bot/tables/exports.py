"""Draws a finished game's time-lapse or album once, however many ask, and keeps it."""

import asyncio
import logging
from collections.abc import Callable, Sequence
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
_KEPT = (
    "SELECT data, filename, alt FROM exports WHERE table_id = ? AND kind = ? AND length(data) <= ?"
)
_RESERVE = (
    "REPLACE INTO exports (table_id, kind, begun_at) "
    "SELECT id, ?, ? FROM tables WHERE id = ? RETURNING id"
)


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
        """What `artist` makes of a game's rounds and last scene, even if whoever asked gives up."""
        # Never more than every server takes, so that one drawing serves everyone.
        key, limit = (table_id, kind), min(limit, SMALLEST_FILE_LIMIT)
        while True:
            if is_ours := key not in self._under_way:
                task = self._under_way[key] = asyncio.create_task(self._fetch(artist, *key, limit))
                task.add_done_callback(lambda _: self._under_way.pop(key))
            found = await asyncio.shield(self._under_way[key])
            if is_ours or len(found.data) <= limit:
                return found
            await asyncio.sleep(0)  # A task that has just ended is still listed.

    async def stop(self) -> None:
        for task in (tasks := list(self._under_way.values())):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _fetch(self, artist: Artist, table_id: int, kind: str, limit: int) -> Picture:
        """The kept one, or else a new one. Any change to what it shows deletes its row."""
        database = self._database
        for kept in await database.rows(_KEPT, table_id, kind, limit):
            return Picture(*kept)
        while True:
            reserved = None
            with suppress(NotSaved):  # A full disk only keeps it from being kept.
                if rows := await database.write(_RESERVE, kind, wall_clock.now(), table_id):
                    reserved = rows[0][0]
            drawn = await self._draw(artist, await self._tables.read(table_id), limit)
            if reserved is None:
                return drawn
            with suppress(NotSaved):
                sql = "UPDATE exports SET filename = ?, alt = ?, data = ? WHERE id = ?"
                await database.write(sql, drawn.filename, drawn.alt, drawn.data, reserved)
            if await database.value("SELECT 1 FROM exports WHERE id = ?", reserved):
                return drawn

    async def _draw(self, artist: Artist, session: TableSession, limit: int) -> Picture:
        language.current.set(session.table.language)  # For this drawing's own task.
        # Not `Scenes.of`: making a whole party's missing copies would hold up turns' pictures.
        pictures = TablePictures(self._database.path, session.table.id)
        title, day = session.table.name or "", await _last_day(self._database, session)
        view, names, computers = session.view(None), session.captions, session.computer_seats
        last = Scene[Any, Any](view, (), names, pictures, title=title, day=day, computers=computers)
        rounds = await steps.rounds(self._database, session)
        return await self._pool.run_export(partial(artist, session.game, rounds, last, limit))


async def _last_day(database: Database, session: TableSession) -> date | None:
    """The day on which a game ended, where its host lives."""
    sql = "SELECT ended_at FROM finished WHERE table_id = ?"
    ended_at = await database.value(sql, session.table.id)
    host = session.people.get(session.table.host or 0)
    zone = ZoneInfo(host.zone) if host and host.zone else UTC
    return datetime.fromtimestamp(ended_at, zone).date() if ended_at else None
