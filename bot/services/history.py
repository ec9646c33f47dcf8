"""What has happened at tables: events, scenes, time-lapses and records."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from bot.client import Monstertable
from bot.services import picture_copies
from bot.store import steps
from bot.tables.session import TableSession
from engine.protocol import AnyGame, Seat
from engine.record import Step, write_record
from rendering.artists import artist_for, draw_timelapse
from rendering.picture import Picture, Scene, UsesCopies

T = TypeVar("T")
log = logging.getLogger(__name__)


async def events_of(bot: Monstertable, session: TableSession, first: int, last: int) -> list[Any]:
    """The events of the steps from `first` to `last`, both included."""
    if first > last:
        return []
    return await steps.events(bot.database, session.game, session.table.id, first, last)


async def scene_of(
    bot: Monstertable, session: TableSession, seat: Seat | None, events: Sequence[Any]
) -> Scene[Any, Any]:
    """All that it takes to draw the table as a seat, or an onlooker, sees it."""
    view = session.view(seat)
    if isinstance(artist := artist_for(session.game.key), UsesCopies):
        await picture_copies.prepare(bot, session.table.id, artist.copies(view))
    return Scene(view, events, session.names, picture_copies.pictures_of(bot, session.table.id))


async def timelapse_of(bot: Monstertable, session: TableSession, limit: int) -> Picture | None:
    """The whole game as an animation of at most `limit` bytes, if that can be drawn."""
    try:
        return await keepsake_of(bot, session.table.id, "time-lapse", draw_timelapse, limit)
    except Exception:
        log.exception("game %d: its time-lapse could not be drawn", session.table.id)
        return None


async def keepsake_of(
    bot: Monstertable,
    table_id: int,
    kind: str,
    drawing: Callable[[AnyGame, Sequence[Step], Scene[Any, Any], int], Picture],
    limit: int,
) -> Picture:
    """What `drawing` makes of a finished game's rounds and last scene. It is drawn only once."""

    async def draw(session: TableSession, room: int) -> Picture:
        # Not `scene_of`: making a whole party's missing copies would hold up turns' pictures.
        pictures = picture_copies.pictures_of(bot, table_id)
        last: Scene[Any, Any] = Scene(session.view(None), (), session.names, pictures)
        rounds = await rounds_of(bot, session)
        return await bot.render_pool.last_of_all(partial(drawing, session.game, rounds, last, room))

    return await bot.keepsakes.get(table_id, kind, limit, draw)


async def round_ends(bot: Monstertable, session: TableSession) -> list[int]:
    """The opening, then the step that closed each round."""
    return await steps.round_ends(bot.database, session.table.id)


async def read_log(
    bot: Monstertable, session: TableSession, reader: Callable[[Sequence[Step]], T]
) -> T:
    """What `reader` makes of all the game's steps. Unpacking them is slow, so play goes on."""
    played = await steps.whole(bot.database, session.game, session.table.id)
    return await asyncio.to_thread(reader, played)


async def rounds_of(bot: Monstertable, session: TableSession) -> Sequence[Step]:
    """The steps of `round_ends`, each with all the events since the one before."""
    return await steps.rounds(bot.database, session.game, session.table.id)


async def record_of(bot: Monstertable, session: TableSession) -> bytes:
    """The game's record, as `monstertable replay` reads it."""
    return (await read_log(bot, session, partial(write_record, session.game))).encode()
