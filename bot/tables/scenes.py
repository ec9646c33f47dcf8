"""Gathers all that an artist needs to draw a table, and has a post's pictures drawn."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from bot.content import picture_copies, storage
from bot.database.connection import Database
from bot.errors import NotSaved
from bot.tables.session import TableSession
from bot.workers.pool import RenderPool
from engine.protocol import Seat
from rendering.artists import artist_for
from rendering.picture import Copies, Illustration, Picture, Scene, UsesCopies, make_copies

ANIMATIONS_WAIT = 2
"""The most seconds that a post waits for its animations."""
MOST_ANIMATIONS = 2
QUIET_POSTS = 3
"""With more on their way, none is animated: a cartoon takes as long as ten stills."""


class Scenes:
    def __init__(self, database: Database, pool: RenderPool, posts: Callable[[], int]) -> None:
        """`posts` counts those that are on their way."""
        self._database, self._pool, self._posts = database, pool, posts

    async def of(
        self, session: TableSession, seat: Seat | None, events: Sequence[Any]
    ) -> Scene[Any, Any]:
        """The table as a seat, or an onlooker, sees it."""
        view = session.view(seat)
        artist, spoilers = artist_for(session.game.key), session.content.spoilers
        if isinstance(artist, UsesCopies):
            await self.make_copies(session.table.id, artist.copies(view))
            if not session.game.result(session.state):  # The closing picture may show anything.
                spoilers &= artist.on_show(view)
        pictures = self.pictures(session.table.id)
        names, computers = session.captions, session.computer_seats
        return Scene(view, events, names, pictures, spoiler=bool(spoilers), computers=computers)

    async def draw_for_post(
        self, table_id: int, wanted: Sequence[Illustration]
    ) -> list[Picture | None]:
        """Draws the stills, and then animates the latest for as long as nothing else waits."""
        pictures = [await self._pool.draw_for_post(table_id, one.still) for one in wanted]
        moving = [(i, one.moving) for i, one in enumerate(wanted) if one.moving and pictures[i]]
        with suppress(TimeoutError):
            async with asyncio.timeout(ANIMATIONS_WAIT):
                for i, drawing in reversed(moving[-MOST_ANIMATIONS:]):
                    if not self._pool.is_behind and self._posts() <= QUIET_POSTS:
                        # Shielded, as a worker whose job is cancelled has to be replaced.
                        drawn = await asyncio.shield(self._pool.draw_for_post(table_id, drawing))
                        pictures[i] = drawn or pictures[i]
        return pictures

    def pictures(self, table_id: int) -> Mapping[str, bytes]:
        """A table's pictures and their copies, for an artist to read as it draws."""
        return picture_copies.TablePictures(self._database.path, table_id)

    async def make_copies(self, table_id: int, wanted: Sequence[Copies]) -> None:
        """Makes those that are missing. If that fails, artists draw from the originals."""
        if not wanted:
            return
        stored = await picture_copies.keys(self._database, table_id)
        missing = [copies for copies in wanted if copies.key not in stored]
        sources = [copies.picture for copies in missing if copies.picture]
        originals = await storage.pictures(self._database, sources)
        missing = [it for it in missing if not it.picture or it.picture in originals]
        if missing and (
            made := await self._pool.draw(table_id, partial(make_copies, missing, originals))
        ):
            with suppress(NotSaved):
                await picture_copies.add(self._database, table_id, made)
