"""Where one job at a time runs: in a process that can be killed, or else in a thread."""

import asyncio
import faulthandler
import logging
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, TypeVar

import loky
import psutil

from engine.errors import Refused

T = TypeVar("T")
log = logging.getLogger(__name__)

PRELOAD = "bot.workers.preload"
WATCH_INTERVAL = 0.05
START_TIMEOUT = 60
_LAST_RESORT = 10
"""Seconds past its time at which a job ends its own process, in case the bot has gone."""


class Stopped(Refused):
    """A job did not finish, and its worker is gone."""


class TooSlow(Stopped):
    def __init__(self) -> None:
        super().__init__("That took me too long, so I stopped. Try again, or with a smaller one.")


class TooLarge(Stopped):
    def __init__(self) -> None:
        super().__init__(
            "That needs more memory than I have. If it is a photo, send a screenshot of it."
        )


class Crowded(Stopped):
    def __init__(self) -> None:
        super().__init__("I am too busy reading people's photos. Try again in a minute.")


class Died(Stopped):
    def __init__(self) -> None:
        super().__init__(
            "I broke down over that, and nothing has changed. Try again; if it is a photo, "
            "send a screenshot of it."
        )


@dataclass(frozen=True)
class JobKind:
    """How long a kind of job may run, and how far it gives way to others."""

    name: str
    seconds: float
    niceness: int


class Worker(Protocol):
    async def run(self, job: Callable[[], T], beside: "Worker | None" = None) -> T:
        """Raises what the job raises, or `Stopped`. It has only the memory that `beside` leaves."""

    def memory(self) -> int:
        """The bytes that its process holds now."""

    def stop(self) -> None:
        """Ends any job, and frees its memory. The next job starts afresh."""


class ThreadWorker:
    """For a bot under simcord, as in the demo and the tests. Nothing can stop its job."""

    _artists_in_use = threading.Lock()

    def __init__(self, kind: JobKind) -> None:
        self._thread: Executor | None = None
        self._name = kind.name

    def memory(self) -> int:
        return 0

    async def run(self, job: Callable[[], T], beside: Worker | None = None) -> T:
        def locked() -> T:
            with self._artists_in_use:
                return job()

        self._thread = self._thread or ThreadPoolExecutor(1, self._name)
        return await asyncio.get_running_loop().run_in_executor(self._thread, locked)

    def stop(self) -> None:
        if self._thread:
            self._thread.shutdown(wait=False, cancel_futures=True)
        self._thread = None


class ProcessWorker:
    """A process that is started for its first job, and again after one that ended it."""

    def __init__(self, kind: JobKind, megabytes: int) -> None:
        self._kind, self._most_bytes = kind, megabytes * 10**6
        self._running: tuple[Executor, psutil.Process] | None = None

    def memory(self) -> int:
        with suppress(psutil.NoSuchProcess):
            return self._running[1].memory_info().rss if self._running else 0
        return 0

    async def run(self, job: Callable[[], T], beside: Worker | None = None) -> T:
        if self._running and not self._running[1].is_running():
            log.warning("a worker for %s had died, and is replaced", self._kind.name)
            self.stop()
        try:
            self._running = self._running or await _started(self._kind.niceness)
            return await self._watch(self._running[0], job, beside)
        except (BrokenExecutor, psutil.NoSuchProcess) as error:
            log.warning("a worker for %s died: %s", self._kind.name, " ".join(str(error).split()))
            self.stop()
            raise Died from error
        except (Stopped, asyncio.CancelledError):
            self.stop()
            raise

    def stop(self) -> None:
        if self._running:
            running, self._running = self._running, None
            _kill(*running)

    async def _watch(self, executor: Executor, job: Callable[[], T], beside: Worker | None) -> T:
        """Memory is limited by what is resident: decoders reserve much that they never touch."""
        name, seconds = self._kind.name, self._kind.seconds
        due = time.monotonic() + seconds
        result = asyncio.wrap_future(executor.submit(_work, job, seconds + _LAST_RESORT))
        try:
            while not (await asyncio.wait([result], timeout=WATCH_INTERVAL))[0]:
                if (used := self.memory()) > self._most_bytes:
                    log.warning("killed a worker for %s at %d MB", name, self._most_bytes // 10**6)
                    raise TooLarge
                if beside and used + beside.memory() > self._most_bytes:
                    log.info("a worker for %s gave way, for want of memory", name)
                    raise Crowded
                if time.monotonic() > due:
                    log.warning("killed a worker for %s after %g s", name, seconds)
                    raise TooSlow
            return result.result()
        finally:
            result.cancel()


def _kill(executor: Executor, process: psutil.Process) -> None:
    with suppress(psutil.NoSuchProcess):
        process.kill()
    executor.shutdown(wait=False)


async def _started(niceness: int) -> tuple[Executor, psutil.Process]:
    """A start cannot be called off, so a process that nobody waits for is killed once it is up."""
    starting = asyncio.get_running_loop().run_in_executor(None, _start, niceness)
    try:
        return await asyncio.shield(starting)
    except asyncio.CancelledError:
        starting.add_done_callback(lambda done: None if done.exception() else _kill(*done.result()))
        raise


def _start(niceness: int) -> tuple[Executor, psutil.Process]:
    """An executor to each process, since the death of one breaks all that share an executor."""
    context: multiprocessing.context.BaseContext
    if "forkserver" in multiprocessing.get_all_start_methods():
        # Forks of one warm process start in milliseconds, and share its code, fonts and artwork.
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload([PRELOAD])
    else:
        context = multiprocessing.get_context("spawn")
    executor = loky.ProcessPoolExecutor(1, context=context)
    try:
        pid = executor.submit(_settle_in, niceness).result(START_TIMEOUT)
    except BaseException:
        executor.shutdown(wait=False, kill_workers=True)
        raise
    # While we hold this end too, loky would wait for ever for the rest of a dead worker's answer.
    executor._result_queue._writer.close()
    return executor, psutil.Process(pid)


def _settle_in(niceness: int) -> int:
    """A worker's first job. Returns its process id."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_bot, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(niceness)
    with suppress(OSError):  # Linux, when out of memory, is to kill a worker and not the bot.
        Path("/proc/self/oom_score_adj").write_text("1000" if niceness else "500")
    return os.getpid()


def _end_with_the_bot() -> None:
    if bot := multiprocessing.parent_process():
        bot.join()
        os._exit(0)


def _work(job: Callable[[], T], seconds: float) -> T:
    faulthandler.dump_traceback_later(seconds, exit=True)  # Even if it never lets go of the GIL.
    try:
        return job()
    finally:
        faulthandler.cancel_dump_traceback_later()
