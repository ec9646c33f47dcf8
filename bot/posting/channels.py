"""Talking to one Discord channel, and what its refusals mean."""

import logging
from collections.abc import AsyncIterator, Mapping
from datetime import UTC, datetime
from functools import partial
from typing import Any

import aiohttp
import discord

from bot.durations import MINUTE
from bot.posting import permissions
from bot.posting.ping_message import PingMessage, bears
from bot.posting.screen import Screen
from engine.language import _

log = logging.getLogger(__name__)

NETWORK_FAULTS = (discord.HTTPException, aiohttp.ClientError, OSError)
UNKNOWN_CHANNEL, UNKNOWN_GUILD = 10003, 10004
ARCHIVED_THREAD, LOCKED_THREAD = 50083, 160005
MISSING_ACCESS = 50001
HISTORY_PAGE, LONGEST_SEARCH = 100, 2000


def is_missing(error: BaseException) -> bool:
    """Whether Discord denies that the channel exists, which it may also do in an outage."""
    return isinstance(error, discord.NotFound) and error.code in (UNKNOWN_CHANNEL, UNKNOWN_GUILD)


def block_reason(error: BaseException) -> str | None:
    """Why we cannot post, as `Table.blocked_by` has it; `None` if trying again may be enough."""
    if not isinstance(error, discord.HTTPException):
        return None
    if error.code in (LOCKED_THREAD, ARCHIVED_THREAD):
        return "locked"
    if error.code == MISSING_ACCESS:
        return "view_channel"
    return "refused" if isinstance(error, discord.Forbidden) else None


def may_be_the_pictures(error: discord.HTTPException, screen: Screen) -> bool:
    """Whether the same message might get through as text alone."""
    shut = error.code in (LOCKED_THREAD, MISSING_ACCESS)
    return error.status in (400, 403, 413) and bool(screen.pictures) and not shut


class Channel:
    """A channel or thread. It works from ids alone: archived threads are not cached."""

    def __init__(
        self, client: discord.Client, guild: int, channel: int, commands: Mapping[str, int] = {}
    ) -> None:
        """`commands` holds the id of each slash command, to make them tappable."""
        self._client, self._guild, self._commands = client, guild, commands
        self._channel = client.get_partial_messageable(channel, guild_id=guild)

    @property
    def lacks(self) -> list[str]:
        """The permissions that the bot is known to lack here, as `permissions.missing` has them."""
        guild = self._client.get_guild(self._guild)
        place = guild and not guild.unavailable and guild.get_channel_or_thread(self._channel.id)
        return permissions.missing_in(place) if place else []

    @property
    def silenced_by(self) -> str | None:
        """The permission for want of which no post at all gets through."""
        return next((name for name in self.lacks if name in permissions.TO_POST), None)

    def within_permissions(self, screen: Screen) -> Screen:
        """The screen; or where its pictures would be refused, its words and the reason."""
        if screen.pictures and "attach_files" in self.lacks:
            lacking = "-# " + _("I need Attach Files here to show pictures.")
            return screen.without_pictures().say(lacking)
        return screen

    async def send(self, screen: Screen, nonce: int, answering: Any = None) -> int:
        """Posts a screen: with words for the lock screen if it is a ping, and silently if not."""
        screen.link_commands(self._commands)
        send = partial(
            self._channel.send, nonce=nonce, allowed_mentions=screen.mentions(), reference=answering
        )
        if not screen.notice:
            return (await send(view=screen.view(nonce), files=screen.files(), silent=True)).id
        ping = PingMessage.of(screen, nonce)
        message = await send(ping.content, view=ping.view, files=ping.files, suppress_embeds=True)
        await self.complete(message.id, screen, nonce)
        return message.id

    async def complete(self, message: int, screen: Screen, nonce: int) -> None:
        """Gives a ping whatever its first form had no room for. Safe to repeat."""
        if not screen.notice or PingMessage.of(screen.link_commands(self._commands)).is_whole:
            return
        if not await self.replace(message, screen, nonce) and screen.pictures:
            await self.replace(message, screen.without_pictures(), nonce)

    async def find(self, nonce: int, since: float) -> int | None:
        """Our post, if an attempt reached Discord after all. A nonce only guards for minutes."""
        async for message in self._history(datetime.fromtimestamp(since - MINUTE, UTC)):
            if message.author == self._client.user and bears(message, nonce):
                return message.id
        return None

    async def _history(self, after: datetime) -> AsyncIterator[discord.Message]:
        """The latest page whatever its age, as our clock may be wrong; then any more since."""
        latest = [message async for message in self._channel.history(limit=HISTORY_PAGE)]
        for message in latest:
            yield message
        if len(latest) == HISTORY_PAGE and latest[-1].created_at > after:
            async for message in self._channel.history(after=after, limit=LONGEST_SEARCH):
                yield message

    async def edit(self, message: int, screen: Screen, nonce: int) -> None:
        """Turns a post into the screen, as Components V2."""
        await self._channel.get_partial_message(message).edit(
            content=None,
            view=screen.link_commands(self._commands).view(nonce),
            attachments=screen.files(),
            allowed_mentions=screen.mentions(),  # An edit notifies nobody.
        )

    async def replace(self, message: int, screen: Screen, nonce: int) -> bool:
        """Edits a post, and says whether that went through. Nothing may depend on it."""
        try:
            await self.edit(message, screen, nonce)
        except discord.HTTPException as error:
            if error.status >= 500:
                raise
            level = logging.WARNING if may_be_the_pictures(error, screen) else logging.INFO
            log.log(level, "channel %d: Discord refused an edit: %s", self._channel.id, error)
            return False
        return True

    async def is_deleted(self) -> bool:
        """Asks Discord afresh, and trusts no answer while the server is unavailable."""
        guild = self._client.get_guild(self._guild)
        if not self._client.is_ready() or (guild and guild.unavailable):
            return False
        try:
            await self._client.http.get_channel(self._channel.id)
        except NETWORK_FAULTS as error:
            return is_missing(error)
        return False

    async def send_dm(self, user: int, screen: Screen, nonce: int) -> discord.Message | None:
        """Sends a ping by DM. The channel has had the ping too, so closed DMs lose nothing."""
        try:
            direct = await self._client.create_dm(discord.Object(user))
            ping = PingMessage.of(screen.link_commands(self._commands))
            return await direct.send(ping.content, view=ping.view, nonce=f"{nonce}-{user % 10**9}")
        except discord.HTTPException as error:
            log.info("a DM was not delivered: %s", error)
            return None
