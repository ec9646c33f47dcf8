"""Who can see which channel or thread. It needs no privileged intent, and in doubt says no."""

from typing import NamedTuple

import discord
from cachetools import LRUCache, TTLCache

from bot.durations import MINUTE
from bot.posting.channels import NETWORK_FAULTS

REMEMBERED = 20_000
ASK_AGAIN_AFTER = 10 * MINUTE


class _Thread(NamedTuple):
    """What decides who sees a thread. Neither part ever changes."""

    parent: int
    is_private: bool


class Visibility:
    """Answers from the cache where it can. Archived and private threads take a request."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._threads: LRUCache[int, _Thread] = LRUCache(REMEMBERED)
        self._unreadable: TTLCache[int, None] = TTLCache(REMEMBERED, ASK_AGAIN_AFTER)
        """Deleted, or closed to the bot. Discord bans a client that is refused too often."""

    async def can_see(self, member: discord.Member, channel: int) -> bool:
        """Whether the channel or thread is in the member's own server, and open to them."""
        return (await self.permissions(member, channel)).view_channel

    async def permissions(self, member: discord.Member, channel: int) -> discord.Permissions:
        """What the member may do there: nothing, if they cannot see it."""
        nothing, guild = discord.Permissions.none(), self._client.get_guild(member.guild.id)
        if guild is None:
            return nothing
        if ordinary := guild.get_channel(channel):
            return ordinary.permissions_for(member)
        thread = await self._thread(channel)
        parent = guild.get_channel(thread.parent) if thread else None
        if thread is None or parent is None:
            return nothing
        granted = parent.permissions_for(member)
        if thread.is_private and granted.view_channel and not granted.manage_threads:
            return granted if await self._is_in(channel, member.id) else nothing
        return granted

    async def _thread(self, channel: int) -> _Thread | None:
        if channel in self._threads:
            return self._threads[channel]
        if channel in self._unreadable and self._client.get_channel(channel) is None:
            return None
        try:
            found = self._client.get_channel(channel) or await self._client.fetch_channel(channel)
        except (discord.NotFound, discord.Forbidden, discord.InvalidData):
            self._unreadable[channel] = None
            return None
        except NETWORK_FAULTS:
            return None
        if not isinstance(found, discord.Thread):
            return None
        thread = self._threads[channel] = _Thread(found.parent_id, found.is_private())
        return thread

    async def _is_in(self, thread: int, user: int) -> bool:
        try:
            await self._client.http.get_thread_member(thread, user)
        except NETWORK_FAULTS:
            return False
        return True
