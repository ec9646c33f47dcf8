"""Follows what happens to a table's channel: deleted, locked, or open to us again."""

from typing import Any

import discord

from bot.tables.rules import posting
from cogs.framework.cog import Cog


class ChannelWatch(Cog):
    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._close(channel.id)

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._close(event.thread_id)

    @Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        """Locking a thread stops its clocks, and unlocking it starts them."""
        if table_id := await self.bot.tables.open_in(event.thread_id):
            async with self.bot.tables.edit(table_id) as session:
                if event.data["thread_metadata"].get("locked"):
                    session.table.blocked_by = "locked"
                elif session.table.blocked_by:
                    posting.retry_now(session)

    @Cog.listener()
    async def on_thread_member_join(self, member: discord.ThreadMember) -> None:
        if self.bot.user and member.id == self.bot.user.id:
            await self._try_again(member.thread.guild)

    @Cog.listener()
    async def on_ready(self) -> None:
        """Anything may have been mended while we were not listening."""
        for guild in self.bot.guilds:
            await self._try_again(guild)

    @Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        """So it may during a server's outage, or one shard's, which no `on_ready` follows."""
        if self.bot.is_ready():
            await self._try_again(guild)

    @Cog.listener("on_thread_join")  # The bot has been added to a private thread.
    @Cog.listener("on_member_update")  # With our intents, only ever the bot itself.
    @Cog.listener("on_guild_channel_update")
    @Cog.listener("on_guild_role_update")
    @Cog.listener("on_guild_role_delete")
    async def on_permissions_changed(self, *changed: Any) -> None:
        await self._try_again(changed[-1].guild)

    async def _try_again(self, guild: discord.Guild) -> None:
        stuck = await self.bot.tables.blocked_on(guild.id)
        await self.bot.tables.edit_each(stuck, posting.retry_now)

    async def _close(self, channel: int) -> None:
        if table_id := await self.bot.tables.open_in(channel):
            async with self.bot.tables.edit(table_id) as session:
                posting.channel_gone(session)
