"""Gathers what a table's pictures need from the store, and has them drawn."""

from collections.abc import Sequence
from typing import Any

from bot.client import Monstertable
from bot.store import pictures, steps
from bot.tables.session import TableSession
from engine.protocol import Seat
from rendering.artists import scenes_by_round
from rendering.picture import Picture, Scene


async def events_of(bot: Monstertable, session: TableSession, first: int, last: int) -> list[Any]:
    if first > last:
        return []
    return await steps.events(bot.database, session.game, session.table.id, first, last)


async def scene_of(
    bot: Monstertable, session: TableSession, seat: Seat | None, events: Sequence[Any]
) -> Scene[Any, Any]:
    view = session.view(seat)
    stored = await pictures.load(bot.database, session.table.id, session.game.pictures(view))
    return Scene(view, events, session.names, stored)


async def timelapse_of(bot: Monstertable, session: TableSession, limit: int) -> Picture | None:
    table, game = session.table, session.game
    log = await steps.whole(bot.database, game, table.id)
    last = await scene_of(bot, session, None, ())
    scenes = scenes_by_round(game, log, session.names, last.pictures)
    alt = f"A time-lapse of this game of {game.title}, from start to finish."
    return await bot.render_pool.timelapse(table.id, game.key, scenes, alt, limit)
