"""The Discord client: it owns the database, the table service, the timers and the outbox."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot import wall_clock
from bot.club.moderation import Moderation
from bot.club.servers import Servers
from bot.content import retention
from bot.content.erasing import Eraser
from bot.database.connection import Database
from bot.hosting import restoring
from bot.hosting.daily import DailyJobs
from bot.party.gallery import Galleries
from bot.people.storage import People
from bot.posting import command_sync, mending
from bot.posting.departures import Departures
from bot.posting.outbox import Composer, Outbox
from bot.posting.pacing import pacing
from bot.posting.permissions import invite_link
from bot.posting.posts import Posts
from bot.posting.visibility import Visibility
from bot.puzzles.maps import PuzzleMaps
from bot.settings import Settings, load_settings
from bot.tables import damage
from bot.tables.exports import Exports
from bot.tables.model import Table
from bot.tables.scenes import Scenes
from bot.tables.service import Tables
from bot.tables.thinking import Thinking
from bot.tables.timers import Timers
from bot.workers.pool import RenderPool

log = logging.getLogger(__name__)

COGS = "cogs.extension"
"""Loaded by name, because imports only run from the cogs to the bot."""
SHUTDOWN_TIMEOUT = 10
"""Seconds for answers under way, then as many for posts. Hosts allow about 30 in all."""
HANDLERS = ("discord.py: on_", "CommandTree-invoker")
"""How discord.py names the tasks that answer events and commands."""


class _Tree(app_commands.CommandTree["Monstertable"]):
    async def interaction_check(self, interaction: discord.Interaction["Monstertable"], /) -> bool:
        """Has a command, or its autocomplete, speak the person's language."""
        await self.client.people.adopt_language(interaction.user.id, interaction.locale)
        return True


class Monstertable(commands.AutoShardedBot):
    """The bot. Cogs reach its services as attributes."""

    database: Database
    tables: Tables
    people: People
    servers: Servers
    moderation: Moderation
    eraser: Eraser
    posts: Posts
    scenes: Scenes
    exports: Exports
    galleries: Galleries
    puzzle_maps: PuzzleMaps
    departures: Departures
    thinking: Thinking
    timers: Timers
    outbox: Outbox
    composer: Composer
    """Set by the cogs as they load."""

    def __init__(self, settings: Settings, shards: int | None, render_pool: RenderPool) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # We use no voice.
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            http_trace=pacing(),
            shard_count=shards,
        )
        mending.finish_every_request(self)
        mending.notice_lost_servers(self)
        self.settings = settings
        self.command_ids: dict[str, int] = {}
        """By full name, such as "table end"."""
        self.render_pool = render_pool
        self.visibility = Visibility(self)
        self.daily_jobs = DailyJobs(settings, lambda: self.dispatch("daily"))
        self._keeper: asyncio.Task[None] | None = None
        self._offline: set[int] = set()
        self._listening = True

    async def setup_hook(self) -> None:
        self.database = await Database.open(self.settings.database)
        self.tables = Tables(self.database, self._table_saved, partial(self.dispatch, "seated"))
        self.people, self.eraser = self.tables.people, Eraser(self.tables)
        self.servers = Servers(self.database)
        self.moderation = Moderation(self.tables)
        self.scenes = Scenes(
            self.database, self.render_pool, lambda: len(self.outbox.sending.tasks)
        )
        self.exports = Exports(self.tables, self.render_pool)
        self.thinking = Thinking(self.tables, self.render_pool)
        self.galleries = Galleries(self.database)
        self.puzzle_maps = PuzzleMaps(self.render_pool)
        self.departures = Departures(self, self.tables)
        # The outbox is made later, as it needs the cogs' composer.
        self.timers = Timers(self.tables, lambda: self.outbox.catch_up())
        try:
            await self.timers.load()
            await self.load_extension(COGS)
            self.outbox = Outbox(self, self.tables, self.composer, self.command_ids)
            self.posts = Posts(self.outbox)
            self.command_ids |= await command_sync.sync(self.tree, self.database)
            await self.outbox.load()
            await restoring.finish(self.tables, self.eraser)
            await self.outbox.start()
        except BaseException:
            await self.database.close()
            raise
        self.daily_jobs.start(self.tables.downtime)
        self._keeper = asyncio.create_task(self._keep_open())
        await asyncio.sleep(0)  # A task that is cancelled before it begins never cleans up.

    async def close(self) -> None:
        """Stops listening, finishes what was begun, and only then lets go of the database."""
        if self._keeper and not self._keeper.done():
            await asyncio.gather(*(shard.disconnect() for shard in self.shards.values()))
            with suppress(TimeoutError):
                async with asyncio.timeout(SHUTDOWN_TIMEOUT):
                    while busy := [t for t in asyncio.all_tasks() if _is_a_handler(t)]:
                        await asyncio.wait(busy)
            self._listening = False
            if not self._keeper.cancelling():
                self._keeper.cancel()
            await asyncio.wait([self._keeper])
        await super().close()

    def dispatch(self, event: str, /, *args: object, **named: object) -> None:
        """discord.py announces servers for seconds after a login, even if we have shut down."""
        if self._listening:
            super().dispatch(event, *args, **named)

    @property
    def is_online(self) -> bool:
        """Whether every shard is connected."""
        return self.is_ready() and not self._offline

    async def on_ready(self) -> None:
        log.info(
            "ready as %s: %d servers, %d shards", self.user, len(self.guilds), len(self.shards)
        )
        if not self.guilds and self.application_id:
            log.info("invite the bot to a server: %s", invite_link(self.application_id))
        await self.departures.review_all()
        await self.posts.redraw()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.departures.review(guild.id)

    on_guild_remove = on_guild_available = on_guild_join

    async def on_daily(self) -> None:
        # Opening a table whose document is plainly damaged sets it aside.
        await self.tables.edit_each(await damage.malformed(self.database), lambda _: None)
        await self.departures.review_all()
        await retention.delete_expired(self.database, wall_clock.now())
        await self.posts.redraw()
        log.info("the daily deleting is done")

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands. A cog listens for typed moves."""
        if message.author == self.user:
            self.outbox.hear(message)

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
            self.daily_jobs.stop()
            await self.timers.stop()
            await self.thinking.stop()
            await self.outbox.stop(SHUTDOWN_TIMEOUT)
            await self.posts.threads.renaming.stop()
            await self.exports.stop()
            await self.database.close()
            self.render_pool.close()

    def _table_saved(self, table: Table, wake_at: float | None) -> None:
        if table.is_sending:
            self.outbox.send(table.id)
        if table.interlude:
            self.thinking.start(table.id)
        if wake_at is not None:
            self.timers.wake_by(wake_at)


def _is_a_handler(task: asyncio.Task[object]) -> bool:
    return task.get_name().startswith(HANDLERS)


def create_bot(
    settings: Settings | None = None, *, shards: int | None = 1, workers: bool = False
) -> Monstertable:
    """An unstarted bot. With `shards=None`, Discord says how many it needs.

    It draws in threads, as a simulator needs, unless it is given `workers`, which are processes.
    """
    settings = settings or load_settings()
    render_pool = RenderPool.of_processes(settings) if workers else RenderPool()
    return Monstertable(settings, shards, render_pool)
