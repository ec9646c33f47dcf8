"""Servers' settings, a document each."""

from bot.store.database import Database, Writer


async def load(database: Database, guild: int) -> str | None:
    doc: str | None = await database.value("SELECT doc FROM servers WHERE guild = ?", guild)
    return doc


async def of_table(database: Database, table_id: int) -> int | None:
    """The server that a table is in."""
    guild: int | None = await database.value("SELECT guild FROM tables WHERE id = ?", table_id)
    return guild


async def save(writer: Writer, guild: int, doc: str) -> None:
    await writer.execute("REPLACE INTO servers VALUES (?, ?)", (guild, doc))
