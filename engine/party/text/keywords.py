"""Finds keywords in what players write, from lists that translators keep in the catalogue.

A list is plain words, parted by commas. `*` stands for any letters, as in `shrink*`, and a word
with a full stop counts only at the end of the text.
"""

import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import cache

from engine.language import ENGLISH, current, in_language
from engine.party.stock import is_stock

Lists = Callable[[], Mapping[str, str]]
"""Gives lists by name, in the language in use."""


def plain(text: str) -> str:
    """The text without case or accents. Unlike `fold`, it keeps the marks of Japanese."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return " ".join(unicodedata.normalize("NFC", bare).replace("’", "'").split())


def language_for(text: str) -> str:
    """Whose keywords to try beside the English. Stock words must read the same for everyone."""
    return ENGLISH if is_stock(text) else current.get()


@cache
def patterns(lists: Lists, code: str) -> dict[str, re.Pattern[str]]:
    """For each list, what finds one of its words in `plain` text, in English or a language."""
    english, theirs = in_language(ENGLISH, lists), in_language(code, lists)
    return {name: _any_of(f"{english[name]}, {theirs[name]}") for name in english}


def _any_of(listing: str) -> re.Pattern[str]:
    words = {word.strip() for word in re.split("[,、。]", plain(listing)) if word.strip(" *.")}
    return re.compile(f"(?:{'|'.join(map(_pattern, sorted(words, reverse=True)))})")


def _pattern(word: str) -> str:
    # Scripts without capitals mostly have no spaces either, so their words may be found anywhere.
    edge = r"\b" if word.upper() != word else ""
    letters = re.escape(word.rstrip(".")).replace(r"\*", r"\w*" if edge else "")
    return edge + letters.replace(r"\ ", "[ -]") + ("$" if word.endswith(".") else edge)
