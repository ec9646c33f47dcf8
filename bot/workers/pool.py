"""Gives each drawing job its turn and its worker."""

import asyncio
import logging
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Self, TypeVar

import loky

from bot.settings import Settings
from bot.workers import memory
from bot.workers.processes import (
    Crowded,
    Died,
    JobKind,
    ProcessWorker,
    Stopped,
    ThreadWorker,
    Worker,
)

T = TypeVar("T")
log = logging.getLogger(__name__)

PICTURES = JobKind("pictures", seconds=20, niceness=0)
UPLOADS = JobKind("uploads", seconds=60, niceness=5)
KEEPSAKES = JobKind("time-lapses and albums", seconds=300, niceness=12)
FRESH_STARTS = 3


class RenderPool:
    """Standing workers draw the pictures of turns, and nothing slower.

    An upload or a keepsake gets a process of its own, which gives way to the others for the CPU
    and ends with the job. So it holds up no turn, even on one core, and its memory is given back.
    """

    def __init__(
        self, new_worker: Callable[[JobKind], Worker] = ThreadWorker, count: int = 1
    ) -> None:
        standing = [new_worker(PICTURES) for _ in range(count)]
        self._for_uploads, self._for_keepsakes = new_worker(UPLOADS), new_worker(KEEPSAKES)
        self._workers = [*standing, self._for_uploads, self._for_keepsakes]
        # The last one used is used again, so a quiet bot never starts a second.
        self._idle = asyncio.LifoQueue[Worker]()
        for worker in standing:
            self._idle.put_nowait(worker)
        # Each line sends on only as many as there are workers, so neither can starve the other.
        self._panels_line, self._posts_line = asyncio.Semaphore(count), asyncio.Semaphore(count)
        self._free_worker = asyncio.Semaphore(count)
        self._uploads_line, self._keepsakes_line = asyncio.Lock(), asyncio.Lock()
        self.queued = 0
        """Jobs of every kind that are waiting or under way."""

    @classmethod
    def of_processes(cls, settings: Settings) -> Self:
        """With as many standing workers as the settings and the container's cores allow."""
        count = min(settings.workers, loky.cpu_count())
        return cls(partial(ProcessWorker, megabytes=settings.worker_megabytes), count)

    async def start(self) -> None:
        """The first worker takes seconds to load, which no player should wait for."""
        await self.draw(0, os.getpid)

    async def draw(self, table_id: int, job: Callable[[], T]) -> T | None:
        """For a private answer. `None` if it fails: the text must still go out."""
        return await self._draw(self._panels_line, table_id, job)

    async def draw_for_post(self, table_id: int, job: Callable[[], T]) -> T | None:
        return await self._draw(self._posts_line, table_id, job)

    async def slowly(self, job: Callable[[], T]) -> T:
        """For reading what a player sent. Errors reach the caller, and `Stopped` is a refusal."""
        with self._counted():
            async with self._uploads_line:
                return await _run_once(self._for_uploads, job)

    async def last_of_all(self, job: Callable[[], T]) -> T:
        """Like `slowly`, for a time-lapse or an album. It lets the uploads in line go first.

        It shares one worker's memory with them, and starts again after one that needs it all.
        """
        with self._counted():
            async with self._keepsakes_line:
                for _ in range(FRESH_STARTS):
                    with suppress(Crowded):
                        return await self._after_uploads(job)
                return await self._after_uploads(job)

    def close(self) -> None:
        for worker in self._workers:
            worker.stop()

    async def _after_uploads(self, job: Callable[[], T]) -> T:
        async with self._uploads_line:
            pass
        return await _run_once(self._for_keepsakes, job, self._for_uploads)

    async def _draw(self, line: asyncio.Semaphore, table_id: int, job: Callable[[], T]) -> T | None:
        with self._counted():
            async with line, self._free_worker:
                worker = self._idle.get_nowait()
                try:
                    with suppress(Died):  # Perhaps through no fault of this job's.
                        return await worker.run(job)
                    return await worker.run(job)
                except Stopped:  # The worker has logged why.
                    log.error("game %d: a picture could not be drawn", table_id)
                except Exception:
                    log.exception("game %d: a picture could not be drawn", table_id)
                finally:
                    self._idle.put_nowait(worker)
        return None

    @contextmanager
    def _counted(self) -> Iterator[None]:
        self.queued += 1
        try:
            yield
        finally:
            self.queued -= 1


async def _run_once(worker: Worker, job: Callable[[], T], beside: Worker | None = None) -> T:
    try:
        return await worker.run(job, beside)
    finally:
        worker.stop()
        memory.give_back()  # Large files have passed through this process too.
