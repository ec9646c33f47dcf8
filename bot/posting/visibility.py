"""Who can see which channel or thread. It needs no privileged intent, and in doubt says no."""

from contextlib import suppress

import discord
from cachetools import LRUCache, TTLCache

from bot.durations import MINUTE
from bot.posting.channels import NETWORK_FAULTS

REMEMBERED = 20_000
ASK_AGAIN_AFTER = 10 * MINUTE


class Visibility:
    """Answers from the cache where it can. Archived and private threads take a request."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._threads = LRUCache[int, tuple[int, bool]](REMEMBERED)
        """Each one's parent, and whether it is private. Neither ever changes."""
        self._unreadable: TTLCache[int, None] = TTLCache(REMEMBERED, ASK_AGAIN_AFTER)
        """Deleted, or closed to the bot. Discord bans a client that is refused too often."""

    async def can_see(self, member: discord.Member, channel: int) -> bool:
        """Whether the channel or thread is in the member's own server, and open to them."""
        if (guild := self._client.get_guild(member.guild.id)) is None:
            return False
        if ordinary := guild.get_channel(channel):
            return ordinary.permissions_for(member).view_channel
        parent, is_private = await self._thread(channel)
        if (place := guild.get_channel(parent)) is None:
            return False
        granted = place.permissions_for(member)
        if is_private and granted.view_channel and not granted.manage_threads:
            try:
                await self._client.http.get_thread_member(channel, member.id)
            except NETWORK_FAULTS:
                return False
        return granted.view_channel

    async def _thread(self, channel: int) -> tuple[int, bool]:
        """Its parent is 0 if it is not known to be a thread."""
        found = self._client.get_channel(channel)
        if not (found or channel in self._threads or channel in self._unreadable):
            with suppress(*NETWORK_FAULTS):
                try:
                    found = await self._client.fetch_channel(channel)
                except (discord.NotFound, discord.Forbidden, discord.InvalidData):
                    self._unreadable[channel] = None
        if isinstance(found, discord.Thread):
            self._threads[channel] = found.parent_id, found.is_private()
        return self._threads.get(channel, (0, False))
