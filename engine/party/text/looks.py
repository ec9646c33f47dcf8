"""Reads from the words of a monster's effects how it now looks (P13). No roll changes."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from engine.language import N_, _
from engine.party.model.view import Effect
from engine.words import fold

STOCK_EFFECTS = {
    N_("Turns pink"): "🌸",
    N_("Turns green"): "🟢",
    N_("Turns blue"): "🔵",
    N_("Turns red"): "🔴",
    N_("Turns purple"): "🟣",
    N_("Turns gold"): "🟡",
    N_("Shrinks"): "🐜",
    N_("Swells up"): "🎈",
    N_("Is squashed flat"): "🥞",
    N_("Ends up upside down"): "🙃",
    N_("Is frozen solid"): "🧊",
    N_("Is singed"): "🔥",
    N_("Wears a crown"): "👑",
    N_("Wears a top hat"): "🎩",
    N_("Grows a cactus"): "🌵",
    N_("Has a duck on its head"): "🦆",
}
"""Effects to pick from a menu. They are stored in English, from which their looks are read."""
COLOURS = ("red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "grey", "gold")
_OTHER_COLOURS = {"gray": "grey", "golden": "gold", "violet": "purple", "silver": "grey"}
_BECOMES = r"turns?|turned|turning|goes|go|went|becomes?|is|painted|dyed|glows?|blush(?:es)?"
_DEGREE = r"(?:(?:now|all|bright|dark|pale|neon|hot|very|completely|totally|a bit|\w+ly) )*"
_COLOUR = re.compile(
    rf"(?:^|\b(?:{_BECOMES}) ){_DEGREE}({'|'.join([*COLOURS, *_OTHER_COLOURS])})\b"
)
_CHANGES: dict[str, dict[str, Any]] = {
    r"shr[iau]nk\w*|tiny$|smaller|miniature|pocket.sized": {"size": -1},
    r"swell\w*|swollen|inflat\w+|bigger|(?:huge|giant|enormous)$|(?:puff|blow)s up": {"size": 1},
    r"flat|flatten\w*|squash\w+|squish\w+|steamroll\w+": {"flat": True},
    r"upside.down|flips|flipped|topsy.turvy|on (?:its|his|her|their) back$": {"flipped": True},
    r"freez(?:es|ing)|frozen|froze|(?:in|to|of) ice": {"frozen": True, "singed": False},
    r"singe[ds]|scorch\w+|burn(?:s|t|ed)|charred|toasted|(?:on|catches) fire": {
        "singed": True,
        "frozen": False,
    },
}
_WEARS = re.compile(
    r"\b(?:wears?|wearing|grows|sprouts|gets|is given|is crowned with)\b(.+)"
    r"|^(.+)\bon (?:its|his|her|their) head"
)
_DENIED = re.compile(r"\b(?:not|never|no longer|nearly|almost)\b[^,.;]*|n't\b[^,.;]*")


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


def effect_words(effect: str) -> str:
    """An effect as it is shown: a stock one is translated, and a player's own is left alone."""
    return _(effect) if effect in STOCK_EFFECTS else effect


def look_of(effects: Iterable[Effect]) -> Look:
    """Where two effects disagree, the later holds."""
    look = Look()
    for effect in effects:
        look = _after(look, effect.words)
    return look


@lru_cache(maxsize=512)
def _after(look: Look, effect: str) -> Look:
    words = _DENIED.sub("", fold(effect)).strip(" .!")
    if found := _COLOUR.search(words):
        look = replace(look, colour=_OTHER_COLOURS.get(found[1], found[1]))
    for pattern, change in _CHANGES.items():
        if re.search(rf"\b(?:{pattern})\b", words):
            look = replace(look, **change)
    if found := _WEARS.search(words):
        look = replace(look, worn=(found[1] or found[2], *look.worn))
    return look
