"""Fetches the files that players send, within the limits."""

import hashlib
from typing import NamedTuple
from weakref import WeakKeyDictionary

import discord

from bot import durations, limits, wall_clock
from bot.content.model import Origin
from bot.posting.channels import NETWORK_FAULTS
from engine.errors import Refused
from engine.language import N_, _
from rendering.sketch import check_bytes

TOO_MANY = N_("I can look at {most} of your pictures a minute. Wait a moment, and send it again.")
_sent: WeakKeyDictionary[discord.Client, list[tuple[int, float]]] = WeakKeyDictionary()
"""For each bot, who sent files in the last minute, and when."""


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
    now, most = wall_clock.now(), limits.UPLOADS_PER_MINUTE
    recent = [(who, at) for who, at in _sent.get(bot, ()) if at > now - durations.MINUTE]
    if sum(who == user for who, __ in recent) >= most:
        raise Refused(_(TOO_MANY, most=most))
    _sent[bot] = [*recent, (user, now)]
