"""Forms. They are read from the raw submission, so one opened before a restart still counts."""

import json
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import discord
from discord import ui

from bot.posting.markup import marked
from cogs.framework.controls import Control
from engine.words import shorten

LONGEST_TITLE, LONGEST_HINT = 45, 100


def form(title: str, control: Control, *fields: ui.Item[Any]) -> ui.Modal:
    """A form whose id changes with its contents, since a phone keeps the fields by id."""
    modal = ui.Modal(title=shorten(title, LONGEST_TITLE))
    for field in fields:
        modal.add_item(field)
    digest = zlib.crc32(json.dumps([title, modal.to_components()]).encode())
    modal.custom_id = marked(str(control), digest)
    modal.stop()  # Or discord.py would keep it, and drop its submission after a restart.
    return modal


def labelled(field: ui.Item[Any], label: str, hint: str | None) -> ui.Label[Any]:
    """A translation that is too long is cut, as Discord would refuse the whole form."""
    hint = hint and shorten(hint, LONGEST_HINT)
    return ui.Label(text=shorten(label, LONGEST_TITLE), description=hint, component=field)


def text_field(
    name: str,
    label: str,
    value: str = "",
    *,
    hint: str | None = None,
    example: str | None = None,
    longest: int = 100,
    required: bool = False,
    long: bool = False,
) -> ui.Label[Any]:
    box = ui.TextInput[Any](
        custom_id=name,
        default=value or None,
        placeholder=example and shorten(example, LONGEST_HINT),
        max_length=longest,
        required=required,
        style=discord.TextStyle.long if long else discord.TextStyle.short,
    )
    return labelled(box, label, hint)


def choice_field(
    name: str, label: str, options: Sequence[discord.SelectOption], *, hint: str | None = None
) -> ui.Label[Any]:
    menu = ui.Select[Any](custom_id=name, options=list(options), required=False)
    return labelled(menu, label, hint)


class Answers:
    """What was filled in, by field name."""

    def __init__(self, data: Mapping[str, Any], typed: Callable[[str], str]) -> None:
        self._typed = typed
        self._fields = {field["custom_id"]: field for field in _fields(data.get("components", ()))}
        self._resolved = data.get("resolved") or {}

    def text(self, name: str) -> str:
        return self._typed(str(self._fields.get(name, {}).get("value") or ""))

    def values(self, name: str) -> list[str]:
        return [str(value) for value in self._fields.get(name, {}).get("values") or ()]

    def choice(self, name: str) -> str | None:
        return next(iter(self.values(name)), None)

    def uploads(self, name: str) -> list[Any]:
        """Attachment payloads."""
        known = self._resolved.get("attachments", {})
        return [known[value] for value in self.values(name) if value in known]


def _fields(components: Sequence[Mapping[str, Any]]) -> Iterator[Mapping[str, Any]]:
    for component in components:
        if "custom_id" in component:
            yield component
        if "component" in component:
            yield component["component"]
        yield from _fields(component.get("components", ()))
