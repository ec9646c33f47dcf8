"""Reads from the words of a monster's effects how it now looks (P13). No roll changes."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from engine.language import pgettext
from engine.party.model.view import Effect
from engine.party.text.keywords import language_for, patterns, plain

_CHANGES: dict[str, dict[str, Any]] = {
    "shrunk": {"size": -1},
    "swollen": {"size": 1},
    "flat": {"flat": True},
    "flipped": {"flipped": True},
    "frozen": {"frozen": True, "singed": False},
    "singed": {"singed": True, "frozen": False},
}


def _colours() -> dict[str, str]:
    return {
        "red": pgettext("keywords: a colour, in all its forms", "red"),
        "orange": pgettext("keywords: a colour, in all its forms", "orange"),
        "yellow": pgettext("keywords: a colour, in all its forms", "yellow"),
        "green": pgettext("keywords: a colour, in all its forms", "green"),
        "blue": pgettext("keywords: a colour, in all its forms", "blue"),
        "purple": pgettext("keywords: a colour, in all its forms", "purple, violet"),
        "pink": pgettext("keywords: a colour, in all its forms", "pink"),
        "brown": pgettext("keywords: a colour, in all its forms", "brown"),
        "grey": pgettext("keywords: a colour, in all its forms", "grey, gray, silver"),
        "gold": pgettext("keywords: a colour, in all its forms", "gold, golden"),
    }


def _keywords() -> dict[str, str]:
    return {
        "shrunk": pgettext(
            "keywords: a monster shrinks",
            "shrink*, shrank, shrunk*, smaller, miniature, pocket sized, tiny.",
        ),
        "swollen": pgettext(
            "keywords: a monster swells",
            "swell*, swollen, inflat*, bigger, puffs up, blows up, huge., giant., enormous.",
        ),
        "flat": pgettext(
            "keywords: a monster is flattened", "flat, flatten*, squashe*, squishe*, steamroll*"
        ),
        "flipped": pgettext(
            "keywords: a monster is upside down",
            "upside down, flips, flipped, topsy turvy, on * back.",
        ),
        "frozen": pgettext(
            "keywords: a monster is frozen", "freezes, freezing, froze*, in ice, to ice, of ice"
        ),
        "singed": pgettext(
            "keywords: a monster is singed",
            "singed, singes, scorch*, burns, burnt, burned, charred, toasted, on fire, "
            "catches fire",
        ),
        "becomes": pgettext(
            "keywords: the verb beside a colour that a monster turns",
            "turn*, goes, go, went, become*, is, painted, dyed, glow*, blush*",
        ),
        "degree": pgettext(
            "keywords: between that verb and the colour",
            "now, all, bright, dark, pale, neon, hot, very, a bit, *ly",
        ),
        "wears": pgettext(
            "keywords: before the thing that a monster wears",
            "wear*, grows, sprouts, gets, is given, is crowned with",
        ),
        "worn": pgettext(
            "keywords: after the thing that a monster wears",
            "on its head, on his head, on her head, on their head",
        ),
        "denial": pgettext(
            "keywords: an effect does not happen", "not, never, no longer, nearly, almost, *n't"
        ),
    }


@dataclass(frozen=True)
class Look:
    """What shows of all that has happened to a monster."""

    colour: str = ""
    size: int = 0
    """-1 for shrunk, and 1 for swollen."""
    flat: bool = False
    flipped: bool = False
    frozen: bool = False
    singed: bool = False
    worn: tuple[str, ...] = ()
    """Words that may name a thing on its head, the newest first."""


def look_of(effects: Iterable[Effect]) -> Look:
    """Where two effects disagree, the later holds."""
    look = Look()
    for effect in effects:
        look = _after(look, effect.words, language_for(effect.words))
    return look


@lru_cache(maxsize=512)
def _after(look: Look, effect: str, code: str) -> Look:
    keywords = patterns(_keywords, code)
    clauses = re.split("[,.;、。]", plain(effect).strip(" .!。"))
    words = ",".join(_undenied(clause, keywords["denial"]) for clause in clauses).strip(" ,")
    becomes, degree = keywords["becomes"].pattern, keywords["degree"].pattern
    for colour, names in patterns(_colours, code).items():
        for found in names.finditer(words):
            follows = re.search(rf"(?:^|{becomes} ?)(?:{degree} ?){{0,3}}$", words[: found.start()])
            if follows or re.match(f" ?{becomes}", words[found.end() :]):
                look = replace(look, colour=colour)
    for name, change in _CHANGES.items():
        if keywords[name].search(words):
            look = replace(look, **change)
    if wears := keywords["wears"].search(words):
        return replace(look, worn=(words[wears.end() :], *look.worn))
    if worn := keywords["worn"].search(words):
        return replace(look, worn=(words[: worn.start()], *look.worn))
    return look


def _undenied(clause: str, denial: re.Pattern[str]) -> str:
    """A denial cancels the rest of its clause; or all of it, in languages that put it last."""
    if found := denial.search(clause):
        return clause[: found.start()] if found.end() < len(clause) else ""
    return clause
