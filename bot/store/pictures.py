"""Our own copies of players' pictures. They live in the database, so a backup is one file."""

import json
import secrets
from collections.abc import Iterable, Sequence

from bot.store.database import Database, Writer


async def add(database: Database, owner: int, table_id: int, data: bytes) -> str:
    picture = secrets.token_hex(8)
    async with database.transaction() as writer:
        await writer.execute(
            "INSERT INTO pictures VALUES (?, ?, ?, ?)", (picture, owner, table_id, data)
        )
    return picture


async def load(database: Database, table_id: int, pictures: Sequence[str]) -> dict[str, bytes]:
    """One that has been taken down, or was sent to another table, is left out."""
    if not pictures:
        return {}
    sql = "SELECT id, data FROM pictures WHERE id IN (SELECT value FROM json_each(?))"
    sql += " AND table_id = ?"
    return dict(await database.rows(sql, json.dumps(pictures), table_id))


async def note_shown(writer: Writer, table_id: int, message: int, pictures: Iterable[str]) -> None:
    await writer.executemany(
        "REPLACE INTO showings VALUES (?, ?, ?)", [(id_, message, table_id) for id_ in pictures]
    )
