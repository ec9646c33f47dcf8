"""Our own copies of players' pictures. They live in the database, so a backup is one file."""

import json
import secrets
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot import durations
from bot.store.database import Database, Writer

UNSHOWN = "id NOT IN (SELECT picture FROM showings)"
UNUSED = (
    f"{UNSHOWN} AND NOT instr((SELECT doc FROM tables WHERE id = table_id), id) AND NOT EXISTS "
    "(SELECT 1 FROM steps WHERE table_id = pictures.table_id AND instr(move, id))"
)


class StoredPicture(NamedTuple):
    id: str
    owner: int
    table_id: int
    added_at: float
    host: int | None
    shown: bool
    """Whether a post has shown it. Until then it may be part of a secret plan."""


async def add(database: Database, owner: int, table_id: int, data: bytes) -> str:
    picture = secrets.token_hex(8)
    async with database.transaction() as writer:
        await writer.execute(
            "INSERT INTO pictures VALUES (?, ?, ?, ?, ?)",
            (picture, owner, table_id, data, durations.now()),
        )
    return picture


async def load(database: Database, table_id: int, pictures: Sequence[str]) -> dict[str, bytes]:
    """One that has been taken down, or was sent to another table, is left out."""
    if not pictures:
        return {}
    sql = "SELECT id, data FROM pictures WHERE id IN (SELECT value FROM json_each(?))"
    sql += " AND table_id = ? AND length(data)"
    return dict(await database.rows(sql, json.dumps(pictures), table_id))


async def discard(database: Database, table_id: int, pictures: Iterable[str | None]) -> None:
    """Deletes those that the table no longer names, unless a post shows them."""
    if rows := [(picture, table_id) for picture in pictures if picture]:
        async with database.transaction() as writer:
            sql = f"DELETE FROM pictures WHERE id = ? AND table_id = ? AND {UNUSED}"
            await writer.executemany(sql, rows)


async def note_shown(writer: Writer, table_id: int, message: int, pictures: Iterable[str]) -> None:
    """A game may still name a picture that has gone. No post shows that one."""
    await writer.executemany(
        "REPLACE INTO showings SELECT id, ?, table_id FROM pictures WHERE id = ? AND table_id = ?",
        [(message, picture, table_id) for picture in pictures],
    )


async def in_channel(database: Database, channel: int) -> list[StoredPicture]:
    """The pictures of a channel's games, newest first."""
    rows = await database.rows(
        "SELECT pictures.id, owner, table_id, added_at, json_extract(doc, '$.host'), "
        "EXISTS (SELECT 1 FROM showings WHERE picture = pictures.id) "
        "FROM tables JOIN pictures ON table_id = tables.id "
        "WHERE channel = ? AND length(data) ORDER BY pictures.rowid DESC",
        channel,
    )
    return [StoredPicture(*row) for row in rows]
