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


async def open_naming(database: Database, guild: int, user: int) -> list[int]:
    """A server's open tables that name a person, seated or not."""
    return await database.column(
        "SELECT id FROM tables WHERE guild = ? AND is_open "
        "AND EXISTS (SELECT 1 FROM mentions WHERE user = ? AND table_id = id)",
        guild,
        user,
    )
