"""The maps of puzzles. Everyone sees the same few, so each is drawn once for all who ask."""

import asyncio
from collections.abc import Hashable
from functools import partial

from cachetools import LRUCache

from bot.workers.pool import RenderPool
from engine import language
from engine.men.puzzles.attempt import Attempt
from rendering.men.puzzle import draw_attempt
from rendering.picture import Picture

MAPS_KEPT = 32


class PuzzleMaps:
    """The latest maps, and those that are being drawn."""

    def __init__(self, render_pool: RenderPool) -> None:
        self._render_pool = render_pool
        self._drawings = LRUCache[Hashable, asyncio.Task[Picture | None]](MAPS_KEPT)

    async def of(self, name: str, attempt: Attempt) -> Picture | None:
        """`name` tells the puzzle from all others. `None` if it could not be drawn this time."""
        key = name, attempt.moves, language.current.get()
        if key not in self._drawings:
            job = partial(draw_attempt, attempt.puzzle, attempt.typed)
            self._drawings[key] = asyncio.create_task(self._render_pool.draw(0, job))
        picture = await asyncio.shield(self._drawings[key])
        if picture is None:
            self._drawings.pop(key, None)
        return picture
