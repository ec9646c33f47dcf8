"""Discord's markup. Whatever a player wrote passes through `plain` or `strong`."""

import re
from collections.abc import Iterable, Mapping, Sequence

import discord
from discord import app_commands

from bot.content.model import NAMELESS
from bot.posting.markup import length as length
from bot.posting.markup import small as small
from bot.tables.model import Table
from engine.language import _, isolated, ngettext
from engine.words import Style, fold, shorten

Choices = list[app_commands.Choice[str]]
MOST_CHOICES = 25
LONGEST_OPTION = 100
_MARKUP = re.compile(r"[\\*_~`|<\[\]]|@(?=everyone|here)|:(?=//)|\.(?=\w{2,6}/)|^[-#>+]")
_ISOLATES = re.compile("[\u2066-\u2069]")


def plain(text: str) -> str:
    """Shows as typed, on one line: no markup, link, invitation or mention survives."""
    text = _(text) if text == NAMELESS else text
    escaped = _MARKUP.sub(r"\\\g<0>", isolated(" ".join(_ISOLATES.sub("", text).split())))
    return re.sub(r"^(\d+)\.", r"\1\\.", escaped)  # Or it would start a list.


def unescaped(shown: str) -> str:
    """What `plain` was given."""
    return re.sub(r"\\(.)", r"\1", _ISOLATES.sub("", shown))


def as_typed(text: str, guild: discord.Guild | None, names: Mapping[int, str]) -> str:
    """Discord sends a picked @name, #channel or :emoji: as an id. We keep what the writer saw."""

    def shown(found: re.Match[str]) -> str:
        sign, id_ = found[1], int(found[2])
        if sign.endswith(":"):
            return sign.removeprefix("a")
        if sign in ("@", "@!"):
            return f"@{names.get(id_, 'someone')}"
        named = guild and (guild.get_role(id_) or guild.get_channel_or_thread(id_))
        return f"{sign[0]}{named.name}" if named else found[0]

    return re.sub(r"<(@[!&]?|#|a?:\w+:)([0-9]{15,20})>", shown, text).strip()


def strong(text: str) -> str:
    return f"**{plain(text)}**"


STYLE = Style(plain, strong)


def mention(user: int) -> str:
    return f"<@{user}>"


def countdown(moment: float) -> str:
    return f"<t:{int(moment)}:R>"


def when(moment: float) -> str:
    """Each reader sees it in their own zone."""
    return f"{countdown(moment)} (<t:{int(moment)}:t>)"


def on_date(moment: float) -> str:
    return f"<t:{int(moment)}:f>"


def link(table: Table) -> str:
    message = f"/{table.shown.message}" if table.shown else ""
    return f"https://discord.com/channels/{table.guild}/{table.channel}{message}"


def latest(lines: Sequence[str], room: int) -> list[str]:
    """As many of the last lines as fit, under a count of those left out."""
    kept = _fitting(lines[::-1], room)[::-1]
    cut = len(lines) - len(kept)
    count = ngettext("… after {count} earlier line", "… after {count} earlier lines", cut)
    return [small(count), *kept] if cut else kept


def earliest(lines: Sequence[str], room: int) -> list[str]:
    kept = _fitting(lines, room)
    cut = len(lines) - len(kept)
    count = ngettext("… and {count} more", "… and {count} more", cut)
    return [*kept, small(count)] if cut else kept


def _fitting(lines: Sequence[str], room: int) -> list[str]:
    kept, room = [], room - 50
    for line in lines:
        room -= length(line) + 1
        if room < 0:
            break
        kept.append(line)
    return kept


def choices(options: Iterable[tuple[str, str]], typed: str) -> Choices:
    """Autocomplete: the (label, value) pairs in which every typed word begins a word."""
    words = fold(typed).split()

    def matches(label: str, value: str) -> bool:
        known = re.split(r"[\s/_#(]+", fold(f"{label} {value}"))
        return all(any(other.startswith(word) for other in known) for word in words)

    return [
        app_commands.Choice(name=shorten(label, LONGEST_OPTION), value=value)
        for label, value in options
        if len(value) <= LONGEST_OPTION
        and (matches(label, value) or fold(typed) in fold(value) or fold(typed) == fold(label))
    ][:MOST_CHOICES]


def value_of(typed: str, options: Iterable[tuple[str, str]]) -> str:
    """The value of an autocomplete choice, whose label Discord sends once the text is touched.

    The touch may have taken a few letters off its end. Any other text is returned as it is.
    """
    sent = fold(typed)
    for label, value in options:
        shown, bare = fold(shorten(label, LONGEST_OPTION)), fold(value)
        if sent == shown or (sent.startswith(f"{bare} ") and shown.startswith(sent)):
            return value
    return typed
