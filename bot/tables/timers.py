"""One armed timer serves the earliest table. It also saves the bot's heartbeat."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot import wall_clock
from bot.database.connection import Writer
from bot.durations import MINUTE
from bot.errors import NoTable, NotSaved
from bot.people.preferences import LONGEST_AWAY
from bot.tables import storage
from bot.tables.runs import Runs
from bot.tables.service import Tables

log = logging.getLogger(__name__)

BATCH = 10
BROKEN_TABLE_REST = 10 * MINUTE
SHORTEST_BEAT, LONGEST_BEAT = 20, 30 * MINUTE


def _beat_before(seconds_left: float) -> float:
    return min(LONGEST_BEAT, max(SHORTEST_BEAT, seconds_left / 4))


class Timers:
    def __init__(self, service: Tables, catch_up: Callable[[], Awaitable[None]]) -> None:
        """A crowd of due tables waits for `catch_up` between batches, so live play gets a turn."""
        self._tables = service
        self._catch_up = catch_up
        self._downtime = service.downtime
        self._downtime.on_credit = self._ring
        self._armed: tuple[float, asyncio.TimerHandle] | None = None
        self._ticks = Runs(self._tick, is_open=False)

    async def load(self) -> None:
        """Credits the time since the last process stopped, before any table is read."""
        if saved := await self._tables.database.fact("pulse"):
            self._downtime.resume(*saved)
        self._downtime.beat()

    def start(self) -> None:
        if not self._downtime.is_online:
            self._downtime.is_online = self._ticks.is_open = True
            self._downtime.check()
            self._ring()

    async def stop(self) -> None:
        """No clock runs until the next `start`."""
        if not self._downtime.is_online:
            return
        self._downtime.check()  # A lost connection is often the first sign of having slept.
        self._downtime.is_online = self._ticks.is_open = False
        self._downtime.beat()
        self._disarm()
        await self._ticks.wait(0, None)
        await self._save_heartbeat()

    def wake_by(self, moment: float) -> None:
        """Rings at that moment, and often enough before it that a crash costs a clock little."""
        now = wall_clock.now()
        self._ring_by(min(moment, now + _beat_before(moment - now)))

    def _ring_by(self, moment: float) -> None:
        if self._downtime.is_online and (self._armed is None or moment < self._armed[0]):
            self._disarm()
            delay = max(0.001, moment - wall_clock.now())
            self._armed = moment, asyncio.get_running_loop().call_later(delay, self._ring)

    def _disarm(self) -> None:
        if self._armed:
            self._armed[1].cancel()
        self._armed = None

    def _ring(self) -> None:
        self._disarm()
        self._ticks.ask(0)

    async def _tick(self, _: int) -> None:
        database = self._tables.database
        try:
            # First, so that no table is saved with a credit that the pulse has yet to record.
            await self._beat()
            due = await storage.due(database, wall_clock.now(), BATCH)
            for table_id in due:
                await self._serve(table_id)
            if len(due) == BATCH:
                self._ticks.ask(0)
                await self._catch_up()
            self.wake_by(await storage.next_wake(database) or float("inf"))
        except Exception as error:
            log.warning("the timers will try again: %s", error)
            self._disarm()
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
            await storage.postpone(self._tables.database, table_id, rested)

    async def _beat(self) -> None:
        soonest = await storage.next_wake(self._tables.database)
        if self._downtime.is_online:
            self._downtime.check()
            now = wall_clock.now()
            next_in = LONGEST_BEAT if soonest is None else _beat_before(soonest - now)
            self._downtime.beat(next_in)
            self._ring_by(now + next_in)  # A later beat would be taken for an outage.
            await self._save_heartbeat()

    async def _save_heartbeat(self) -> None:
        """With the timers that must follow it, so that a crash saves both or neither."""
        downtime = self._downtime
        with suppress(NotSaved):
            async with self._tables.database.transaction() as writer:
                pulse = [downtime.alive_at, downtime.next_by, downtime.total]
                seconds = downtime.set_back
                await writer.execute("REPLACE INTO facts VALUES ('pulse', ?)", [pulse])
                if seconds:
                    await _set_back(writer, seconds, wall_clock.now())
            downtime.set_back -= seconds


async def _set_back(writer: Writer, seconds: float, now: float) -> None:
    """Moves whatever the wrong clock may have written. A table woken early just sleeps on."""
    for table, at in (("tables", "wake_at"), ("departures", "since")):
        await writer.execute(f"UPDATE {table} SET {at} = {at} - ? WHERE {at} > ?", (seconds, now))
    away = f"json_extract({storage.DOC}, '$.away_until')"
    sql = f"UPDATE people SET doc = json_set(doc, '$.away_until', {away} - ?) WHERE {away} > ?"
    await writer.execute(sql, (seconds, now + LONGEST_AWAY))
