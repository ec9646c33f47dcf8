"""Tables' documents, their timers, and who is named in them."""

import json
import sqlite3
from collections.abc import Mapping
from typing import NamedTuple

from bot.database.connection import Database, Writer
from bot.errors import ChannelTaken
from engine.protocol import Json

DOC = "iif(json_valid(doc), doc, '{}')"
"""A table's document for SQL's JSON functions, which fail a whole query on a damaged one."""


class Row(NamedTuple):
    """A table's document, and the columns that serve look-ups."""

    status: str
    is_open: bool
    is_sending: bool
    wake_at: float | None
    doc: str


async def insert(writer: Writer, guild: int, channel: int) -> int:
    """Takes the channel for a new table, and returns its id. `update` must follow."""
    sql = "INSERT INTO tables (guild, channel, status, is_open, doc) VALUES (?, ?, '', 1, '')"
    try:
        cursor = await writer.execute(sql, (guild, channel))
    except sqlite3.IntegrityError:
        raise ChannelTaken from None
    return cursor.lastrowid or 0


async def update(writer: Writer, table_id: int, row: Row) -> None:
    await writer.execute(
        "UPDATE tables SET status = ?, is_open = ?, is_sending = ?, wake_at = ?, doc = ? "
        "WHERE id = ?",
        (*row, table_id),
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


async def load(database: Database, table_id: int) -> tuple[bytes, float | None] | None:
    """The table's document, and when it is to be woken."""
    sql = "SELECT CAST(doc AS BLOB), wake_at FROM tables WHERE id = ?"  # It may not be UTF-8.
    rows = await database.rows(sql, table_id)
    return rows[0] if rows else None


async def open_in(database: Database, channel: int) -> int | None:
    found: int | None = await database.value(
        "SELECT id FROM tables WHERE channel = ? AND is_open", channel
    )
    return found


async def last_finished_in(database: Database, channel: int) -> int | None:
    found: int | None = await database.value(
        "SELECT max(id) FROM tables WHERE channel = ? AND status = 'finished'", channel
    )
    return found


async def last_started_in(database: Database, channel: int, game: str) -> int | None:
    found: int | None = await database.value(
        "SELECT max(id) FROM tables WHERE channel = ? AND status != 'closed' "
        "AND iif(json_valid(doc), json_extract(doc, '$.game'), NULL) = ? "
        "AND EXISTS (SELECT 1 FROM steps WHERE table_id = id)",
        channel,
        game,
    )
    return found


async def open_for(database: Database, user: int) -> list[int]:
    sql = "SELECT table_id FROM open_mentions WHERE user = ? AND seated ORDER BY table_id"
    return await database.column(sql, user)


async def open_asking(database: Database, user: int) -> list[int]:
    return await database.column(
        "SELECT id FROM open_mentions CROSS JOIN tables ON id = table_id "
        "WHERE user = ? AND NOT seated",
        user,
    )


async def open_places(database: Database, guild: int) -> list[tuple[int, int]]:
    return await database.rows(
        "SELECT id, channel FROM tables WHERE guild = ? AND is_open = 1 "
        "ORDER BY status != 'lobby', id DESC",
        guild,
    )


async def open_on(database: Database, guild: int) -> list[int]:
    return await database.column("SELECT id FROM tables WHERE guild = ? AND is_open = 1", guild)


async def sending(database: Database) -> list[int]:
    return await database.column("SELECT id FROM tables WHERE is_sending")


async def blocked_on(database: Database, guild: int) -> list[int]:
    return await database.column(
        "SELECT id FROM tables WHERE guild = ? AND is_open = 1 "
        f"AND json_extract({DOC}, '$.trouble') IS NOT NULL",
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


async def open_naming(database: Database, guild: int, user: int) -> list[int]:
    """A server's open tables that name a person, seated or not."""
    return await database.column(
        "SELECT id FROM tables WHERE guild = ? AND is_open "
        "AND EXISTS (SELECT 1 FROM mentions WHERE user = ? AND table_id = id)",
        guild,
        user,
    )
