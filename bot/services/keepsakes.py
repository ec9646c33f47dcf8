"""Draws a finished game's time-lapse or album once, however many ask, and keeps it."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeAlias

from bot import wall_clock
from bot.errors import NotSaved
from bot.services.tables import Tables
from bot.store import keepsakes
from bot.tables.session import TableSession
from rendering.common.timelapse import SMALLEST_FILE_LIMIT
from rendering.picture import Picture

Draw: TypeAlias = Callable[[TableSession, int], Awaitable[Picture]]
"""Draws a table's keepsake in at most so many bytes."""


class Keepsakes:
    def __init__(self, tables: Tables) -> None:
        self._tables, self._database = tables, tables.database
        self._under_way: dict[tuple[int, str], asyncio.Task[Picture]] = {}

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
        if kept := await keepsakes.load(self._database, table_id, kind, limit):
            return kept
        while True:
            reserved = None
            with suppress(NotSaved):  # A full disk only keeps it from being kept.
                reserved = await keepsakes.reserve(self._database, table_id, kind, wall_clock.now())
            drawn = await draw(await self._tables.read(table_id), limit)
            if reserved is None:
                return drawn
            with suppress(NotSaved):
                await keepsakes.fill(self._database, reserved, drawn)
            if await keepsakes.stands(self._database, reserved):
                return drawn
