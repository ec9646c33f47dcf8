"""The connections to SQLite: one that writes, a transaction at a time, and one that reads."""

import asyncio
import json
import logging
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any, Self, TypeAlias

import aiosqlite

from bot.database import backups, files
from bot.database.schema import migrate
from bot.errors import NotSaved

log = logging.getLogger(__name__)

Writer: TypeAlias = aiosqlite.Connection

AMONG = "IN (SELECT value FROM json_each(?))"
"""A test against a list, which a query takes as one value."""
sqlite3.register_adapter(list, json.dumps)

_USUAL_WAIT_MS, _READERS_WAIT_MS = 5000, 250


def prepare(path: Path) -> None:
    """Makes the database or brings it up to date, readable by no other user of this machine."""
    backups.refuse_to_start_empty(path)
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    migrate(path)
    files.make_private(*files.parts(path), path.with_name(files.DELETIONS_LOG))


class Database:
    def __init__(self, path: Path, writer: Writer, reader: aiosqlite.Connection) -> None:
        self.path = path
        self._writer = writer
        self._reader = reader
        # Tasks on one connection share its transaction, so they must take turns.
        self._writing = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> Self:
        await asyncio.to_thread(prepare, path)
        # A cursor freed on the event loop resets its statement, which a cache would by then have
        # lent to the next write on the connection's thread.
        writer = await aiosqlite.connect(path, isolation_level=None, cached_statements=0)
        await writer.executescript(
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
        )
        return cls(path, writer, await aiosqlite.connect(path, isolation_level=None))

    async def close(self) -> None:
        async with self._writing:
            await self._reader.close()
            await self._writer.close()

    async def rows(self, sql: str, *values: object) -> list[Any]:
        """Reads what has been committed, without waiting for a write."""
        return list(await self._reader.execute_fetchall(sql, values))

    async def column(self, sql: str, *values: object) -> list[Any]:
        """For a query of one column."""
        return [found for (found,) in await self.rows(sql, *values)]

    async def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row, or `None`."""
        rows = await self.rows(sql, *values)
        return rows[0][0] if rows else None

    async def survey(self, sql: str, *values: object) -> list[Any]:
        """Like `column`, for a query that reads so much that others must not queue behind it."""

        def read() -> list[Any]:
            with files.opened(self.path) as connection:
                return [found for (found,) in connection.execute(sql, values)]

        return await asyncio.to_thread(read)

    async def write(self, sql: str, *values: object) -> list[Any]:
        """A transaction of one statement. Returns the rows of its `RETURNING`."""
        async with self.transaction() as writer:
            return list(await writer.execute_fetchall(sql, values))

    async def fact(self, name: str) -> Any:
        """Something small that the bot remembers about itself, or `None`."""
        saved = await self.value("SELECT value FROM facts WHERE name = ?", name)
        return json.loads(saved or "null")

    async def keep_fact(self, name: str, value: object) -> None:
        await self.write("REPLACE INTO facts VALUES (?, ?)", name, json.dumps(value))

    async def empty_log(self) -> bool:
        """Empties the write-ahead log, where deleted data lingers. A backup can prevent that."""
        async with self._writing:
            try:
                await self._writer.executescript(f"PRAGMA busy_timeout = {_READERS_WAIT_MS}")
                (outcome,) = await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
            except sqlite3.OperationalError as error:
                log.warning("could not empty the database's log: %s", error)
                return False
            finally:
                await self._writer.executescript(f"PRAGMA busy_timeout = {_USUAL_WAIT_MS}")
        return not outcome[0]

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Writer]:
        """All of it is on disk when the block ends, or none of it."""
        async with self._writing:
            try:
                await self._writer.execute("BEGIN IMMEDIATE")
                yield self._writer
                await self._writer.commit()
            except BaseException as error:
                with suppress(sqlite3.Error):
                    await self._writer.rollback()
                # SQLite raises the same class for a mistake in our SQL, which is no full disk.
                is_ours = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_ERROR
                if isinstance(error, sqlite3.OperationalError) and not is_ours:
                    log.warning("could not write to the database: %s", error)
                    raise NotSaved from error
                raise
