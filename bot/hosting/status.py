"""How the running bot is doing: a line in the log, and a file for `monstertable health`."""

import asyncio
import logging
import shutil
from pathlib import Path

from bot import wall_clock
from bot.client import Monstertable
from bot.database import backups, files
from bot.durations import MINUTE
from bot.hosting import health
from bot.tables.rules.posting import SENDING_SECONDS

log = logging.getLogger(__name__)

LOG_INTERVAL = 15 * MINUTE
LONGEST_POST_WAIT = 15 * MINUTE
LEAST_FREE_BYTES = 20_000_000


class Monitor:
    """Looks the bot over at intervals. A change for the worse or better is logged at once."""

    def __init__(self, bot: Monstertable) -> None:
        self._bot = bot
        self._first_seen: dict[tuple[int, int], float] = {}
        """When each waiting post was first seen here, so that no downtime counts as its wait."""

    async def run(self) -> None:
        await self._bot.wait_until_ready()
        loop, folder = asyncio.get_running_loop(), self._bot.settings.data_dir
        known: list[str] = []
        log_at = loop.time()
        try:
            while True:
                report = await self._publish(folder)
                if report.troubles != known or loop.time() >= log_at:
                    log.log(logging.WARNING if report.troubles else logging.INFO, "%s", report)
                    known, log_at = report.troubles, loop.time() + LOG_INTERVAL
                await asyncio.sleep(health.INTERVAL)
        finally:
            health.withdraw(folder)

    async def look(self) -> health.Report:
        bot, now = self._bot, asyncio.get_running_loop().time()
        waiting = await bot.tables.waiting_posts(wall_clock.now() + SENDING_SECONDS)
        self._first_seen = {post: self._first_seen.get(post, now) for post in waiting}
        longest = now - min(self._first_seen.values(), default=now)
        await asyncio.to_thread(backups.make_room, bot.settings.database, LEAST_FREE_BYTES)
        free = shutil.disk_usage(bot.settings.data_dir).free
        figures = {
            "open_tables": await bot.tables.count_open(),
            "posts_waiting": len(waiting),
            "oldest_post_s": round(longest),
            "drawing_queue": bot.render_pool.queued,
            "database_mb": round(files.size(bot.settings.database) / 1e6),
            "disk_free_mb": round(free / 1e6),
        }
        troubles = {
            "not connected to Discord": not bot.is_online,
            "a post is stuck": longest > LONGEST_POST_WAIT,
            "the disk is full": free < LEAST_FREE_BYTES,
            "the last backup failed": bot.daily_jobs.backup_failed,
        }
        return health.Report(figures, [trouble for trouble, found in troubles.items() if found])

    async def _publish(self, folder: Path) -> health.Report:
        """Never raises: a fault here must be reported, and must not stop the games."""
        try:
            report = await self.look()
        except Exception as error:
            report = health.Report({}, [f"its status can't be read ({error})"])
        try:
            await asyncio.to_thread(health.publish, folder, report)
        except OSError as error:
            report.troubles.append(f"its status can't be saved ({error.strerror})")
        return report
