"""Reads and changes a server's settings."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.store import servers
from bot.store.database import Database
from bot.tables.server import ServerSettings


class Servers:
    """Every server's settings. One that was never set up has the defaults."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, guild: int | None) -> ServerSettings:
        saved = guild and await servers.load(self._database, guild)
        return ServerSettings.model_validate_json(saved) if saved else ServerSettings()

    async def of_table(self, table_id: int) -> ServerSettings:
        return await self.get(await servers.of_table(self._database, table_id))

    @asynccontextmanager
    async def edit(self, guild: int) -> AsyncIterator[ServerSettings]:
        """Keeps the block's changes."""
        async with self._database.transaction() as writer:
            settings = await self.get(guild)
            yield settings
            await servers.save(writer, guild, settings.model_dump_json())
