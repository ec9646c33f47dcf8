"""Buttons and menus. Each carries its whole meaning in its id, so it outlives the process."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import discord
from discord import ButtonStyle, ui

from cogs.framework.text import LONGEST_OPTION, MOST_CHOICES
from engine.errors import Refused
from engine.words import shorten

PRIMARY, PLAIN = ButtonStyle.primary, ButtonStyle.secondary
GO, DANGER = ButtonStyle.success, ButtonStyle.danger
LONGEST_LABEL = 80
_ID = re.compile(r"mt:([a-z.-]+):([0-9]{1,18})((?::[^:]*)*)")


class UnknownControl(Refused):
    def __init__(self) -> None:
        super().__init__("I don't know that button. Open a fresh panel with /hand.")


@dataclass(frozen=True)
class Control:
    """`mt:ACTION:TABLE:ARG:...`. Posted ids are a promise: never change what one means."""

    action: str
    table: int = 0
    args: tuple[str, ...] = ()

    @classmethod
    def read(cls, custom_id: str) -> Self:
        found = _ID.fullmatch(custom_id)
        if not found:
            raise UnknownControl
        return cls(found[1], int(found[2]), tuple(found[3].split(":")[1:]))

    def __str__(self) -> str:
        return ":".join(("mt", self.action, str(self.table), *self.args))

    def arg(self, index: int) -> str:
        if index >= len(self.args):
            raise UnknownControl
        return self.args[index]

    def number(self, index: int) -> int:
        return whole_number(self.arg(index))


def whole_number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,19}", text) or int(text) >= 2**63:  # SQLite's limit.
        raise UnknownControl
    return int(text)


def to(action: str, table: int = 0, *args: object) -> Control:
    return Control(action, table, tuple(map(str, args)))


def button(
    label: str,
    control: Control,
    style: ButtonStyle = PLAIN,
    *,
    emoji: str | None = None,
    disabled: bool = False,
) -> ui.Button[Any]:
    label = shorten(label, LONGEST_LABEL)
    return ui.Button(
        label=label, custom_id=str(control), style=style, emoji=emoji, disabled=disabled
    )


def back(table: int, label: str = "Back") -> ui.Button[Any]:
    return button(label, to("play", table))


def option(
    label: str, value: object, hint: str = "", *, emoji: str | None = None, chosen: bool = False
) -> discord.SelectOption:
    return discord.SelectOption(
        label=shorten(label, LONGEST_OPTION),
        value=str(value),
        description=shorten(hint, LONGEST_OPTION) or None,
        emoji=emoji,
        default=chosen,
    )


def menu(
    prompt: str, control: Control, options: Sequence[discord.SelectOption], *, most: int = 1
) -> ui.Select[Any] | None:
    if not options:
        return None
    return ui.Select(
        custom_id=str(control), placeholder=prompt, options=list(options), max_values=most
    )


def menus(
    prompt: str, control: Control, options: Sequence[discord.SelectOption]
) -> list[ui.Select[Any]]:
    """As many menus as it takes, of even length, each named by its first and last choice."""
    count = -(-len(options) // MOST_CHOICES)
    found = []
    for index in range(count):
        part = options[len(options) * index // count : len(options) * (index + 1) // count]
        span = prompt if count == 1 else shorten(f"{part[0].label} … {part[-1].label}", 150)
        numbered = to(control.action, control.table, *control.args, index)
        found.append(ui.Select[Any](custom_id=str(numbered), placeholder=span, options=list(part)))
    return found
