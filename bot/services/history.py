"""Gathers what a table's pictures need from the store, and has them drawn."""

from collections.abc import Sequence
from typing import Any

from bot.client import Monstertable
from bot.store import pictures, steps
from bot.tables.session import Sitting
from engine.protocol import Seat
from rendering.artists import scenes_by_round
from rendering.picture import Picture, Scene


async def events_of(bot: Monstertable, sitting: Sitting, first: int, last: int) -> list[Any]:
    if first > last:
        return []
    return await steps.events(bot.database, sitting.game, sitting.table.id, first, last)


async def scene_of(
    bot: Monstertable, sitting: Sitting, seat: Seat | None, events: Sequence[Any]
) -> Scene[Any, Any]:
    view = sitting.view(seat)
    stored = await pictures.load(bot.database, sitting.table.id, sitting.game.pictures(view))
    return Scene(view, events, sitting.names, stored)


async def timelapse_of(bot: Monstertable, sitting: Sitting, limit: int) -> Picture | None:
    table, game = sitting.table, sitting.game
    log = await steps.whole(bot.database, game, table.id)
    last = await scene_of(bot, sitting, None, ())
    scenes = scenes_by_round(game, log, sitting.names, last.pictures)
    alt = f"A time-lapse of this game of {game.title}, from start to finish."
    return await bot.studio.timelapse(table.id, game.key, scenes, alt, limit)
