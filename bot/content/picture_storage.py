"""Our own copies of players' pictures. They live in the database, so a backup is one file."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.content import drawings
from bot.database.connection import Database, Writer
from bot.tables.storage import DOC

UNSHOWN = "id NOT IN (SELECT picture FROM showings)"
UNUSED = f"{UNSHOWN} AND id NOT IN (SELECT picture FROM picture_uses)"
_OF_TABLE = "FROM pictures WHERE id = ? AND table_id = ?"


class StoredPicture(NamedTuple):
    """What is known of a picture, apart from its bytes."""

    id: str
    owner: int
    table_id: int
    added_at: float
    host: int | None
    shown: bool
    """Whether a post has shown it. Until then it may be part of a secret plan."""


async def add(
    database: Database,
    picture: str,
    owner: int,
    table_id: int,
    data: bytes,
    now: float,
    source: bytes | str | None = None,
) -> None:
    async with database.transaction() as writer:
        row = (picture, owner, table_id, data, now)
        await writer.execute("INSERT INTO pictures VALUES (?, ?, ?, ?, ?)", row)
        if source:
            await drawings.note(writer, picture, source)


async def note_held(writer: Writer, table_id: int, pictures: Iterable[str]) -> None:
    """Records all the pictures that a table's entries, drafts and plans now hold."""
    await writer.execute("DELETE FROM picture_uses WHERE table_id = ? AND NOT logged", (table_id,))
    sql = f"INSERT OR IGNORE INTO picture_uses SELECT id, table_id, 0 {_OF_TABLE}"
    await writer.executemany(sql, [(picture, table_id) for picture in pictures])


async def note_played(writer: Writer, table_id: int, pictures: Iterable[str]) -> None:
    """Records pictures that a move has brought into the game's log."""
    sql = f"REPLACE INTO picture_uses SELECT id, table_id, 1 {_OF_TABLE}"
    await writer.executemany(sql, [(picture, table_id) for picture in pictures])


async def load(database: Database, table_id: int, pictures: Sequence[str]) -> dict[str, bytes]:
    """Their bytes by id, without any that was taken down or sent to another table."""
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
    """Records that a post shows these. One that has gone, though still named, is skipped."""
    await writer.executemany(
        "REPLACE INTO showings SELECT id, ?, table_id FROM pictures WHERE id = ? AND table_id = ?",
        [(message, picture, table_id) for picture in pictures],
    )


async def in_channel(database: Database, channel: int) -> list[StoredPicture]:
    """The pictures of a channel's games, newest first."""
    rows = await database.rows(
        f"SELECT pictures.id, owner, table_id, added_at, json_extract({DOC}, '$.host'), "
        "EXISTS (SELECT 1 FROM showings WHERE picture = pictures.id) "
        "FROM tables JOIN pictures ON table_id = tables.id "
        "WHERE channel = ? AND length(data) ORDER BY pictures.rowid DESC",
        channel,
    )
    return [StoredPicture(*row) for row in rows]
