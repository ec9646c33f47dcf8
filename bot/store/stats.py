"""How people have fared in whole games, from the standings kept beside each table."""

import json
from typing import NamedTuple

from bot.store.database import Database
from engine.protocol import Json

_STANDINGS = """
    SELECT json_extract(doc, '$.game'), id, standing
    FROM mentions JOIN tables ON id = table_id WHERE standing IS NOT NULL AND json_valid(doc)
"""


class Standing(NamedTuple):
    """One person at one table."""

    game: str
    table: int
    standing: Json


async def of_person(database: Database, user: int) -> list[Standing]:
    return await _fared(database, f"{_STANDINGS} AND user = ?", user)


async def of_server(database: Database, guild: int) -> list[Standing]:
    return await _fared(database, f"{_STANDINGS} AND guild = ?", guild)


async def _fared(database: Database, sql: str, whose: int) -> list[Standing]:
    rows = await database.rows(sql, whose)
    return [Standing(game, table, json.loads(standing)) for game, table, standing in rows]
