"""Finishes the deletions that a crash or a restore left undone, and tells channels of a restore."""

import asyncio
import logging

from bot.club import ladder
from bot.club.moderation import Moderation
from bot.content.erasing import Eraser
from bot.database.restoring import REPLACED, UNTOLD, carry_over_posts
from bot.party.gallery import Galleries
from bot.tables.service import Tables
from bot.tables.session import TableSession

log = logging.getLogger(__name__)

_TABLES_A_BATCH = 20
"""A crash in the middle tells at most this many twice."""


async def finish(service: Tables, eraser: Eraser) -> None:
    """Runs before anything is posted. The posts that it marks are redrawn once the bot is ready."""
    database = service.database
    untold = await database.fact(UNTOLD)
    if await database.fact(REPLACED):
        await asyncio.to_thread(carry_over_posts, database.path)
        await database.keep_fact(REPLACED, False)
    await eraser.replay(restored=untold is not None)
    if untold is None:
        return
    await Galleries(database).delete_again()
    await ladder.leave_again(database)
    await Moderation(service).bar_again()
    log.info("restored: %d tables to tell", len(untold))
    while untold:
        await service.edit_each(untold[:_TABLES_A_BATCH], _announce)
        await database.keep_fact(UNTOLD, untold := untold[_TABLES_A_BATCH:])
    await database.keep_fact(UNTOLD, None)
    await database.empty_log()


def _announce(session: TableSession) -> None:
    """Owes the channel a post with the board as it now is, and a new ping to whoever is due."""
    table = session.table
    session.note("restored" if table.is_open else "lost", None)
    if table.is_open and not table.has_started:
        table.shown, table.lobby_changed = None, True
    elif table.is_open:
        table.posted_step, table.tell_at = min(table.posted_step, table.step - 1), session.now
        for pending in (player.pending for player in table.players if player.pending):
            pending.owed, pending.started, pending.reminded = "first", None, None
