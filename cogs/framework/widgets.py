"""Buttons and menus, within Discord's limits."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias

import discord
from discord import ButtonStyle, ui

from bot.tables.model import Table
from cogs.framework import text
from cogs.framework.controls import Control
from cogs.framework.text import LONGEST_OPTION, MOST_CHOICES
from cogs.play.controls import OpenPanel
from engine.language import _
from engine.words import shorten

Button: TypeAlias = ui.Button[Any]
Menu: TypeAlias = ui.Select[Any]
PRIMARY, PLAIN = ButtonStyle.primary, ButtonStyle.secondary
GO, DANGER = ButtonStyle.success, ButtonStyle.danger
LONGEST_LABEL, LONGEST_PROMPT = 80, 150


def button(
    label: str,
    control: Control,
    style: ButtonStyle = PLAIN,
    *,
    emoji: str | None = None,
    disabled: bool = False,
) -> Button:
    label = shorten(label, LONGEST_LABEL)
    return ui.Button(
        label=label, custom_id=str(control), style=style, emoji=emoji, disabled=disabled
    )


def link(label: str, url: str) -> Button:
    return ui.Button(label=label, url=url)


def go_to(table: Table, label: str = "") -> Button:
    """A link to a table's newest post."""
    return link(label or _("Go to the table"), text.link(table))


def play_button(table: int, style: ButtonStyle = PRIMARY) -> Button:
    return button(_("Play"), OpenPanel(table), style)


def back(table: int, label: str = "") -> Button:
    """A button that leads to the player's panel."""
    return button(label or _("Back"), OpenPanel(table))


def switch(label: str, flip: Control, *, on: bool) -> tuple[str, Button]:
    """A setting's state in words, and the button that reverses it."""
    if on:
        return _("**{setting}** on", setting=label), button(_("Turn off"), flip)
    return _("**{setting}** off", setting=label), button(_("Turn on"), flip)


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
) -> Menu | None:
    if not options:
        return None
    return ui.Select(
        custom_id=str(control),
        placeholder=shorten(prompt, LONGEST_PROMPT),
        options=list(options),
        max_values=most,
    )


def picker(
    kind: Callable[..., ui.Item[Any]],
    prompt: str,
    control: Control,
    chosen: Iterable[int],
    most: int = 1,
) -> ui.Item[Any]:
    """A menu that Discord fills with people, roles or channels. It may be left empty."""
    ticked = [discord.Object(id_) for id_ in chosen]
    return kind(
        custom_id=str(control),
        placeholder=prompt,
        min_values=0,
        max_values=most,
        default_values=ticked,
    )


def menus(prompt: str, control: Control, options: Sequence[discord.SelectOption]) -> list[Menu]:
    """As many menus as it takes, of even length. Several are named by number, to fit a phone."""
    count = -(-len(options) // MOST_CHOICES)
    found = []
    for index in range(count):
        start, end = len(options) * index // count, len(options) * (index + 1) // count
        span = _("Choices {first} to {last}…", first=start + 1, last=end) if count > 1 else prompt
        numbered = f"{control}:{index}"  # No two in a message may share an id.
        found.append(Menu(custom_id=numbered, placeholder=span, options=list(options[start:end])))
    return found
