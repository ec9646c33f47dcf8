"""The daily job that deletes whatever is no longer needed."""

from __future__ import annotations

import logging
from typing import TYPE_CHECKING

from bot import wall_clock
from bot.privacy import takedown
from bot.store import forgetting, set_aside

if TYPE_CHECKING:
    from bot.client import Monstertable

log = logging.getLogger(__name__)


async def run(bot: Monstertable) -> None:
    """Deletes departed servers, closed lobbies and unused pictures, and finishes take-downs.

    It first opens each table whose document is plainly damaged, which sets it aside.
    """
    await bot.tables.edit_each(await set_aside.malformed(bot.database), lambda _: None)
    await bot.departures.review_all()
    await forgetting.erase_leftovers(bot.database, wall_clock.now())
    await takedown.finish(bot)
    if not await bot.database.wipe_gaps():
        log.warning("stray bytes of deleted data stay in the database until tomorrow")
    log.info("the daily deleting is done")
