"""Tables' documents, their timers, and who is named in them."""

import sqlite3
from collections.abc import Mapping
from typing import cast

from bot.content.storage import rows_of
from bot.database.connection import Database, Writer
from bot.errors import ChannelTaken
from bot.tables.model import Table

DOC = "iif(json_valid(doc), doc, '{}')"
"""A table's document for SQL's JSON functions, which fail a whole query on a damaged one."""
_IS_BLOCKED = f"json_extract({DOC}, '$.trouble') IS NOT NULL"
# The document may not be UTF-8.
LOAD = f"SELECT CAST(doc AS BLOB), wake_at, {rows_of('table', '?1')} FROM tables WHERE id = ?1"


async def insert(writer: Writer, guild: int, channel: int) -> int:
    """Takes the channel for a new table, and returns its id. `update` must follow."""
    sql = "INSERT INTO tables (guild, channel, status, is_open, doc) VALUES (?, ?, '', 1, '')"
    try:
        cursor = await writer.execute(sql, (guild, channel))
    except sqlite3.IntegrityError:
        raise ChannelTaken from None
    return cursor.lastrowid or 0


async def update(writer: Writer, table: Table, doc: str, wake_at: float | None) -> None:
    """Stores a table's document, and the columns that serve look-ups."""
    sql = "UPDATE tables SET (status, is_open, is_sending, wake_at, doc) = (?,?,?,?,?) WHERE id = ?"
    row = table.status, table.is_open, table.is_sending, wake_at, doc
    await writer.execute(sql, (*row, table.id))


async def index_people(writer: Writer, table_id: int, seated: Mapping[int, bool]) -> None:
    """Lists each user whom a table names, and whether they sit there."""
    await writer.execute("DELETE FROM table_users WHERE table_id = ?", (table_id,))
    sql = "INSERT INTO table_users (table_id, user, seated) VALUES (?, ?, ?)"
    await writer.executemany(sql, [(table_id, *each) for each in seated.items()])


async def due(database: Database, now: float, most: int) -> list[int]:
    sql = "SELECT id FROM tables WHERE wake_at <= ? ORDER BY wake_at LIMIT ?"
    return await database.column(sql, now, most)


async def next_wake(database: Database) -> float | None:
    sql = "SELECT min(wake_at) FROM tables WHERE wake_at IS NOT NULL"
    return cast("float | None", await database.value(sql))


async def postpone(database: Database, table_id: int, until: float) -> None:
    await database.write("UPDATE tables SET wake_at = ? WHERE id = ?", until, table_id)


class Finder:
    """Finds tables' ids, without opening their documents. An index serves each query."""

    database: Database

    async def open_in(self, channel: int) -> int | None:
        """The channel's lobby or live game."""
        return await self._one("SELECT id FROM tables WHERE channel = ? AND is_open", channel)

    async def last_finished_in(self, channel: int) -> int | None:
        sql = "SELECT max(id) FROM tables WHERE channel = ? AND status = 'finished'"
        return await self._one(sql, channel)

    async def last_started_in(self, channel: int, game: str) -> int | None:
        """The channel's latest table of one game that is being played, or was."""
        sql = (
            "SELECT max(id) FROM tables WHERE channel = ? AND status != 'closed' "
            f"AND json_extract({DOC}, '$.game') = ? "
            "AND EXISTS (SELECT 1 FROM steps WHERE table_id = id)"
        )
        return await self._one(sql, channel, game)

    async def latest_in(
        self, channel: int, *, before: int = 2**62, naming: int | None = None
    ) -> int | None:
        """A channel's latest table, open or not; or the latest in which a person had a part."""
        sql = (
            "SELECT max(id) FROM tables WHERE channel = ?1 AND id < ?2 AND (?3 IS NULL "
            "OR EXISTS (SELECT 1 FROM table_users WHERE user = ?3 AND table_id = id) "
            "OR EXISTS (SELECT 1 FROM uses JOIN content ON content.id = uses.content "
            "WHERE holder = 'table:' || tables.id AND owner = ?3 AND NOT erased))"
        )
        return await self._one(sql, channel, before, naming)

    async def open_for(self, user: int) -> list[int]:
        """The open tables at which a person sits."""
        sql = "SELECT table_id FROM open_table_users WHERE user = ? AND seated ORDER BY table_id"
        return await self.database.column(sql, user)

    async def invitations_for(self, user: int) -> list[int]:
        """The open tables that name a person who has no seat there."""
        sql = "SELECT id FROM open_table_users CROSS JOIN tables ON id = table_id WHERE user = ?"
        return await self.database.column(f"{sql} AND NOT seated", user)

    async def naming(self, user: int) -> list[int]:
        """All the tables that name a person, seated or not."""
        return await self.database.column("SELECT table_id FROM table_users WHERE user = ?", user)

    async def open_places(self, guild: int) -> list[tuple[int, int]]:
        """A server's open tables, each with its channel: lobbies first, and the newest first."""
        sql = "SELECT id, channel FROM tables WHERE guild = ? AND is_open = 1"
        return await self.database.rows(f"{sql} ORDER BY status != 'lobby', id DESC", guild)

    async def blocked_on(self, guild: int) -> list[int]:
        """A server's tables to which the bot cannot post."""
        sql = f"SELECT id FROM tables WHERE guild = ? AND is_open = 1 AND {_IS_BLOCKED}"
        return await self.database.column(sql, guild)

    async def unsettled_on(self, guild: int) -> list[int]:
        """A server's tables that have anything left to do, or would if they were not suspended."""
        return await self.database.column(
            "SELECT id FROM tables WHERE guild = ? AND (is_open OR wake_at IS NOT NULL "
            f"OR json_extract({DOC}, '$.shelved_at') IS NOT NULL)",
            guild,
        )

    async def sending(self) -> list[int]:
        return await self.database.column("SELECT id FROM tables WHERE is_sending")

    async def waiting_posts(self, retried_by: float) -> list[tuple[int, int]]:
        """Each undelivered post's table and nonce, unless a server's permissions hold it up."""
        return await self.database.rows(
            f"SELECT id, json_extract({DOC}, '$.post.nonce') AS nonce FROM tables "
            f"WHERE wake_at <= ? AND nonce AND NOT {_IS_BLOCKED}",
            retried_by,
        )

    async def count_open(self) -> int:
        return int(await self.database.value("SELECT count(*) FROM tables WHERE is_open"))

    async def _one(self, sql: str, *values: object) -> int | None:
        return cast("int | None", await self.database.value(sql, *values))
