"""Tables' documents, their timers, and who is named in them."""

import json
import sqlite3
from collections.abc import Mapping

from bot.store.database import Database, Writer
from bot.tables.model import Status, Table
from engine.errors import Refused
from engine.protocol import Json


async def insert(writer: Writer, table: Table) -> int:
    try:
        cursor = await writer.execute(
            "INSERT INTO tables (guild, channel, status, is_open, doc) VALUES (?, ?, ?, 1, '')",
            (table.guild, table.channel, table.status),
        )
    except sqlite3.IntegrityError:
        raise ChannelTaken from None
    return cursor.lastrowid or 0


class ChannelTaken(Refused):
    def __init__(self) -> None:
        super().__init__(
            "This channel already has a game. Open it with /hand, or close it with /table end. "
            "Another channel or a thread can hold a second one."
        )


async def update(writer: Writer, table: Table, doc: str, wake_at: float | None) -> None:
    await writer.execute(
        "UPDATE tables SET status = ?, is_open = ?, is_sending = ?, wake_at = ?, doc = ? "
        "WHERE id = ?",
        (table.status, table.is_open, table.is_sending, wake_at, doc, table.id),
    )


async def index_people(
    writer: Writer, table_id: int, people: Mapping[int, tuple[bool, Json | None]]
) -> None:
    """For each user named: whether they are seated, and how they fared."""
    await writer.execute("DELETE FROM mentions WHERE table_id = ?", (table_id,))
    rows = [
        (user, table_id, seated, standing and json.dumps(standing))
        for user, (seated, standing) in people.items()
    ]
    await writer.executemany("INSERT INTO mentions VALUES (?, ?, ?, ?)", rows)


async def load(database: Database, table_id: int) -> tuple[Table, float | None] | None:
    """The table, and when it is to be woken."""
    rows = await database.rows("SELECT doc, wake_at FROM tables WHERE id = ?", table_id)
    return (Table.model_validate_json(rows[0][0]), rows[0][1]) if rows else None


async def open_in(database: Database, channel: int) -> int | None:
    found: int | None = await database.value(
        "SELECT id FROM tables WHERE channel = ? AND is_open", channel
    )
    return found


async def last_finished_in(database: Database, channel: int) -> int | None:
    found: int | None = await database.value(
        "SELECT max(id) FROM tables WHERE channel = ? AND status = ?", channel, Status.FINISHED
    )
    return found


async def open_for(database: Database, user: int) -> list[int]:
    return await database.column(
        "SELECT id FROM mentions JOIN tables ON id = table_id "
        "WHERE user = ? AND seated AND is_open ORDER BY id",
        user,
    )


async def open_on(database: Database, guild: int) -> list[int]:
    return await database.column("SELECT id FROM tables WHERE guild = ? AND is_open", guild)


async def sending(database: Database) -> list[int]:
    return await database.column("SELECT id FROM tables WHERE is_sending")


async def blocked_on(database: Database, guild: int) -> list[int]:
    return await database.column(
        "SELECT id FROM tables WHERE guild = ? AND is_open "
        "AND iif(json_valid(doc), json_extract(doc, '$.trouble'), NULL) IS NOT NULL",
        guild,
    )


async def due(database: Database, now: float, most: int) -> list[int]:
    sql = "SELECT id FROM tables WHERE wake_at <= ? ORDER BY wake_at LIMIT ?"
    return await database.column(sql, now, most)


async def next_wake(database: Database) -> float | None:
    found: float | None = await database.value(
        "SELECT min(wake_at) FROM tables WHERE wake_at IS NOT NULL"
    )
    return found


async def postpone(database: Database, table_id: int, until: float) -> None:
    async with database.transaction() as writer:
        await writer.execute("UPDATE tables SET wake_at = ? WHERE id = ?", (until, table_id))
