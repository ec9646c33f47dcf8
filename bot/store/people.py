"""People's own settings."""

import json
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from bot.store.database import Database
from bot.tables.preferences import Preferences


async def load(database: Database, users: Sequence[int]) -> dict[int, Preferences]:
    rows = await database.rows(
        "SELECT user, doc FROM people WHERE user IN (SELECT value FROM json_each(?))",
        json.dumps(users),
    )
    saved = dict(rows)
    return {user: Preferences.model_validate_json(saved.get(user, "{}")) for user in users}


async def get(database: Database, user: int) -> Preferences:
    return (await load(database, [user]))[user]


@asynccontextmanager
async def edit(database: Database, user: int) -> AsyncIterator[Preferences]:
    async with database.transaction() as writer:
        person = await get(database, user)
        yield person
        await writer.execute("REPLACE INTO people VALUES (?, ?)", (user, person.model_dump_json()))
