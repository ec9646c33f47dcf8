"""Splits what players write into words and stems, in each language that the bot speaks."""

import tomllib
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files

import regex

from engine.language import ENGLISH, current, of_table
from engine.words import fold

UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}ー\p{Thai}\p{Lao}\p{Myanmar}\p{Khmer}\p{Hangul}"
"""Scripts without spaces; and Korean, whose particles cling to its words."""
_WORD = regex.compile(
    rf"\p{{Han}}+|[\p{{Katakana}}ー]+|[{UNSPACED}]|[\w--[{UNSPACED}]]+(?:'t\b)?|[\p{{So}},.;:!?()、。]",
    regex.V1,
)
_LANGUAGES = tomllib.loads((files("engine.party") / "vocabulary.toml").read_text("utf-8"))
_SMALL = ("filler", "everything", "denials", "exceptions", "resumptions")
_BY_SCRIPT = {"CYRILLIC": "russian", "GREEK": "greek"}


@cache
def listed_as(code: str, *kinds: str) -> frozenset[str]:
    """A language's words of these kinds in `vocabulary.toml`; by default, all that name nothing."""
    lists = _LANGUAGES.get(code, {})
    return frozenset(word for kind in kinds or _SMALL for word in lists.get(kind, "").split())


def words_of(text: str) -> list[str]:
    """The words, emoji and punctuation, in lower case. Japanese splits where its script changes."""
    return _WORD.findall(unicodedata.normalize("NFKC", text).lower().replace("’", "'"))


def languages_of(words: list[str]) -> list[str]:
    """The language that their small words suggest, then the table's, the reader's and English."""
    usual = [of_table.get(), current.get(), ENGLISH]

    def evidence(code: str) -> int:
        return sum(map((listed_as(code) - listed_as(code, "lookalikes")).__contains__, words))

    return list(dict.fromkeys([max([*usual, *_LANGUAGES], key=evidence), *usual]))


def may_be_plural(word: str, code: str) -> bool:
    return word[-1] in _LANGUAGES.get(code, {}).get("plurals", "") or word in _irregular(code)


@lru_cache(maxsize=4096)
def stem(word: str, code: str) -> str:
    """What a word's forms have in common, whatever their accents."""
    import snowballstemmer  # It loads every language, which most workers never need.

    script = unicodedata.name(word[0], "").partition(" ")[0]
    stemmer = _LANGUAGES.get(code, {}).get("stemmer") if script == "LATIN" else None
    if not (stemmer := _BY_SCRIPT.get(script, stemmer)):
        return word
    word = fold(_irregular(code).get(word, word))
    # Snowball drops the vowel that tells a "bola" from a "bolo".
    vowel = regex.findall("[ao](?=s?$)", word) if stemmer in ("spanish", "portuguese") else []
    return "".join([snowballstemmer.stemmer(stemmer).stemWord(word), *vowel])


@cache
def _irregular(code: str) -> dict[str, str]:
    return dict(pair.split("=") for pair in listed_as(code, "irregular"))
