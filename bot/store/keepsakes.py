"""Finished games' time-lapses and albums. Triggers delete one when what it shows changes."""

from bot.store.database import Database
from rendering.picture import Picture


async def load(database: Database, table_id: int, kind: str, limit: int) -> Picture | None:
    """The kept one, if it has at most `limit` bytes."""
    sql = "SELECT data, filename, alt FROM keepsakes WHERE table_id = ? AND kind = ?"
    rows = await database.rows(f"{sql} AND length(data) <= ?", table_id, kind, limit)
    return Picture(*rows[0]) if rows else None


async def reserve(database: Database, table_id: int, kind: str, now: float) -> int | None:
    """Makes an empty row for one that is about to be drawn. `None` if the table has gone."""
    async with database.transaction() as writer:
        rows = await writer.execute_fetchall(
            "REPLACE INTO keepsakes (table_id, kind, begun_at) "
            "SELECT id, ?, ? FROM tables WHERE id = ? RETURNING id",
            (kind, now, table_id),
        )
    return next((row[0] for row in rows), None)


async def fill(database: Database, reserved: int, drawn: Picture) -> None:
    """Does nothing if the row has been deleted meanwhile."""
    async with database.transaction() as writer:
        sql = "UPDATE keepsakes SET filename = ?, alt = ?, data = ? WHERE id = ?"
        await writer.execute(sql, (drawn.filename, drawn.alt, drawn.data, reserved))


async def stands(database: Database, reserved: int) -> bool:
    """Whether nothing that it shows has changed since it was reserved."""
    return bool(await database.value("SELECT 1 FROM keepsakes WHERE id = ?", reserved))


async def drop_older(database: Database, moment: float) -> None:
    """One to a write, so that no move waits long behind their wiping."""
    for old in await database.survey("SELECT id FROM keepsakes WHERE begun_at < ?", moment):
        async with database.transaction() as writer:
            await writer.execute("DELETE FROM keepsakes WHERE id = ?", (old,))
