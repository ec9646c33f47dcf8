"""Kills a bot's real workers as they draw, and then the bot."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from signal import SIGKILL

import psutil

from testkit.loopback.audit import Finding
from testkit.loopback.process import BotProcess
from testkit.loopback.server import until

ROUNDS = 3
LONGEST_LINGERING = 20


async def kill_workers(
    bot: BotProcess, pictures: Callable[[], int], counts: Counter[str], patience: float
) -> list[Finding]:
    """Pictures must go on arriving after each round, and no worker may outlive the bot."""
    found, parent = [], psutil.Process(bot.pid)

    async def more_pictures() -> None:
        enough = pictures() + 3  # One or two may have been drawn already.
        await until(lambda: pictures() >= enough, patience)

    try:
        await more_pictures()
        for _ in range(ROUNDS):
            # The bot's own children are the process that forks workers, and a tracker.
            workers = [w for child in parent.children() for w in child.children()]
            with suppress(TimeoutError):
                await until(lambda: psutil.STATUS_RUNNING in map(_status, workers), 1)  # noqa: B023
            for worker in workers:
                is_busy = _status(worker) == psutil.STATUS_RUNNING
                with suppress(psutil.NoSuchProcess):
                    worker.kill()
                    counts.update({"workers killed": 1, "workers killed at work": is_busy})
            await more_pictures()
    except TimeoutError:
        found.append(("workers not replaced", f"no pictures for {patience} s"))
    family = parent.children(recursive=True)
    await bot.stop(SIGKILL)
    try:
        await until(lambda: not any(map(_status, family)), LONGEST_LINGERING)
    except TimeoutError:
        for process in filter(_status, family):
            found.append(("workers that outlived the bot", str(process)))
            with suppress(psutil.NoSuchProcess):
                process.kill()
    return found


def _status(process: psutil.Process) -> str | None:
    """`None` once it has ended."""
    with suppress(psutil.NoSuchProcess):
        return None if (status := process.status()) == psutil.STATUS_ZOMBIE else status
    return None
