"""Each server's log of reports and of what was taken down."""

from typing import Literal, NamedTuple, TypeAlias

from bot.database.connection import Database, Writer

Act: TypeAlias = Literal["report", "words", "picture", "unseat", "erase", "bar", "lift"]


class LogEntry(NamedTuple):
    """What `actor` did, to whom and where. It never holds words that were taken down."""

    at: float
    act: Act
    actor: int | None
    subject: int | None = None
    channel: int | None = None
    message: int | None = None
    detail: str = ""
    """A report's reason, or the kind of words."""


async def add(writer: Writer, guild: int, entry: LogEntry) -> None:
    sql = "INSERT INTO moderation_log VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)"
    await writer.execute(sql, (guild, *entry))


async def page(database: Database, guild: int, skip: int, most: int) -> list[LogEntry]:
    """Newest first."""
    sql = "FROM moderation_log WHERE guild = ? ORDER BY id DESC LIMIT ? OFFSET ?"
    rows = await database.rows(f"SELECT {', '.join(LogEntry._fields)} {sql}", guild, most, skip)
    return [LogEntry(*row) for row in rows]
