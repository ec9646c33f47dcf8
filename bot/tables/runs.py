"""Background work that is done for one table, or one channel, at a time."""

import asyncio
from collections.abc import Awaitable, Callable


class Runs:
    """Runs a job for each key in a task of its own. Asked again meanwhile, it runs once more."""

    def __init__(self, job: Callable[[int], Awaitable[None]], *, is_open: bool = True) -> None:
        self.tasks: dict[int, asyncio.Task[None]] = {}
        self.is_open = is_open
        self._job = job
        self._asked: set[int] = set()

    def ask(self, key: int) -> None:
        self._asked.add(key)
        if self.is_open and key not in self.tasks:
            self.tasks[key] = asyncio.create_task(self._run(key))

    async def wait(self, key: int, seconds: float | None) -> None:
        if task := self.tasks.get(key):
            await asyncio.wait([task], timeout=seconds)

    async def stop(self, seconds: float = 0) -> None:
        """Starts no more, and cancels those that have not ended after so long."""
        self.is_open = False
        if (tasks := [*self.tasks.values()]) and seconds:
            await asyncio.wait(tasks, timeout=seconds)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _run(self, key: int) -> None:
        try:
            while self.is_open and key in self._asked:
                self._asked.discard(key)
                await self._job(key)
        finally:
            del self.tasks[key]
