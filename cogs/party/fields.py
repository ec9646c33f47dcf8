"""What the party's panels and forms share."""

import zlib
from typing import Any

import discord
from discord import ui

from bot.content.uploads import Upload
from bot.posting.screen import SPOILER
from bot.tables.session import TableSession
from cogs.framework.forms import Answers, labelled
from engine.errors import Refused
from engine.language import N_, _
from engine.protocol import Seat

KEY = "party"
COLOUR = 0x8A4FD8
PICTURE = "picture"
LOOKING = N_("⏳ Looking at your picture…")


def picture_field(label: str, hint: str, *, required: bool) -> ui.Label[Any]:
    box = ui.FileUpload[Any](custom_id=PICTURE, required=required)
    return labelled(box, label, hint)


def mark_of(*parts: object) -> int:
    """Names a draft in a button, so that one on an old panel does not act on a later draft."""
    return zlib.crc32(ascii(parts).encode())


def picture_sent(answers: Answers) -> Upload | None:
    for file in answers.uploads(PICTURE):
        flagged = file.get("flags", 0) & discord.AttachmentFlags.spoiler.flag
        return Upload(
            file["url"], file["size"], file["filename"].startswith(SPOILER) or flagged > 0
        )
    return None


def require_party(session: TableSession) -> None:
    if session.table.game != KEY:
        why = _(
            "That is for Monster Party, and this table is playing {title}. Open a party "
            "in another channel, or in a thread, with /new.",
            title=_(session.game.title),
        )
        raise Refused(why)


def seat_at_party(session: TableSession, user: int) -> Seat:
    """The person's seat at a party in progress. Raises `Refused`."""
    require_party(session)
    session.require_started()
    return session.seat_of(user)
