"""Deleting: a person, a picture, a server, and whatever is no longer needed."""

from bot.durations import DAY, WEEK
from bot.store import metadata
from bot.store.database import Database
from bot.store.pictures import UNSHOWN, UNUSED, StoredPicture

CLOSED_LOBBY_KEPT = WEEK
"""Its monsters are in their makers' galleries, and may be wanted for the next lobby."""
UNUSED_PICTURE_KEPT = DAY
_STRAYS = "stray bytes"
_BLANK = "UPDATE pictures SET data = x'' WHERE owner = ?"
_ORPHANED = "picture NOT IN (SELECT id FROM pictures)"


async def tables_naming(database: Database, user: int) -> list[int]:
    return await database.column("SELECT table_id FROM mentions WHERE user = ?", user)


async def erase_person(database: Database, user: int) -> list[int]:
    """Everything of theirs outside tables' documents and logs. Returns their pictures' tables."""
    async with database.transaction() as writer:
        await writer.execute("DELETE FROM people WHERE user = ?", (user,))
        rows = await writer.execute_fetchall(f"{_BLANK} RETURNING table_id", (user,))
    return sorted({table_id for (table_id,) in rows})


async def erase_picture(database: Database, upload: StoredPicture, guild: int | None) -> list[int]:
    """It goes with its copies in that server, or with `None` in all. Returns their tables.

    So do the owner's earlier pictures there that were never posted: it was made from those.
    """
    same = "data = (SELECT data FROM pictures WHERE id = ?)"
    within = "table_id IN (SELECT id FROM tables WHERE guild = coalesce(?, guild))"
    async with database.transaction() as writer:
        rows = await writer.execute_fetchall(
            f"{_BLANK} AND {same} AND {within} RETURNING table_id", (upload.owner, upload.id, guild)
        )
        await writer.execute(
            f"{_BLANK} AND {UNSHOWN} AND EXISTS (SELECT 1 FROM pictures AS made "
            "WHERE (made.owner, made.table_id) = (pictures.owner, pictures.table_id) "
            "AND made.rowid > pictures.rowid AND length(made.data) = 0)",
            (upload.owner,),
        )
    return sorted({table_id for (table_id,) in rows})


async def tables_taking_down(database: Database) -> list[int]:
    return await database.column(
        "SELECT table_id FROM pictures WHERE length(data) = 0 "
        f"UNION SELECT table_id FROM showings WHERE {_ORPHANED}",
    )


async def drop_erased_pictures(database: Database, table_id: int) -> None:
    async with database.transaction() as writer:
        sql = "DELETE FROM pictures WHERE table_id = ? AND length(data) = 0"
        await writer.execute(sql, (table_id,))


async def posts_to_clear(database: Database, table_id: int) -> list[tuple[int, int, int]]:
    """The server, channel and message of each post that shows a dropped picture, newest first."""
    return await database.rows(
        "SELECT DISTINCT guild, channel, message FROM showings JOIN tables ON id = table_id "
        f"WHERE table_id = ? AND {_ORPHANED} ORDER BY message DESC",
        table_id,
    )


async def note_cleared(database: Database, table_id: int, message: int) -> None:
    async with database.transaction() as writer:
        sql = "DELETE FROM showings WHERE table_id = ? AND message = ? AND " + _ORPHANED
        await writer.execute(sql, (table_id, message))


async def servers(database: Database) -> list[int]:
    return await database.column("SELECT guild FROM tables UNION SELECT guild FROM departures")


async def departed_at(database: Database, guild: int) -> float | None:
    since: float | None = await database.value(
        "SELECT since FROM departures WHERE guild = ?", guild
    )
    return since


async def note_departure(database: Database, guild: int, since: float | None) -> None:
    """`None` means that the bot is back."""
    async with database.transaction() as writer:
        await writer.execute("DELETE FROM departures WHERE guild = ?", (guild,))
        if since is not None:
            await writer.execute("INSERT INTO departures VALUES (?, ?)", (guild, since))


async def unsettled_on(database: Database, guild: int) -> list[int]:
    """A server's tables that have anything left to do, or would have if they were not suspended."""
    return await database.column(
        "SELECT id FROM tables WHERE guild = ? AND (is_open OR wake_at IS NOT NULL "
        "OR json_extract(doc, '$.shelved_at') IS NOT NULL)",
        guild,
    )


async def erase_server(database: Database, guild: int) -> None:
    """Its tables go with all that hangs on them, and so do people who play nowhere else."""
    named = "SELECT user FROM mentions JOIN tables ON id = table_id WHERE guild {} ?1"
    only_there = f"{named.format('=')} EXCEPT {named.format('!=')}"
    async with database.transaction() as writer:
        await writer.execute(f"DELETE FROM people WHERE user IN ({only_there})", (guild,))
        await writer.execute("DELETE FROM tables WHERE guild = ?", (guild,))
        await writer.execute("DELETE FROM departures WHERE guild = ?", (guild,))
    await scrub(database)


async def erase_leftovers(database: Database, now: float) -> None:
    """Closed lobbies and unused pictures. What a post still shows is kept, to be taken down."""
    async with database.transaction() as writer:
        await writer.execute(
            "DELETE FROM tables WHERE status = 'closed' AND wake_at IS NULL "
            "AND json_extract(doc, '$.active_at') < ? "
            "AND id NOT IN (SELECT table_id FROM showings)",
            (now - CLOSED_LOBBY_KEPT,),
        )
        await writer.execute(
            f"DELETE FROM pictures WHERE {UNUSED} AND added_at < ?",
            (now - UNUSED_PICTURE_KEPT,),
        )


async def scrub(database: Database) -> None:
    """Clears away the bytes of what was just deleted. Strays wait for `rebuild_if_due`."""
    await database.scrub()
    await metadata.put(database, _STRAYS, True)


async def rebuild_if_due(database: Database) -> None:
    """Writing waits while the whole file is copied, so this is done at most once a day."""
    if await metadata.get(database, _STRAYS) and await database.scrub(rebuild=True):
        await metadata.put(database, _STRAYS, False)
