"""A screen as a classic message, since a Components V2 one is a blank notification on a phone.

It has no embed, which would need a permission that installed bots were never asked for.
"""

from itertools import accumulate
from typing import Any, NamedTuple, Self

import discord
from discord import ui

from bot.posting.markup import length, marked, unmarked
from bot.posting.screen import Screen

MOST_CHARACTERS = 2000


class PingMessage(NamedTuple):
    """The notice, then the screen's other words, its picture and its buttons."""

    content: str
    files: list[discord.File]
    view: ui.View
    is_whole: bool
    """False if it lacks words or pictures, so that the screen itself should take its place."""

    @classmethod
    def of(cls, screen: Screen, mark: int | None = None) -> Self:
        """`mark` goes on the first button, and identifies the message in a channel's history."""
        items = list(screen.walk())
        said = [item.content for item in items if isinstance(item, ui.TextDisplay)]
        rest = [line for text in said for line in text.split("\n") if line not in screen.notice]
        lines = screen.notice + [line if line.startswith("-# ") else f"> {line}" for line in rest]
        ends = accumulate(length(line) + 1 for line in lines)
        kept = [line for line, end in zip(lines, ends, strict=True) if end <= MOST_CHARACTERS]
        # Discord would crop several pictures into a grid.
        is_whole = len(kept) == len(lines) and len(screen.pictures) <= 1
        view = ui.View(timeout=None)
        for button in (item for item in items if isinstance(item, ui.Button)):
            view.add_item(_copy(button, None if view.children else mark))
        view.stop()
        return cls("\n".join(kept), screen.files() if is_whole else [], view, is_whole)


def bears(message: discord.Message, mark: int) -> bool:
    """Whether a message was sent with the mark: as a ping, or as a screen's own view."""
    rows = [part for part in message.components if isinstance(part, discord.ActionRow)]
    ids = [control.custom_id for row in rows for control in row.children if control.custom_id]
    # A classic message need not keep its components' numeric ids, as a container does.
    return any(id_ == marked(unmarked(id_), mark) for id_ in ids) or any(
        isinstance(part, discord.Container) and part.id == mark for part in message.components
    )


def _copy(button: ui.Button[Any], mark: int | None) -> ui.Button[Any]:
    """An item belongs to one view, and the screen may yet need its own."""
    return ui.Button(
        style=button.style,
        label=button.label,
        emoji=button.emoji,
        custom_id=marked(button.custom_id, mark) if button.custom_id and mark else button.custom_id,
        url=button.url,
        disabled=button.disabled,
    )
