"""The monsters that a person has made. Each stays in its table's document."""

import json

from pydantic import JsonValue

from bot.store.database import Database
from bot.store.tables import DOC

# A seat can change hands, but its entry was made by whoever had it first.
_MADE = f"""
SELECT tables.id, json_extract(seat.value, '$.entry') AS entry
FROM mentions JOIN tables ON tables.id = table_id, json_each({DOC}, '$.players') AS seat
WHERE user = ?1 AND json_extract({DOC}, '$.game') = ?2 AND entry IS NOT NULL
AND coalesce(json_extract(seat.value, '$.former[0]'), json_extract(seat.value, '$.user')) = ?1
ORDER BY tables.id DESC
"""


async def entries(database: Database, user: int, game: str) -> dict[int, JsonValue]:
    """By table, newest first."""
    return {table: json.loads(entry) for table, entry in await database.rows(_MADE, user, game)}
