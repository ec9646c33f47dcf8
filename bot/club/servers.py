"""What a server's managers have chosen for all its tables."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.database.connection import Database
from bot.tables.model import Stored
from bot.tables.presets import PresetName
from engine.language import nearest


class ServerSettings(Stored):
    """The defaults are how the bot behaves with no set-up."""

    channels: tuple[int, ...] = ()
    """Where tables may open, along with the threads in them. With none, anywhere."""
    threads: bool = False
    """Whether `/new` opens a thread unless told not to."""
    moderator_role: int | None = None
    log_channel: int | None = None
    """Where reports, and all else in the moderation log, are posted."""
    call_role: int | None = None
    """The role that a lobby may ping for players."""
    puzzle_channel: int | None = None
    """Where each day's puzzle is posted."""
    preset: PresetName = "days"
    language: str | None = None
    """That of new tables, if it is not to be the server's own in Discord."""
    uploads: bool = True
    ladder: bool = True
    called_at: float = 0
    """When a lobby last pinged `call_role`."""


class Servers:
    """Every server's settings. One that was never set up has the defaults."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, guild: int | None) -> ServerSettings:
        sql = "SELECT doc FROM servers WHERE guild = ?"
        saved = guild and await self._database.value(sql, guild)
        return ServerSettings.model_validate_json(saved or "{}")

    async def puzzle_channels(self) -> dict[int, int]:
        """By server, for those that have one."""
        sql = "SELECT guild, json_extract(doc, '$.puzzle_channel') AS id FROM servers WHERE id"
        return dict(await self._database.rows(sql))

    async def language(self, guild: discord.Guild | None) -> str:
        """That of what the bot posts in a server outside any table."""
        return nearest(guild and ((await self.get(guild.id)).language or guild.preferred_locale))

    @asynccontextmanager
    async def edit(self, guild: int) -> AsyncIterator[ServerSettings]:
        """Keeps the block's changes."""
        async with self._database.transaction() as writer:
            settings = await self.get(guild)
            yield settings
            row = guild, settings.model_dump_json()
            await writer.execute("REPLACE INTO servers VALUES (?, ?)", row)
