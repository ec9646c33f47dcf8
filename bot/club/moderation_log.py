"""Each server's log of reports and of what was taken down."""

from typing import Literal, NamedTuple, TypeAlias

from bot.database.connection import Database, Writer
from bot.durations import DAY

LOG_KEPT = 90 * DAY
Act: TypeAlias = Literal["report", "words", "picture", "unseat", "erase", "bar", "lift"]
_ENTRIES = "SELECT at, act, actor, subject, channel, message, detail FROM moderation_log"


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
    sql = f"{_ENTRIES} WHERE guild = ? ORDER BY id DESC LIMIT ? OFFSET ?"
    return [LogEntry(*row) for row in await database.rows(sql, guild, most, skip)]


async def reports_by(database: Database, guild: int, user: int) -> list[LogEntry]:
    sql = f"{_ENTRIES} WHERE actor = ? AND +guild = ? AND act = 'report'"
    return [LogEntry(*row) for row in await database.rows(sql, user, guild)]


async def forget_person(writer: Writer, user: int) -> None:
    """Takes a person, and the reasons that they gave, out of every log. A bar on them stays."""
    await writer.execute(
        "UPDATE moderation_log SET actor = NULL, detail = iif(act = 'report', '', detail) "
        "WHERE actor = ?",
        (user,),
    )
    await writer.execute("UPDATE moderation_log SET subject = NULL WHERE subject = ?", (user,))


async def erase_old_entries(database: Database, now: float) -> None:
    await database.write("DELETE FROM moderation_log WHERE at < ?", now - LOG_KEPT)
