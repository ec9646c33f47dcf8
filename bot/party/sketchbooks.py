"""The monster that a person is making away from any table, and its pictures."""

import json
from collections.abc import Collection, Mapping
from typing import NamedTuple

from bot.database.connection import Database


class Row(NamedTuple):
    doc: str
    monster: str | None
    changed: bool


async def load(database: Database, owner: int) -> Row | None:
    sql = "SELECT doc, monster, changed FROM sketchbooks WHERE owner = ?"
    return next((Row(*row) for row in await database.rows(sql, owner)), None)


async def save(
    database: Database,
    owner: int,
    row: Row,
    *,
    new: Mapping[str, bytes],
    held: Collection[str],
    now: float,
) -> None:
    """Stores the draft with its `new` pictures, and deletes all that it no longer holds."""
    async with database.transaction() as writer:
        await writer.execute(
            "INSERT INTO sketchbooks (owner, doc, monster, changed, saved_at) "
            "VALUES (?, ?, (SELECT id FROM gallery WHERE id = ?), ?, ?) "
            "ON CONFLICT (owner) DO UPDATE SET (doc, monster, changed, saved_at) = "
            "(excluded.doc, excluded.monster, excluded.changed, excluded.saved_at)",
            (owner, *row, now),
        )
        await writer.execute(
            "DELETE FROM sketchbook_pictures WHERE owner = ? "
            "AND id NOT IN (SELECT value FROM json_each(?))",
            (owner, json.dumps(list(held))),
        )
        await writer.executemany(
            "INSERT INTO sketchbook_pictures VALUES (?, ?, ?)",
            [(picture, owner, data) for picture, data in new.items() if picture in held],
        )


async def picture(database: Database, owner: int, picture: str | None) -> bytes | None:
    sql = "SELECT data FROM sketchbook_pictures WHERE id = ? AND owner = ?"
    data: bytes | None = await database.value(sql, picture, owner)
    return data


async def clear(database: Database, owner: int) -> None:
    async with database.transaction() as writer:
        await writer.execute("DELETE FROM sketchbooks WHERE owner = ?", (owner,))
