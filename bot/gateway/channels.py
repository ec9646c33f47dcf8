"""Talking to one Discord channel, and what its refusals mean."""

import logging
from collections.abc import Sequence
from datetime import UTC, datetime

import aiohttp
import discord

from bot.durations import MINUTE
from bot.gateway.screen import Screen

log = logging.getLogger(__name__)

NETWORK_FAULTS = (discord.HTTPException, aiohttp.ClientError, OSError)
UNKNOWN_CHANNEL, UNKNOWN_GUILD, UNKNOWN_MEMBER = 10003, 10004, 10007
ARCHIVED_THREAD, LOCKED_THREAD = 50083, 160005
LONGEST_SEARCH = 2000
LOCKED = "This thread is locked. A moderator can unlock it."
FORBIDDEN = (
    "I am not allowed to post here. I need View Channel, Send Messages (in a thread, "
    "Send Messages in Threads) and Attach Files."
)


def is_gone(error: BaseException) -> bool:
    return isinstance(error, discord.NotFound) and error.code in (UNKNOWN_CHANNEL, UNKNOWN_GUILD)


def block_reason(error: BaseException) -> str | None:
    """What a person must put right before we can post; `None` if trying again may be enough."""
    if not isinstance(error, discord.HTTPException):
        return None
    if error.code in (LOCKED_THREAD, ARCHIVED_THREAD):
        return LOCKED
    return FORBIDDEN if isinstance(error, discord.Forbidden) else None


def may_be_the_pictures(error: discord.HTTPException, screen: Screen) -> bool:
    """Whether the same message might get through as text alone."""
    return error.status in (400, 403, 413) and bool(screen.pictures) and error.code != LOCKED_THREAD


class Channel:
    """Works from ids alone: an archived thread is missing from the cache."""

    def __init__(self, client: discord.Client, guild: int, channel: int) -> None:
        self._client = client
        self._guild = guild
        self._channel = client.get_partial_messageable(channel, guild_id=guild)

    async def send(self, screen: Screen, nonce: int, pinged: Sequence[int]) -> int:
        mentions = discord.AllowedMentions.none()
        mentions.users = [discord.Object(user) for user in pinged]
        message = await self._channel.send(
            view=screen.view(nonce), files=screen.files(), nonce=nonce, allowed_mentions=mentions
        )
        return message.id

    async def find(self, nonce: int, since: float) -> int | None:
        """Our post, if an attempt reached Discord after all. A nonce only guards for minutes."""
        after = datetime.fromtimestamp(since - MINUTE, UTC)
        async for message in self._channel.history(after=after, limit=LONGEST_SEARCH):
            marks = [getattr(component, "id", None) for component in message.components]
            if message.author == self._client.user and nonce in marks:
                return message.id
        return None

    async def edit(self, message: int, screen: Screen, nonce: int) -> None:
        await self._channel.get_partial_message(message).edit(
            view=screen.view(nonce),
            attachments=screen.files(),
            allowed_mentions=discord.AllowedMentions.none(),
        )

    async def replace(self, message: int, screen: Screen, nonce: int) -> bool:
        """Whether the edit went through. Discord may refuse one, so nothing depends on it."""
        try:
            await self.edit(message, screen, nonce)
        except discord.HTTPException as error:
            if error.status >= 500:
                raise
            return False
        return True

    async def has_left(self, user: int) -> bool:
        """Without a privileged intent we are not told of leavers, so we ask."""
        try:
            await self._client.http.get_member(self._guild, user)
        except discord.HTTPException as error:
            return error.code == UNKNOWN_MEMBER
        return False

    async def send_dm(self, user: int, screen: Screen, nonce: int) -> None:
        """A DM. The channel has had the ping too, so closed DMs lose nothing."""
        try:
            direct = await self._client.create_dm(discord.Object(user))
            await direct.send(view=screen.view(), nonce=f"{nonce}-{user % 10**9}")
        except discord.HTTPException as error:
            log.info("a DM was not delivered: %s", error)
