"""Gives each job its turn and its worker."""

import asyncio
import logging
import os
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Self, TypeVar

from bot.settings import Settings
from bot.workers import processes
from engine import language

T = TypeVar("T")
log = logging.getLogger(__name__)

PICTURES = processes.JobKind("pictures", seconds=20, niceness=0)
UPLOADS = processes.JobKind("uploads", seconds=60, niceness=5)
EXPORTS = processes.JobKind("exports", seconds=300, niceness=12)
FRESH_STARTS = 3
MOST_FILES_HELD = 3
"""Players' files in the bot's memory at once. One slow download does not stop the others."""
PATIENCE = 5
"""Seconds behind, without a break, that earn one more standing worker. Each costs 100 MB."""


class RenderPool:
    """Standing workers draw the pictures of turns and choose moves, and do nothing slower.

    An upload or an export gets a process of its own, which gives way to the others for the CPU
    and ends with the job. So it holds up no turn, even on one core, and its memory is given back.
    """

    def __init__(
        self,
        new_worker: Callable[[processes.JobKind], processes.Worker] = processes.ThreadWorker,
        count: int = 1,
    ) -> None:
        # The last one used is used again, so the others can end.
        self._idle = [new_worker(PICTURES) for _ in range(count)]
        self._for_uploads, self._for_exports = new_worker(UPLOADS), new_worker(EXPORTS)
        self._workers = [*self._idle, self._for_uploads, self._for_exports]
        self._uploads_queue, self._exports_queue = asyncio.Lock(), asyncio.Lock()
        self.files_held = asyncio.Semaphore(MOST_FILES_HELD)
        self._jobs = Counter[processes.JobKind]()
        self._most, self._caught_up_at = count, time.monotonic()
        self._use_one_worker()

    @classmethod
    def of_processes(cls, settings: Settings) -> Self:
        """With as many standing workers as the settings allow, and a core left for the bot."""
        count = min(settings.workers, max((os.cpu_count() or 1) - 1, 1))
        return cls(partial(processes.ProcessWorker, megabytes=settings.worker_megabytes), count)

    @property
    def queued(self) -> int:
        """Jobs of every kind that are waiting or under way."""
        return self._jobs.total()

    @property
    def is_behind(self) -> bool:
        """Whether a picture or a move is waiting for a worker."""
        return self._jobs[PICTURES] > self._in_use

    async def start(self) -> None:
        """Loads the first worker, which takes seconds that no player should wait for."""
        await self.draw(0, os.getpid)

    async def draw(self, table_id: int, job: Callable[[], T]) -> T | None:
        """Draws for a private answer. Gives `None` if it fails: the text must still go out."""
        return await self._draw("panels", table_id, job)

    async def draw_for_post(self, table_id: int, job: Callable[[], T]) -> T | None:
        """Like `draw`. Posts and private answers take turns."""
        return await self._draw("posts", table_id, job)

    async def think(self, job: Callable[[], T]) -> T:
        """Chooses a computer player's move, in turn with the pictures. Errors reach the caller."""
        return await self._run_standing("moves", job)

    async def run_upload(self, job: Callable[[], T]) -> T:
        """Reads what a player sent. Errors reach the caller, and `Stopped` is a refusal."""
        with self._counted(UPLOADS):
            async with self._uploads_queue:
                return await self._run_once(self._for_uploads, job)

    async def run_export(self, job: Callable[[], T]) -> T:
        """Like `run_upload`, at the lowest priority: for a time-lapse, an album or a review.

        It shares one worker's memory with uploads, and starts again after one that needs it all.
        """
        with self._counted(EXPORTS):
            async with self._exports_queue:
                for _ in range(FRESH_STARTS):
                    with suppress(processes.Crowded):
                        return await self._after_uploads(job)
                return await self._after_uploads(job)

    def close(self) -> None:
        for worker in self._workers:
            worker.stop()

    async def _after_uploads(self, job: Callable[[], T]) -> T:
        async with self._uploads_queue:
            pass
        return await self._run_once(self._for_exports, job, self._for_uploads)

    async def _run_once(
        self, worker: processes.Worker, job: Callable[[], T], beside: processes.Worker | None = None
    ) -> T:
        job = partial(language.in_language, language.current.get(), job)
        try:
            return await worker.run(job, beside, self._end_idle_workers)
        finally:
            worker.stop()

    def _end_idle_workers(self) -> None:
        for worker in self._idle:
            worker.stop()

    async def _draw(self, queue: str, table_id: int, job: Callable[[], T]) -> T | None:
        try:
            return await self._run_standing(queue, job)
        except processes.Stopped:  # The worker has logged why.
            log.error("game %d: a picture could not be drawn", table_id)
        except Exception:
            log.exception("game %d: a picture could not be drawn", table_id)
        return None

    async def _run_standing(self, queue: str, job: Callable[[], T]) -> T:
        job = partial(language.in_language, language.current.get(), job)
        self._match_the_load()
        with self._counted(PICTURES):
            async with self._queues[queue], self._queues["all"]:
                worker = self._idle.pop()
                try:
                    with suppress(processes.Died):  # Perhaps through no fault of this job's.
                        return await worker.run(job)
                    return await worker.run(job)
                finally:
                    self._idle.append(worker)

    def _use_one_worker(self) -> None:
        # Each queue sends on only as many as there are workers, so none can starve another.
        self._queues = {name: asyncio.Semaphore() for name in ("panels", "posts", "moves", "all")}
        self._in_use = 1

    def _match_the_load(self) -> None:
        """Adds a worker when a backlog lasts, and goes back to one after a quiet spell."""
        now = time.monotonic()
        if not self._jobs[PICTURES] and now > self._caught_up_at + processes.IDLE_SECONDS:
            self._use_one_worker()
        if not self.is_behind:
            self._caught_up_at = now
        elif now > self._caught_up_at + PATIENCE and self._in_use < self._most:
            self._in_use, self._caught_up_at = self._in_use + 1, now
            for queue in self._queues.values():
                queue.release()

    @contextmanager
    def _counted(self, kind: processes.JobKind) -> Iterator[None]:
        self._jobs[kind] += 1
        try:
            yield
        finally:
            self._jobs[kind] -= 1
