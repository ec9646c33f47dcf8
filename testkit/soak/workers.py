"""Kills a bot's real workers as they work, and sees that no process outlives the bot."""

from collections import Counter
from contextlib import suppress
from pathlib import Path

import psutil

from testkit.loopback.audit import Finding
from testkit.loopback.server import until

LONGEST_LINGERING = 30
"""Seconds. One that is loading its code, or has lost its server, finishes what it is doing."""


async def kill_workers(bot: int, counts: Counter[str]) -> None:
    """Kills them all, if possible while one is busy."""

    def workers() -> list[psutil.Process]:
        # The bot's own child is the server that forks them.
        with suppress(psutil.NoSuchProcess):
            return [it for child in psutil.Process(bot).children() for it in child.children()]
        return []

    with suppress(TimeoutError):
        await until(lambda: psutil.STATUS_RUNNING in map(_status, workers()), 1)
    for worker in workers():
        is_busy = _status(worker) == psutil.STATUS_RUNNING
        with suppress(psutil.NoSuchProcess):
            worker.kill()
            counts.update({"workers killed": 1, "workers killed at work": is_busy})


def kill_fork_server(bot: int, counts: Counter[str]) -> None:
    """Its workers are then orphans, which must notice the bot's death by themselves."""
    with suppress(psutil.NoSuchProcess):
        for server in psutil.Process(bot).children():
            server.kill()
            counts["fork servers killed"] += 1


def working_in(folder: Path) -> list[psutil.Process]:
    """A bot and all that it has started, even if that is now an orphan, by their folder."""
    ours = {"cwd": str(folder.resolve()), "exe": psutil.Process().exe()}
    return [process for process in psutil.process_iter([*ours]) if process.info == ours]


async def left_behind(orphans: list[psutil.Process]) -> list[Finding]:
    """Waits for them to end by themselves, and kills any that do not."""
    with suppress(TimeoutError):
        await until(lambda: not any(map(_status, orphans)), LONGEST_LINGERING)
    found = []
    for process in filter(_status, orphans):
        found.append(("processes left behind", str(process)))
        with suppress(psutil.NoSuchProcess):
            process.kill()
    return found


def _status(process: psutil.Process) -> str | None:
    """`None` once it has ended."""
    with suppress(psutil.NoSuchProcess):
        return None if (status := process.status()) == psutil.STATUS_ZOMBIE else status
    return None
