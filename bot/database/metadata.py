"""Small things that the bot remembers about itself."""

import json
from typing import Any

from bot.database.connection import Database, Writer


async def get(database: Database, name: str) -> Any:
    text = await database.value("SELECT value FROM facts WHERE name = ?", name)
    return None if text is None else json.loads(text)


async def put(database: Database, name: str, value: object) -> None:
    async with database.transaction() as writer:
        await write(writer, name, value)


async def write(writer: Writer, name: str, value: object) -> None:
    """Like `put`, as part of a larger transaction."""
    await writer.execute("REPLACE INTO facts VALUES (?, ?)", (name, json.dumps(value)))
