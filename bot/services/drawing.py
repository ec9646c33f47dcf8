"""Runs picture work off the event loop."""

import asyncio
import logging
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from PIL import Image

from rendering.artists import artist_for
from rendering.common.timelapse import timelapse
from rendering.picture import Picture, Scene

T = TypeVar("T")
log = logging.getLogger(__name__)

TIMEOUT = 20
"""Seconds for one picture. A thread cannot be stopped, so text goes out alone until it ends."""
LONGEST_CATCH_UP = 2


class RenderPool:
    def __init__(self) -> None:
        # More drawing threads give no more pictures. Slow jobs get their own, so turns never wait.
        self._drawing = ThreadPoolExecutor(1, "drawing")
        self._slow = ThreadPoolExecutor(1, "slow-pictures")
        self._artists_in_use = threading.Lock()
        # Each line sends one picture at a time to the easel, so neither can starve the other.
        self._easel = asyncio.Lock()
        self._panels_line, self._posts_line = asyncio.Lock(), asyncio.Lock()
        self._overdue: asyncio.Future[Any] | None = None
        self.queued = 0
        """Pictures for panels and posts that are waiting or being drawn."""

    async def draw(self, table_id: int, drawing: Callable[[], T]) -> T | None:
        """`None` if it fails: the text must still go out."""
        return await self._draw_in_line(self._panels_line, table_id, drawing)

    async def draw_for_post(self, table_id: int, drawing: Callable[[], T]) -> T | None:
        return await self._draw_in_line(self._posts_line, table_id, drawing)

    async def catch_up(self) -> None:
        """Waits a little for the posts that are in line now."""
        with suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_CATCH_UP), self._posts_line:
                pass

    async def timelapse(
        self, table_id: int, game: str, scenes: Iterable[Scene[Any, Any]], alt: str, limit: int
    ) -> Picture | None:
        """`None` if it fails, or is not ready in time: a game's last post waits for it."""
        given_up = threading.Event()

        def frames() -> Iterator[Image.Image]:
            for scene in scenes:
                if given_up.is_set():
                    raise TimeoutError
                with self._artists_in_use:
                    frame = artist_for(game).frame(scene)
                yield frame

        if self._is_stuck:
            return None
        job = self._attempt(table_id, self._slow, lambda: timelapse(frames(), alt, limit))
        try:
            return await asyncio.wait_for(job, TIMEOUT)
        except TimeoutError:
            given_up.set()
            log.warning("game %d: its time-lapse was not ready in %d s", table_id, TIMEOUT)
            return None

    async def slowly(self, job: Callable[[], T]) -> T:
        """For reading photos and writing records. Errors reach the caller."""
        return await asyncio.get_running_loop().run_in_executor(self._slow, job)

    def close(self) -> None:
        for pool in (self._drawing, self._slow):
            pool.shutdown(wait=False, cancel_futures=True)

    @property
    def _is_stuck(self) -> bool:
        return self._overdue is not None and not self._overdue.done()

    async def _draw_in_line(
        self, line: asyncio.Lock, table_id: int, drawing: Callable[[], T]
    ) -> T | None:
        self.queued += 1
        try:
            async with line:
                return await self._draw(table_id, drawing)
        finally:
            self.queued -= 1

    async def _draw(self, table_id: int, drawing: Callable[[], T]) -> T | None:
        def locked() -> T:
            with self._artists_in_use:
                return drawing()

        async with self._easel:
            if self._is_stuck:
                return None
            job = asyncio.create_task(self._attempt(table_id, self._drawing, locked))
            await asyncio.wait([job], timeout=TIMEOUT)
            if job.done():
                return job.result()
            log.error("game %d: a picture is taking over %d s", table_id, TIMEOUT)
            self._overdue = job
            return None

    async def _attempt(
        self, table_id: int, pool: ThreadPoolExecutor, job: Callable[[], T]
    ) -> T | None:
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, job)
        except Exception:
            log.exception("game %d: a picture could not be drawn", table_id)
            return None
