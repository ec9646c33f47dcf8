"""What the party's panels and forms share."""

import zlib
from typing import Any

import discord
from discord import SelectOption, ui

from bot.content.uploads import Upload
from bot.posting.screen import SPOILER
from bot.tables.session import TableSession
from cogs.framework.forms import Answers, labelled, text_field
from cogs.framework.widgets import option
from engine.errors import Refused
from engine.language import N_, _
from engine.party.model.limits import LONGEST
from engine.party.stock import STOCK_EFFECTS, as_stored, shown

KEY = "party"
COLOUR = 0x8A4FD8
PICTURE = "picture"
LONG_BOX = 200
LOOKING = N_("⏳ Looking at your picture…")


def words_field(
    part: str, label: str, value: str, example: str | None, hint: str | None = None
) -> ui.Label[Any]:
    """A box for one of `LONGEST`. Read it through `as_stored`, as it translates stock words."""
    most = LONGEST[part]
    shape = {"required": part in ("name", "scene"), "long": most >= LONG_BOX}
    return text_field(
        part, label, shown(value)[:most], hint=hint, example=example, longest=most, **shape
    )


def description_field(label: str, description: str, example: str) -> ui.Label[Any]:
    hint = _("Optional. It is read out to friends who can't see it.")
    return words_field("description", label, description, example, hint)


def stock_options(chosen: str = "") -> list[SelectOption]:
    return [
        option(_(effect), effect, emoji=emoji, chosen=effect == chosen)
        for effect, emoji in STOCK_EFFECTS.items()
    ]


def effect_field(effect: str, hint: str, *, late: bool = False) -> ui.Label[Any]:
    label = _("What happened to it?") if late else _("What happens to a monster that loses?")
    return words_field("effect", label, effect, _("It hiccups bubbles for a week"), hint)


def effect_sent(answers: Answers) -> str:
    return answers.choice("stock") or as_stored(answers.text("effect"))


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
