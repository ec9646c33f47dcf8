"""Tables whose stored data is damaged."""

from typing import NamedTuple

from bot.store.database import Database, Writer


class Place(NamedTuple):
    """What the columns beside a table's document say of it."""

    guild: int
    channel: int
    is_open: bool


async def malformed(database: Database) -> list[int]:
    """The tables whose documents are not even JSON."""
    return await database.survey("SELECT id FROM tables WHERE NOT json_valid(doc)")


async def keep(writer: Writer, table_id: int) -> Place:
    """Copies the document aside. Its people are unseated, but can still be found to forget."""
    await writer.execute(
        "INSERT OR IGNORE INTO set_aside SELECT id, status, doc FROM tables WHERE id = ?",
        (table_id,),
    )
    await writer.execute(
        "UPDATE mentions SET seated = 0, standing = NULL WHERE table_id = ?", (table_id,)
    )
    await writer.execute("DELETE FROM finished WHERE table_id = ?", (table_id,))
    sql = "SELECT guild, channel, is_open FROM tables WHERE id = ?"
    (row,) = await writer.execute_fetchall(sql, (table_id,))
    return Place(*row)


async def erase_naming(database: Database, user: int) -> None:
    """Deletes what was set aside of a person's games, whole: their part cannot be picked out."""
    sql = "SELECT table_id FROM set_aside JOIN mentions USING (table_id) WHERE user = ?"
    for table_id in await database.column(sql, user):
        async with database.transaction() as writer:
            for rows in ("steps", "mentions", "set_aside"):
                await writer.execute(f"DELETE FROM {rows} WHERE table_id = ?", (table_id,))
