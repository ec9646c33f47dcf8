"""The longest stall of play while a large database is backed up, tidied, or forgets someone."""

import asyncio
import os
import shutil
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random

from benchmarks.load.copies import Copy
from benchmarks.load.deployment import Deployment
from benchmarks.load.parts import Sizes
from benchmarks.load.report import Report
from benchmarks.load.turns import Timings, Turn
from bot.database import backups, files
from bot.hosting import daily
from bot.posting.departures import GRACE
from testkit.loopback.preparations import seed_and_draw_quickly
from testkit.loopback.process import BotProcess

LONGEST_STALL_MS = 250
PICTURE_BYTES = 100_000
PICTURES_FORGOTTEN = 200
TABLES_DEPARTED = 200
DEPARTED_SERVER = 1
PAUSE = 0.03
"""Seconds between one turn's post and the next turn."""
GO = "go"
"""The file whose appearance starts the daily jobs."""


async def upkeep(deployment: Deployment, sizes: Sizes, report: Report) -> None:
    """One turn follows another, with stand-in pictures, so that only the storage can stall them.

    Pictures of 100 KB fill the database, which is in the system's cache. Meanwhile someone with
    200 pictures is forgotten, a backup is made and an old one deleted, and 200 games and 200
    unused pictures are deleted. The stall is the slowest turn, from click to post.
    """
    discord, database = deployment.discord, deployment.bot.settings.database
    (leaver,), departed = (
        deployment.take(1),
        deployment.take(min(TABLES_DEPARTED, sizes.games // 9)),
    )
    _fill(database, sizes.database_bytes, leaver, departed)
    report.heading(f"Upkeep of {files.size(database) / 1e6:,.0f} MB, with {sizes.games:,} games")
    bot = deployment.bot = BotProcess(discord, deployment.bot.folder, forked=True, prepare=_prepare)
    faults: list[str] = []

    async def play_until(name: str, is_over: Callable[[], object]) -> None:
        timings, began = Timings(), time.monotonic()
        while not (timings.posted and is_over()):
            await Turn(deployment, deployment.take(1)[0], timings).end()
            await asyncio.sleep(PAUSE)
        report.figure(f"{name}: took", time.monotonic() - began, "s")
        slowest = 1000 * max(*timings.answered, *timings.posted)
        report.figure(
            f"{name}: slowest of {len(timings.posted)} turns", slowest, "ms", LONGEST_STALL_MS
        )
        faults.extend(timings.faults)

    async with deployment.running():
        await Turn(deployment, deployment.take(1)[0], Timings()).end()
        rested = time.monotonic() + 3
        await play_until("nothing else", lambda: time.monotonic() > rested)
        user, channel = discord.users[leaver.table.users[0]], discord.channels[leaver.table.channel]
        asked = await discord.slash(user, channel, "forget-me").answer()
        assert asked is not None
        discord.press(user, asked, asked.control("Delete my data"))
        await play_until("/forget-me", lambda: "I have forgotten you" in asked.text)
        with closing(sqlite3.connect(database)) as connection, connection:
            connection.execute("UPDATE departures SET since = since - ?", (GRACE,))
        (bot.folder / GO).touch()
        await play_until("backup", lambda: "backed up to" in bot.log)
        await play_until("deleting and wiping", lambda: "daily deleting is done" in bot.log)
    assert "its data has been deleted" in bot.log
    report.faults(faults, deployment.faults())


def _fill(database: Path, size: int, leaver: Copy, departed: list[Copy]) -> None:
    """Adds pictures up to the size, a server that has removed the bot, and a backup to expire."""
    data, first = Random(0).randbytes(PICTURE_BYTES), leaver.table.id
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("PRAGMA journal_mode = MEMORY")
        (tables,) = connection.execute("SELECT max(id) FROM tables").fetchone()
        count = max(0, size - database.stat().st_size) // PICTURE_BYTES
        for number in range(count):
            is_leavers, table = number < min(PICTURES_FORGOTTEN, count // 4), 1 + number % tables
            owner = leaver.table.users[0] if is_leavers else number
            picture, holder = f"{number:016x}", f"table:{first if is_leavers else table}"
            row = picture, owner, picture, data
            connection.execute(
                "INSERT INTO content VALUES (?, ?, 'picture', ?, 0, NULL, 0, ?)", row
            )
            connection.execute(
                "INSERT INTO uses VALUES (?, ?, 1, 1, 0, 0, NULL)", (holder, picture)
            )
        moved = [(DEPARTED_SERVER, copy.table.id) for copy in departed]
        connection.executemany("UPDATE tables SET guild = ? WHERE id = ?", moved)
        connection.execute(
            "UPDATE uses SET guild = (SELECT guild FROM tables WHERE id = substr(holder, 7))"
        )
        connection.execute("INSERT INTO departures VALUES (?, ?)", (DEPARTED_SERVER, time.time()))
    backups.folder(database).mkdir()
    shutil.copyfile(database, backups.folder(database) / "2000-01-01-daily.sqlite3")
    os.sync()


def _prepare() -> None:
    """In the bot's process: the daily jobs start on a signal, and not after ten minutes."""
    seed_and_draw_quickly()
    arm = daily.DailyJobs._arm

    def arm_on_signal(jobs: daily.DailyJobs, delay: float) -> None:
        if delay != daily.FIRST_DELAY:
            arm(jobs, delay)
        elif Path(GO).exists():
            arm(jobs, 0)
        else:
            asyncio.get_running_loop().call_later(0.5, arm_on_signal, jobs, delay)

    setattr(daily.DailyJobs, "_arm", arm_on_signal)  # noqa: B010
