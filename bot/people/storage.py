"""Reads and changes a person's preferences."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

from bot import wall_clock
from bot.database.connection import AMONG, Database
from bot.errors import NotSaved
from bot.people.preferences import Preferences
from engine import language


class People:
    """Everyone's preferences. Someone who has set none has the defaults."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, users: Sequence[int]) -> dict[int, Preferences]:
        sql = f"SELECT user, doc FROM people WHERE user {AMONG}"
        saved = dict(await self._database.rows(sql, [*users]))
        return {user: Preferences.model_validate_json(saved.get(user, "{}")) for user in users}

    async def get(self, user: int) -> Preferences:
        return (await self.load([user]))[user]

    async def adopt_language(self, user: int, discords: object) -> None:
        """Has the rest of this task speak a person's language: their choice, or their Discord's."""
        person = await self.get(user)
        language.current.set(code := language.nearest(person.language or discords))
        if person.dms and person.dm_language != code:
            with suppress(NotSaved):
                async with self.edit(user) as person:
                    person.dm_language = code

    @asynccontextmanager
    async def edit(self, user: int) -> AsyncIterator[Preferences]:
        """Keeps the block's changes. `Tables.review_for` then brings their tables in line."""
        async with self._database.transaction() as writer:
            before = await self.get(user)
            yield (person := before.model_copy(deep=True))
            person.bound_night(before, wall_clock.now())
            row = user, person.model_dump_json()
            await writer.execute("REPLACE INTO people VALUES (?, ?)", row)
