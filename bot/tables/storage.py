"""Tables' documents, their timers, and who is named in them."""

import json
import sqlite3
from collections.abc import Mapping
from typing import NamedTuple

from bot.content.storage import rows_of
from bot.database.connection import Database, Writer
from bot.errors import ChannelTaken
from engine.protocol import Json

DOC = "iif(json_valid(doc), doc, '{}')"
"""A table's document for SQL's JSON functions, which fail a whole query on a damaged one."""
# The document may not be UTF-8.
_LOAD = f"SELECT CAST(doc AS BLOB), wake_at, {rows_of('table', '?1')} FROM tables WHERE id = ?1"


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
    await writer.execute("DELETE FROM table_users WHERE table_id = ?", (table_id,))
    rows = [
        (user, table_id, seated, standing and json.dumps(standing))
        for user, (seated, standing) in people.items()
    ]
    await writer.executemany("INSERT INTO table_users VALUES (?, ?, ?, ?)", rows)


async def load(database: Database, table_id: int) -> tuple[bytes, float | None, str] | None:
    """The table's document, when it is to be woken, and the rows of its content."""
    rows = await database.rows(_LOAD, table_id)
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
    sql = "SELECT table_id FROM open_table_users WHERE user = ? AND seated ORDER BY table_id"
    return await database.column(sql, user)


async def open_asking(database: Database, user: int) -> list[int]:
    return await database.column(
        "SELECT id FROM open_table_users CROSS JOIN tables ON id = table_id "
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
        "AND EXISTS (SELECT 1 FROM table_users WHERE user = ? AND table_id = id)",
        guild,
        user,
    )


async def naming(database: Database, user: int) -> list[int]:
    return await database.column("SELECT table_id FROM table_users WHERE user = ?", user)


async def named_at(database: Database, table_id: int) -> list[int]:
    return await database.column("SELECT user FROM table_users WHERE table_id = ?", table_id)


async def people_on(database: Database, guild: int) -> list[int]:
    sql = "SELECT DISTINCT user FROM tables JOIN table_users ON id = table_id WHERE guild = ?"
    return await database.column(sql, guild)


async def servers_of(database: Database, user: int) -> list[int]:
    sql = "SELECT DISTINCT guild FROM table_users JOIN tables ON id = table_id WHERE user = ?"
    return await database.column(sql, user)


async def all_on(database: Database, guild: int) -> list[int]:
    return await database.column("SELECT id FROM tables WHERE guild = ?", guild)


async def hosts_in(database: Database, channel: int) -> list[tuple[int, int | None]]:
    """Each of a channel's tables, with its host."""
    sql = f"SELECT id, json_extract({DOC}, '$.host') FROM tables WHERE channel = ?"
    return await database.rows(sql, channel)


async def latest_in(database: Database, channel: int, before: int, user: int | None) -> int | None:
    """A channel's latest table below an id; with a user, one in which they had a part."""
    found: int | None = await database.value(
        "SELECT max(id) FROM tables WHERE channel = ?1 AND id < ?2 AND (?3 IS NULL "
        "OR EXISTS (SELECT 1 FROM table_users WHERE user = ?3 AND table_id = id) "
        "OR EXISTS (SELECT 1 FROM uses JOIN content ON content.id = uses.content "
        "WHERE holder = 'table:' || tables.id AND owner = ?3 AND NOT erased))",
        channel,
        before,
        user,
    )
    return found


async def unsettled_on(database: Database, guild: int) -> list[int]:
    """A server's tables that have anything left to do, or would have if they were not suspended."""
    return await database.column(
        "SELECT id FROM tables WHERE guild = ? AND (is_open OR wake_at IS NOT NULL "
        f"OR json_extract({DOC}, '$.shelved_at') IS NOT NULL)",
        guild,
    )


async def closed_before(database: Database, moment: float) -> list[int]:
    """The lobbies that never started, and have nothing left to post."""
    return await database.survey(
        "SELECT id FROM tables WHERE status = 'closed' AND wake_at IS NULL "
        f"AND json_extract({DOC}, '$.active_at') < ?",
        moment,
    )


async def delete(writer: Writer, table_id: int) -> None:
    await writer.execute("DELETE FROM tables WHERE id = ?", (table_id,))
