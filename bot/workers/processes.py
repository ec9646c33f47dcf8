"""Where one job at a time runs: in a process that can be killed, or else in a thread."""

import asyncio
import atexit
import logging
import multiprocessing
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias, TypeVar

import psutil

from bot.workers import child, fork_server
from engine.errors import Refused
from engine.language import _

T = TypeVar("T")
log = logging.getLogger(__name__)

FORKS = sys.platform == "linux"
"""Forks of one warm process start in milliseconds, and share its code, fonts and artwork.

Windows cannot fork, and on macOS the system libraries that numpy uses can crash after a fork.
"""
IDLE_SECONDS = 60 if FORKS else 1800
"""How long a worker keeps its memory with nothing to do. A spawned one is slow to replace."""
START_SECONDS = 60
WATCH_INTERVAL = 0.05
LARGE_JOB_BYTES = 110_000_000
MakeRoom: TypeAlias = Callable[[], None] | None


class Stopped(Refused):
    """A job did not finish, and its worker is gone."""


class TooSlow(Stopped):
    def __init__(self) -> None:
        why = _("That took me too long, so I stopped. Try again, or with a smaller one.")
        super().__init__(why)


class TooLarge(Stopped):
    def __init__(self) -> None:
        super().__init__(
            _("That needs more memory than I have. If it is a photo, send a screenshot of it.")
        )


class Crowded(Stopped):
    def __init__(self) -> None:
        super().__init__(_("I am too busy reading people's photos. Try again in a minute."))


class Died(Stopped):
    def __init__(self) -> None:
        why = _(
            "I broke down over that, and nothing has changed. Try again; if it is a "
            "photo, send a screenshot of it."
        )
        super().__init__(why)


@dataclass(frozen=True)
class JobKind:
    """How long a kind of job may run, and how far it gives way to others."""

    name: str
    seconds: float
    niceness: int


class Worker(Protocol):
    async def run(
        self, job: Callable[[], T], beside: "Worker | None" = None, make_room: MakeRoom = None
    ) -> T:
        """Raises what the job raises, or `Stopped`.

        It has only the memory that `beside` leaves, and calls `make_room` while it is large.
        """

    def growth(self) -> int:
        """The bytes that its process has taken since it began, beyond those that all share."""

    def stop(self) -> None:
        """Ends any job, and frees its memory. The next job starts afresh."""


class ThreadWorker:
    """For a bot under simcord, as in the demo and the tests. Nothing can stop its job."""

    _artists_in_use = threading.Lock()

    def __init__(self, kind: JobKind) -> None:
        self._thread: Executor | None = None
        self._name = kind.name

    def growth(self) -> int:
        return 0

    async def run(
        self, job: Callable[[], T], beside: Worker | None = None, make_room: MakeRoom = None
    ) -> T:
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
    """A process that is started when there is a job for it, and ended when there are no more."""

    def __init__(self, kind: JobKind, megabytes: int) -> None:
        self._kind, self._most_bytes = kind, megabytes * 10**6
        self._process: _Process | None = None
        self._idle_timer: asyncio.TimerHandle | None = None

    def growth(self) -> int:
        return self._process.memory() - self._process.at_first if self._process else 0

    async def run(
        self, job: Callable[[], T], beside: Worker | None = None, make_room: MakeRoom = None
    ) -> T:
        if self._idle_timer:
            self._idle_timer.cancel()
        try:
            if not self._process:
                self._process = _Process(self._kind)
                await self._watch(self._process.start(), START_SECONDS)
            answer = self._process.ask(job)
            result, error = await self._watch(answer, self._kind.seconds, beside, make_room)
        except (EOFError, OSError, psutil.NoSuchProcess) as cause:
            log.warning("a worker for %s died (%r)", self._kind.name, cause)
            self.stop()
            raise Died from cause
        except BaseException:
            self.stop()
            raise
        self._idle_timer = asyncio.get_running_loop().call_later(IDLE_SECONDS, self.stop)
        if error:
            raise error
        return result

    def stop(self) -> None:
        if self._process:
            self._process.kill()
        self._process = None

    async def _watch(
        self,
        answer: asyncio.Future[T],
        seconds: float,
        beside: Worker | None = None,
        make_room: MakeRoom = None,
    ) -> T:
        """Memory is limited by what is resident: decoders reserve much that they never touch."""
        name, due = self._kind.name, time.monotonic() + seconds
        try:
            while not (await asyncio.wait([answer], timeout=WATCH_INTERVAL))[0]:
                if (used := self._process.memory() if self._process else 0) > self._most_bytes:
                    log.warning("killed a worker for %s at %d MB", name, self._most_bytes // 10**6)
                    raise TooLarge
                if beside and used + beside.growth() > self._most_bytes:
                    log.info("a worker for %s gave way, for want of memory", name)
                    raise Crowded
                if make_room and self.growth() > LARGE_JOB_BYTES:
                    make_room()
                if time.monotonic() > due:
                    log.warning("killed a worker for %s after %g s", name, seconds)
                    raise TooSlow
            return answer.result()
        finally:
            answer.cancel()


class _Process:
    """One child, its pipe, and a thread for the calls on them that block."""

    def __init__(self, kind: JobKind) -> None:
        self._kind = kind
        self._thread = ThreadPoolExecutor(1, kind.name)
        self._child: psutil.Process | None = None
        self.at_first = 0

    def start(self) -> asyncio.Future[None]:
        self._starting = self._thread.submit(self._start)
        atexit.register(self.kill)  # multiprocessing would send SIGTERM, which workers ignore.
        return asyncio.wrap_future(self._starting)

    def ask(self, job: Callable[[], T]) -> asyncio.Future[tuple[T, Exception | None]]:
        def exchange() -> Any:
            self._pipe.send(job)
            return self._pipe.recv()

        return asyncio.wrap_future(self._thread.submit(exchange))

    def memory(self) -> int:
        """Without mapped files, which Linux can drop, and counts again for each size of a font."""
        with suppress(psutil.NoSuchProcess):
            if self._child:
                held = self._child.memory_info()
                return held.rss - getattr(held, "shared", 0)
        return 0

    def kill(self) -> None:
        """Ends it now or, since a start cannot be called off, as soon as it has started."""

        def kill_child(__: object) -> None:
            with suppress(psutil.NoSuchProcess):
                if self._child:
                    self._child.kill()

        atexit.unregister(self.kill)
        self._starting.add_done_callback(kill_child)
        self._thread.shutdown(wait=False)

    def _start(self) -> None:
        self._pipe, its_end = multiprocessing.Pipe()
        with its_end:  # Once only the child holds it, either side notices the other's death.
            if FORKS:
                fork_server.fork_worker(its_end)
            else:
                spawning = multiprocessing.get_context("spawn")
                spawning.Process(target=child.serve_spawned, args=[its_end], daemon=True).start()
        self._pipe.send((self._kind.seconds, self._kind.niceness))
        self._child = psutil.Process(self._pipe.recv())
        self.at_first = self.memory()
