"""The first start after a restore: deletions are made again, and each channel is told."""

import logging

from bot.club import ladder
from bot.club.moderation import Moderation
from bot.content import deleting, deletions, erasing
from bot.content.forgetting import forget_at_tables
from bot.database import metadata
from bot.database.restoring import UNTOLD
from bot.party import gallery_erasing
from bot.tables.service import Tables
from bot.tables.session import TableSession

log = logging.getLogger(__name__)

_TABLES_A_BATCH = 20
"""A crash in the middle tells at most this many twice."""


async def finish(service: Tables) -> None:
    """Does nothing unless a restore is unfinished. The daily job then clears the posts."""
    database = service.database
    untold = await metadata.get(database, UNTOLD)
    if untold is None:
        return
    await deleting.blank_pictures(database, await deletions.pictures_back(database))
    await erasing.erase_again(service)
    await gallery_erasing.erase_again(database)
    await ladder.leave_again(database)
    await Moderation(service).bar_again()
    people = await deletions.people_back(database)
    for user in people:
        await deleting.erase_person(database, user)
    for table_id in await deleting.tables_taking_down(database):
        await deleting.drop_erased_pictures(database, table_id)
    for user in people:
        await forget_at_tables(service, user)
    await deletions.note_all_obeyed(database)
    log.info("restored: %d people forgotten again, %d tables to tell", len(people), len(untold))
    while untold:
        await service.edit_each(untold[:_TABLES_A_BATCH], _announce)
        await metadata.put(database, UNTOLD, untold := untold[_TABLES_A_BATCH:])
    await metadata.put(database, UNTOLD, None)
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
