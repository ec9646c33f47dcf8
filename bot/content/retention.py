"""The daily job that deletes whatever is no longer needed."""

from __future__ import annotations

import logging
from typing import TYPE_CHECKING

from bot import wall_clock
from bot.content import deleting, takedown
from bot.tables import damage

if TYPE_CHECKING:
    from bot.client import Monstertable

log = logging.getLogger(__name__)


async def run(bot: Monstertable) -> None:
    """Deletes departed servers, closed lobbies and unused pictures, and finishes take-downs.

    It first opens each table whose document is plainly damaged, which sets it aside.
    """
    await bot.tables.edit_each(await damage.malformed(bot.database), lambda _: None)
    await bot.departures.review_all()
    await deleting.erase_leftovers(bot.database, wall_clock.now())
    await takedown.finish(bot)
    if not await bot.database.empty_log():
        log.warning("stray bytes of deleted data stay in the database until tomorrow")
    log.info("the daily deleting is done")
