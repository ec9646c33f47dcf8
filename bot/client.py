"""The Discord client: it owns the database, the table service, the timers and the outbox."""

import asyncio
import hashlib
import json
import logging

import discord
from discord import app_commands
from discord.ext import commands

from bot.outbox import Composer, Outbox
from bot.settings import Settings, load_settings
from bot.store import facts
from bot.store.database import Database
from bot.studio import Studio
from bot.tables.model import Table
from bot.tables.service import Tables
from bot.timers import Timers

log = logging.getLogger(__name__)

COGS = "cogs.extension"
"""Loaded by name, because imports only run from the cogs to the bot."""
SHUTDOWN_PATIENCE = 10


class Monstertable(commands.AutoShardedBot):
    database: Database
    tables: Tables
    timers: Timers
    outbox: Outbox
    composer: Composer
    """Set by the cogs as they load."""

    def __init__(self, settings: Settings, shards: int | None) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            shard_count=shards,
        )
        self.settings = settings
        self.studio = Studio()
        self._keeper: asyncio.Task[None] | None = None
        self._offline: set[int] = set()

    async def setup_hook(self) -> None:
        self.database = await Database.open(self.settings.database)
        self.tables = Tables(self.database, self._table_saved)
        self.timers = Timers(self.tables)
        try:
            await self.timers.load()
            await self.load_extension(COGS)
            self.outbox = Outbox(self, self.tables, self.composer)
            await self._sync_commands()
            await self.outbox.start()
        except BaseException:
            await self.database.close()
            raise
        self._keeper = asyncio.create_task(self._keep_open())

    async def close(self) -> None:
        if self._keeper:
            self._keeper.cancel()
            await asyncio.wait([self._keeper])
        await super().close()

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands. A cog listens for typed moves."""

    async def on_shard_connect(self, shard: int) -> None:
        self._offline.discard(shard)
        if not self._offline:
            self.timers.start()

    on_shard_resumed = on_shard_connect

    async def on_shard_disconnect(self, shard: int) -> None:
        """Players cannot reach us, so no clock may run."""
        self._offline.add(shard)
        await self.timers.stop()

    async def _keep_open(self) -> None:
        """Shuts down when cancelled, whether by `close` or by a loop that ends without it."""
        try:
            await self.wait_for("never")
        finally:
            await self.timers.stop()
            await self.outbox.stop(SHUTDOWN_PATIENCE)
            await self.database.close()
            self.studio.close()

    def _table_saved(self, table: Table, wake_at: float | None) -> None:
        if table.is_sending:
            self.outbox.send(table.id)
        if wake_at is not None:
            self.timers.wake_by(wake_at)

    async def _sync_commands(self) -> None:
        """Discord allows few command changes a day, so they are sent only when they differ."""
        wanted = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        text = json.dumps([self.application_id, wanted], sort_keys=True)
        digest = hashlib.sha256(text.encode()).hexdigest()
        unchanged = await facts.get(self.database, "commands") == digest
        if not (unchanged and len(await self.tree.fetch_commands()) == len(wanted)):
            await self.tree.sync()
            await facts.put(self.database, "commands", digest)
            log.info("sent %d commands to Discord", len(wanted))


def create_bot(settings: Settings | None = None, *, shards: int | None = 1) -> Monstertable:
    """An unstarted bot. With `shards=None`, Discord says how many it needs."""
    return Monstertable(settings or load_settings(), shards)
