"""Fetches the files that players send, within the limits."""

import hashlib
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar
from weakref import WeakKeyDictionary

import discord

from bot import durations, limits, wall_clock
from bot.content.model import Origin
from bot.posting.channels import NETWORK_FAULTS
from bot.workers.pool import RenderPool
from engine.errors import Refused
from engine.language import N_, _
from rendering.sketch import check_bytes

T = TypeVar("T")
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


async def read(
    bot: discord.Client, pool: RenderPool, user: int, upload: Upload, reader: Callable[[bytes], T]
) -> tuple[T, Origin]:
    """Has a worker read the file. It is fetched only when its turn is near, as files are large."""
    check_bytes(upload.size)
    _count(bot, user)
    async with pool.files_held:
        data = await _download(bot, upload)
        origin = Origin(hashlib.sha256(data).hexdigest(), upload.spoiler, upload.link)
        return await pool.run_upload(partial(reader, data)), origin


async def _download(bot: discord.Client, upload: Upload) -> bytes:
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
