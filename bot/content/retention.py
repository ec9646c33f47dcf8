"""Deletes what has outlived its use: daily, and when a server's grace runs out.

Large things go one to a transaction, so that no move waits long behind their wiping.
"""

from bot.content import deletions, personal_rows
from bot.content.model import table_holder
from bot.database.connection import Database
from bot.durations import DAY, WEEK
from bot.party import gallery
from bot.tables.storage import DOC

LOG_KEPT = 90 * DAY
CLOSED_LOBBY_KEPT = WEEK
COPIES_KEPT = WEEK
"""After a game's end. Its album is then drawn from the originals, which is only slower."""
EXPORT_KEPT = WEEK
"""After it was drawn. One is many times the size of its game."""

_IS_OLD = f"json_extract({DOC}, '$.active_at') < ?"
_UNSTARTED = (
    f"SELECT id FROM tables WHERE status = 'closed' AND wake_at IS NULL AND {_IS_OLD} "
    "AND NOT EXISTS (SELECT 1 FROM uses JOIN content ON content.id = uses.content "
    "WHERE holder = 'table:' || tables.id AND public AND NOT erased AND kind = 'picture')"
)
"""Lobbies with nothing left to post. A picture that a post shows is kept, to be taken down."""
_LIST_POSTS_BY_OWNER = (
    "INSERT OR IGNORE INTO post_people SELECT message, owner FROM posts JOIN uses "
    "USING (holder) JOIN content ON id = uses.content WHERE holder = ? AND instr(shows, id)"
)
"""So that /forget-me still finds the posts that outlive their table."""
_WITH_COPIES = (
    "SELECT id FROM tables WHERE id IN (SELECT DISTINCT table_id FROM picture_copies) "
    f"AND NOT is_open AND {_IS_OLD}"
)
_EXPORTS = "SELECT id FROM exports WHERE begun_at < ?"
_MEMBERS = (
    "(SELECT user, guild FROM tables JOIN table_users ON id = table_id "
    "UNION ALL SELECT owner, guild FROM gallery)"
)
"""A person counts as in each server where a table names them, or where they made a monster."""


async def delete_expired(database: Database, now: float) -> None:
    for table_id in await database.survey(_UNSTARTED, now - CLOSED_LOBBY_KEPT):
        async with database.transaction() as writer:
            await writer.execute(_LIST_POSTS_BY_OWNER, (table_holder(table_id),))
            await writer.execute("DELETE FROM tables WHERE id = ?", (table_id,))
    await database.write("DELETE FROM moderation_log WHERE at < ?", now - LOG_KEPT)
    await gallery.delete_old_drafts(database, now)
    for table_id in await database.survey(_WITH_COPIES, now - COPIES_KEPT):
        await database.write("DELETE FROM picture_copies WHERE table_id = ?", table_id)
    for id_ in await database.survey(_EXPORTS, now - EXPORT_KEPT):
        await database.write("DELETE FROM exports WHERE id = ?", id_)


async def delete_server(database: Database, guild: int) -> None:
    """All of a server's rows go, with the settings and galleries of those who have no other."""
    await deletions.strike_bars(database, guild)
    for user in set(await database.column(f"SELECT user FROM {_MEMBERS} WHERE guild = ?", guild)):
        theirs = await database.column(f"SELECT guild FROM {_MEMBERS} WHERE user = ?", user)
        other = max({*theirs} - {guild}, default=None)
        async with database.transaction() as writer:
            await gallery.move(writer, user, guild, other)
            if other is None:
                await writer.execute("DELETE FROM people WHERE user = ?", (user,))
    for table_id in await database.column("SELECT id FROM tables WHERE guild = ?", guild):
        await database.write("DELETE FROM tables WHERE id = ?", table_id)
    async with database.transaction() as writer:
        await personal_rows.delete_server(writer, guild)
    await database.empty_log()
