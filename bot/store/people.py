"""People's own settings, a document each."""

import json
from collections.abc import Sequence

from bot.store.database import Database, Writer


async def load(database: Database, users: Sequence[int]) -> dict[int, str]:
    """The documents of those who have one."""
    sql = "SELECT user, doc FROM people WHERE user IN (SELECT value FROM json_each(?))"
    return dict(await database.rows(sql, json.dumps(users)))


async def save(writer: Writer, user: int, doc: str) -> None:
    await writer.execute("REPLACE INTO people VALUES (?, ?)", (user, doc))
