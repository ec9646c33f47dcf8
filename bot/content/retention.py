"""Deletes what has outlived its use: daily, and when a server's grace runs out."""

from bot.club import moderation_log
from bot.content import deletions, personal_rows, picture_copies
from bot.content.model import table_holder
from bot.database.connection import Database
from bot.durations import WEEK
from bot.party import gallery
from bot.people import storage as people
from bot.posting import post_list
from bot.tables import exports, storage

CLOSED_LOBBY_KEPT = WEEK
COPIES_KEPT = WEEK
"""After a game's end. Its album is then drawn from the originals, which is only slower."""
EXPORT_KEPT = WEEK
"""After it was drawn. One is many times the size of its game."""


async def delete_expired(database: Database, now: float) -> None:
    for table_id in await storage.closed_before(database, now - CLOSED_LOBBY_KEPT):
        # A picture that a post shows is kept, so that it can be taken down.
        if not await post_list.shows_pictures(database, holder := table_holder(table_id)):
            async with database.transaction() as writer:
                await post_list.outlive_holder(writer, holder)
                await storage.delete(writer, table_id)
    await moderation_log.erase_old_entries(database, now)
    await gallery.delete_old_drafts(database, now)
    await picture_copies.drop_older(database, now - COPIES_KEPT)
    await exports.drop_older(database, now - EXPORT_KEPT)


async def delete_server(database: Database, guild: int) -> None:
    """All of a server's rows go, with the settings and galleries of those who have no other."""
    await deletions.strike_bars(database, guild)
    for user in {*await storage.people_on(database, guild), *await gallery.owners(database, guild)}:
        others = {*await storage.servers_of(database, user), *await gallery.servers(database, user)}
        other = max(others - {guild}, default=None)
        async with database.transaction() as writer:
            await gallery.move(writer, user, guild, other)
            if other is None:
                await people.delete(writer, user)
    for table_id in await storage.all_on(database, guild):  # Singly, so that no move waits long.
        async with database.transaction() as writer:
            await storage.delete(writer, table_id)
    async with database.transaction() as writer:
        await personal_rows.delete_server(writer, guild)
    await database.empty_log()
