"""One armed timer serves the earliest table. It also keeps count of the bot's own downtime."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

from bot import durations, wall_clock
from bot.durations import MINUTE
from bot.errors import NoTable, NotSaved
from bot.services.tables import Tables
from bot.store import metadata, tables

log = logging.getLogger(__name__)

BATCH = 10
BROKEN_TABLE_REST = 10 * MINUTE
BLINK = MINUTE
"""An outage shorter than this, such as a restart, leaves deadlines as they were announced."""
SHORTEST_BEAT, LONGEST_BEAT = 20, 30 * MINUTE


class Heartbeat(NamedTuple):
    alive_at: float
    next_by: float
    """A start after this means that the bot was down, and since `alive_at` for all we know."""
    downtime: float


def _beat_before(seconds_left: float) -> float:
    return min(LONGEST_BEAT, max(SHORTEST_BEAT, seconds_left / 4))


class Timers:
    def __init__(self, service: Tables, catch_up: Callable[[], Awaitable[None]]) -> None:
        """A crowd of due tables waits for `catch_up` between batches, so live play gets a turn."""
        self._tables = service
        self._catch_up = catch_up
        self._running = False
        self._armed: tuple[float, asyncio.TimerHandle] | None = None
        self._ticking: asyncio.Task[None] | None = None
        self._rang = False
        self._heartbeat: Heartbeat | None = None

    async def load(self) -> None:
        """Credits the time since the last process stopped, before any table is read."""
        saved = await metadata.get(self._tables.database, "pulse")
        self._heartbeat = Heartbeat(*saved) if saved else None
        self._credit()

    def start(self) -> None:
        if not self._running:
            self._running = True
            self._credit()
            self._ring()

    async def stop(self) -> None:
        """No clock runs until the next `start`."""
        if not self._running:
            return
        self._running, stopped_at = False, wall_clock.now()
        self._disarm()
        self._heartbeat = Heartbeat(stopped_at, stopped_at + BLINK, self._tables.downtime)
        if self._ticking:
            await asyncio.wait([self._ticking])
        await self._save_heartbeat()

    def wake_by(self, moment: float) -> None:
        """Rings at that moment, and often enough before it that a crash costs a clock little."""
        now = wall_clock.now()
        self._ring_by(min(moment, now + _beat_before(moment - now)))

    def _ring_by(self, moment: float) -> None:
        if self._running and (self._armed is None or moment < self._armed[0]):
            self._disarm()
            delay = max(0.001, moment - wall_clock.now())
            self._armed = moment, asyncio.get_running_loop().call_later(delay, self._ring)

    def _credit(self) -> None:
        now, pulse = wall_clock.now(), self._heartbeat
        if pulse is not None:
            down = now - pulse.alive_at if now > pulse.next_by else 0
            self._tables.downtime = pulse.downtime + down
            if down:
                log.info("down for %s; clocks are put back", durations.spell_duration(down))
        self._heartbeat = Heartbeat(now, now + BLINK, self._tables.downtime)

    def _disarm(self) -> None:
        if self._armed:
            self._armed[1].cancel()
        self._armed = None

    def _ring(self) -> None:
        self._disarm()
        self._rang = True
        if self._ticking is None or self._ticking.done():
            self._ticking = asyncio.create_task(self._tick())

    async def _tick(self) -> None:
        database = self._tables.database
        while self._rang and self._running:
            self._rang = False
            try:
                # First, so that no table is saved with a credit that the pulse has yet to record.
                await self._beat()
                due = await tables.due(database, wall_clock.now(), BATCH)
                for table_id in due:
                    await self._serve(table_id)
                if len(due) == BATCH:
                    self._rang = True
                    await self._catch_up()
                self.wake_by(await tables.next_wake(database) or float("inf"))
            except Exception as error:
                log.warning("the timers will try again: %s", error)
                self._disarm()
                self._rang = False
                self.wake_by(wall_clock.now() + SHORTEST_BEAT)

    async def _serve(self, table_id: int) -> None:
        try:
            async with self._tables.edit(table_id, tick=True):
                pass
        except NotSaved:
            raise
        except NoTable:
            pass
        except Exception:
            log.exception("game %d: its timer failed", table_id)
            rested = wall_clock.now() + BROKEN_TABLE_REST
            await tables.postpone(self._tables.database, table_id, rested)

    async def _beat(self) -> None:
        now, soonest = wall_clock.now(), await tables.next_wake(self._tables.database)
        next_beat = now + (LONGEST_BEAT if soonest is None else _beat_before(soonest - now))
        if self._running:
            self._credit()  # A machine that was asleep was down too.
            self._heartbeat = Heartbeat(now, next_beat + BLINK, self._tables.downtime)
            self._ring_by(next_beat)  # A later beat would be taken for an outage.
            await self._save_heartbeat()

    async def _save_heartbeat(self) -> None:
        with suppress(NotSaved):
            await metadata.put(self._tables.database, "pulse", self._heartbeat)
