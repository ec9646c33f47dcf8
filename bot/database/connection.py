"""The connections to SQLite: one that writes, a transaction at a time, and one that reads."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeAlias

import aiosqlite

from bot.database import files, wiping
from bot.database.schema import migrate
from bot.errors import NotSaved

log = logging.getLogger(__name__)

Writer: TypeAlias = aiosqlite.Connection

_PAGES_A_WIPE = 500
_LOG_TRIES = 20
_USUAL_WAIT_MS, _READERS_WAIT_MS = 5000, 25


class Database:
    def __init__(self, path: Path, writer: Writer, reader: aiosqlite.Connection) -> None:
        self.path = path
        # Open for as long as the connections: closing any handle on a file drops SQLite's locks.
        self._file = path.open("r+b", buffering=0)
        self._writer = writer
        self._reader = reader
        # Tasks on one connection share its transaction, so they must take turns.
        self._writing = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> Self:
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        await asyncio.to_thread(migrate, path)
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
            self._file.close()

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

    async def empty_log(self) -> bool:
        """Empties the write-ahead log, where deleted data lingers. A backup can prevent that."""
        return await self._with_log_empty(lambda: True) is not None

    async def wipe_gaps(self) -> bool:
        """Zeroes what deleted rows left inside pages, a few at a time. Returns whether it could."""
        first, wipe = 0, partial(wiping.wipe, self._file, count=_PAGES_A_WIPE)
        while more := await self._with_log_empty(partial(wipe, first)):
            first += _PAGES_A_WIPE
        return more is not None

    async def _with_log_empty(self, job: Callable[[], bool]) -> bool | None:
        """Runs `job` while the file alone holds the data, and nobody can write; or gives `None`."""
        try:
            for _ in range(_LOG_TRIES):
                async with self._writing:
                    # Not given up halfway: the thread would run on without the lock.
                    attempt = asyncio.create_task(self._try_with_log_empty(job))
                    try:
                        done = await asyncio.shield(attempt)
                    finally:
                        await asyncio.wait([attempt])
                if done is not None:
                    return done
        except (sqlite3.OperationalError, OSError, ValueError) as error:
            log.warning("could not wipe deleted data from the database's files: %s", error)
        return None

    async def _try_with_log_empty(self, job: Callable[[], bool]) -> bool | None:
        try:
            # The cache goes, since a page in it would bring its old bytes back with its next write.
            await self._writer.executescript(
                f"PRAGMA busy_timeout = {_READERS_WAIT_MS}; PRAGMA wal_checkpoint(TRUNCATE);"
                "PRAGMA shrink_memory; BEGIN IMMEDIATE;"
            )
            is_empty = files.parts(self.path)[1].stat().st_size == 0
            return await asyncio.to_thread(job) if is_empty else None
        finally:
            await self._writer.rollback()
            await self._writer.executescript(f"PRAGMA busy_timeout = {_USUAL_WAIT_MS}")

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
                if _is_the_disks(error):
                    log.warning("could not write to the database: %s", error)
                    raise NotSaved from error
                raise


def _is_the_disks(error: BaseException) -> bool:
    """SQLite raises the same class for a mistake in our SQL, which is no full disk."""
    ours = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_ERROR
    return isinstance(error, sqlite3.OperationalError) and not ours
