"""What the party's panels and forms share."""

from typing import Any

from discord import ui

from bot.services.uploads import Upload
from bot.tables.session import TableSession
from cogs.framework.forms import Answers
from engine.errors import Refused

KEY = "party"
COLOUR = 0x8A4FD8
PICTURE = "picture"


def picture_field(label: str, hint: str, *, required: bool) -> ui.Label[Any]:
    box = ui.FileUpload[Any](custom_id=PICTURE, required=required)
    return ui.Label(text=label, description=hint, component=box)


def picture_sent(answers: Answers) -> Upload | None:
    return next((Upload(file["url"], file["size"]) for file in answers.uploads(PICTURE)), None)


def require_party(session: TableSession) -> None:
    if session.table.game != KEY:
        raise Refused(
            f"That is for Monster Party, and this table is playing {session.game.title}. "
            "Open a party in another channel, or in a thread, with /new."
        )
