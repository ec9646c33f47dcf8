"""Servers that remove the bot. Their games stand still, and go unless it is invited back."""

import asyncio
import logging

import discord

from bot import durations, wall_clock
from bot.content import personal_rows, retention
from bot.durations import DAY
from bot.errors import NotSaved
from bot.tables.rules import posting
from bot.tables.service import Tables
from bot.tables.session import TableSession

log = logging.getLogger(__name__)

GRACE = 30 * DAY


class Departures:
    def __init__(self, client: discord.Client, tables: Tables) -> None:
        self._client = client
        self._tables = tables
        self._reviewing = asyncio.Lock()

    async def review_all(self) -> None:
        """Finds what happened while the bot was down, and ends any grace that has run out."""
        for guild in await personal_rows.servers(self._tables.database):
            await self.review(guild)

    async def review(self, guild: int) -> None:
        """Brings the store in line with where the bot is. Safe to repeat after any failure."""
        if not self._client.is_ready():
            return  # Discord is still listing the servers, and `review_all` comes next.
        async with self._reviewing:
            try:
                await self._review(guild)
            except NotSaved:
                log.warning("server %d: will be looked at again within a day", guild)

    async def _review(self, guild: int) -> None:
        database, now = self._tables.database, wall_clock.now()
        since = await database.value("SELECT since FROM departures WHERE guild = ?", guild)
        # A server that is merely unavailable stays in the cache.
        if self._client.get_guild(guild) is not None:
            if since is not None:
                await self._suspend_all(guild, suspended=False)
                await database.write("DELETE FROM departures WHERE guild = ?", guild)
                log.info("server %d: the bot is back, and its games go on", guild)
        elif since is not None and now >= since + GRACE:
            if self._tables.downtime.is_clock_doubted:
                return
            await retention.delete_server(database, guild)
            log.info("server %d: its data has been deleted", guild)
        else:
            if since is None:
                await database.write("INSERT INTO departures VALUES (?, ?)", guild, now)
                grace = durations.spell_duration(GRACE)
                log.warning("server %d has removed the bot: its data goes in %s", guild, grace)
            await self._suspend_all(guild, suspended=True)

    async def _suspend_all(self, guild: int, *, suspended: bool) -> None:
        table_ids = await self._tables.unsettled_on(guild)
        await self._tables.edit_each(table_ids, lambda session: _suspend(session, suspended))


def _suspend(session: TableSession, suspended: bool) -> None:
    table = session.table
    if suspended:
        table.bot_removed_at = table.bot_removed_at or session.now
    elif table.bot_removed_at is not None:
        # The players could not come, so the time does not count towards abandonment.
        gone, table.bot_removed_at = session.now - table.bot_removed_at, None
        table.active_at += gone
        table.warned_at = table.warned_at and table.warned_at + gone
        posting.retry_now(session)
