"""Once a day: a backup, and a `daily` event for whoever has tidying to do."""

import asyncio
import logging
import os
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from bot import wall_clock
from bot.database import backups
from bot.durations import DAY, MINUTE
from bot.settings import Settings
from bot.tables.downtime import Downtime
from engine.errors import Refused

log = logging.getLogger(__name__)

FIRST_DELAY = 10 * MINUTE
"""Soon enough for a bot that restarts every day, and late enough to have heard from Discord."""


class DailyJobs:
    def __init__(self, settings: Settings, announce: Callable[[], None]) -> None:
        self._settings = settings
        self._announce = announce
        self._timer: asyncio.TimerHandle | None = None
        self._task: asyncio.Task[None] | None = None
        self.backup_failed = False

    def start(self, downtime: Downtime) -> None:
        self._downtime = downtime
        self._arm(FIRST_DELAY)

    def stop(self) -> None:
        for pending in (self._timer, self._task):
            if pending:
                pending.cancel()

    def _arm(self, delay: float) -> None:
        self._timer = asyncio.get_running_loop().call_later(delay, self._ring)

    def _ring(self) -> None:
        self._arm(DAY)
        if self._downtime.is_clock_doubted:
            log.warning("the date has leapt, so the backup and all deleting wait for a day")
        else:
            self._task = asyncio.create_task(self._do())

    async def _do(self) -> None:
        database, days = self._settings.database, self._settings.backup_days
        today = datetime.fromtimestamp(wall_clock.now(), UTC).date()
        try:
            if made := await asyncio.to_thread(backups.keep_daily, database, today, days):
                log.info("backed up to %s", made)
                self._expire_hand_made_copy()
            self.backup_failed = False
        except (Refused, OSError) as error:
            log.error("today's backup failed: %s", error)
            self.backup_failed = True
        self._announce()

    def _expire_hand_made_copy(self) -> None:
        """Deletes the copy that hosts leave on the volume after fetching it with `docker cp`."""
        copy, days = self._settings.data_dir / "games.sqlite3", self._settings.backup_days
        is_left_over = os.environ.get("RUNNING_IN_DOCKER") and copy.is_file()
        if is_left_over and _arrival(copy) < wall_clock.now() - days * DAY:
            copy.unlink()
            log.info("deleted %s, which was older than the backups that are kept", copy)


def _arrival(path: Path) -> float:
    """When a file was put where it is. Copying one in can keep its older time of modification."""
    return path.stat().st_ctime
