"""Fetches the files that players send, within the limits."""

import hashlib
from typing import NamedTuple
from weakref import WeakKeyDictionary

import discord
from cachetools import TTLCache

from bot import durations, limits, wall_clock
from bot.content.model import Origin
from bot.posting.channels import NETWORK_FAULTS
from engine.errors import Refused
from engine.language import _
from rendering.sketch import check_bytes

_MOST_SENDERS = 100_000
_sent: WeakKeyDictionary[discord.Client, TTLCache[int, list[float]]] = WeakKeyDictionary()
"""For each bot, when each person last sent files."""


class Upload(NamedTuple):
    url: str
    size: int
    spoiler: bool = False
    link: str | None = None
    """To the message that it came in, if it was public."""

    @classmethod
    def of(cls, file: discord.Attachment | None, link: str | None = None) -> "Upload | None":
        return cls(file.url, file.size, file.is_spoiler(), link) if file else None

    def origin(self, data: bytes) -> Origin:
        return Origin(hashlib.sha256(data).hexdigest(), self.spoiler, self.link)


async def download(bot: discord.Client, user: int, upload: Upload) -> bytes:
    check_bytes(upload.size)
    _count(bot, user)
    try:
        return await bot.http.get_from_cdn(upload.url)
    except (discord.NotFound, discord.Forbidden):
        raise Refused(
            _("The link to that picture has expired, or it was deleted. Please send it again.")
        ) from None
    except NETWORK_FAULTS:
        raise Refused(_("Discord would not give me that picture. Please send it again.")) from None


def _count(bot: discord.Client, user: int) -> None:
    if bot not in _sent:
        _sent[bot] = TTLCache(_MOST_SENDERS, durations.MINUTE, wall_clock.now)
    now = wall_clock.now()
    recent = [moment for moment in _sent[bot].get(user, ()) if moment > now - durations.MINUTE]
    if len(recent) >= limits.UPLOADS_PER_MINUTE:
        why = _(
            "I can look at {uploads_per_minute} of your pictures a minute. Wait a moment, "
            "and send it again.",
            uploads_per_minute=limits.UPLOADS_PER_MINUTE,
        )
        raise Refused(why)
    _sent[bot][user] = [*recent, now]
