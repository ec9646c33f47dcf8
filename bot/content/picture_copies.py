"""Copies of pictures that are stored ready to use, and a table's pictures as artists read them."""

import sqlite3
import weakref
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from bot.database.connection import Database

_ALL = (
    "(SELECT id AS key, body AS data FROM uses JOIN content ON id = uses.content "
    "WHERE holder = 'table:' || ?1 AND kind = 'picture' AND NOT erased "
    "UNION ALL SELECT key, data FROM picture_copies WHERE table_id = ?1)"
)


async def keys(database: Database, table_id: int) -> set[str]:
    return set(await database.column("SELECT key FROM picture_copies WHERE table_id = ?", table_id))


async def add(
    database: Database, table_id: int, made: list[tuple[str | None, Mapping[str, bytes]]]
) -> None:
    """Stores each picture's copies, unless it was taken down while they were being made."""
    sql = (
        "REPLACE INTO picture_copies SELECT id, :key, :picture, :data FROM tables "
        "WHERE id = :table AND (:picture IS NULL "
        "OR EXISTS (SELECT 1 FROM uses "
        "WHERE holder = 'table:' || :table AND content = :picture AND NOT erased))"
    )
    rows = [
        {"table": table_id, "key": key, "picture": picture, "data": data}
        for picture, copies in made
        for key, data in copies.items()
    ]
    async with database.transaction() as writer:
        await writer.executemany(sql, rows)


class TablePictures(Mapping[str, bytes]):
    """A table's pictures and copies, each read only when it is drawn.

    It pickles as a path and a number. Reading blocks, so it is not for the event loop.
    """

    def __init__(self, database: Path, table_id: int) -> None:
        self._database, self._table_id = database, table_id

    def __getitem__(self, key: str) -> bytes:
        sql = f"SELECT data FROM {_ALL} WHERE key = ?2"
        for (data,) in self._connection.execute(sql, (self._table_id, key)).fetchall():
            return bytes(data)
        raise KeyError(key)

    def __iter__(self) -> Iterator[str]:
        sql = f"SELECT key FROM {_ALL}"
        return (key for (key,) in self._connection.execute(sql, (self._table_id,)).fetchall())

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __reduce__(self) -> tuple[Any, ...]:
        return TablePictures, (self._database, self._table_id)

    @cached_property
    def _connection(self) -> sqlite3.Connection:
        address = f"{self._database.absolute().as_uri()}?mode=ro"
        connection = sqlite3.connect(address, uri=True, check_same_thread=False)
        weakref.finalize(self, connection.close)
        return connection
