"""Reads and changes a person's preferences."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from bot.store import people
from bot.store.database import Database
from bot.tables.preferences import Preferences


class People:
    """Everyone's preferences. Someone who has set none has the defaults."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, users: Sequence[int]) -> dict[int, Preferences]:
        saved = await people.load(self._database, users)
        return {user: Preferences.model_validate_json(saved.get(user, "{}")) for user in users}

    async def get(self, user: int) -> Preferences:
        return (await self.load([user]))[user]

    @asynccontextmanager
    async def edit(self, user: int) -> AsyncIterator[Preferences]:
        """Keeps the block's changes. `Tables.review_for` then brings their tables in line."""
        async with self._database.transaction() as writer:
            person = await self.get(user)
            yield person
            await people.save(writer, user, person.model_dump_json())
