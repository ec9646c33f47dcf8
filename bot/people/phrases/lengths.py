"""Lengths of time as people type them: `24h`, `two weeks`, `1h30`, `half an hour`."""

import re

import pytimeparse2
from text_to_num import alpha2digit

from bot.durations import MINUTE, spell_duration
from engine.errors import Malformed
from engine.words import LONGEST_ECHO, fold, listed, means_none, shorten

EXAMPLES = ("30m", "24h", "2 days", "1d 12h")
LONGEST_PHRASE = 200
_UNITS = ("minutes", "hours", "days", "weeks")
_IDIOMS = {
    r"^((for|in|within|about|around|roughly|every|the next|the|next|another) |~ ?)+": "",
    r" ?(/|per |a |each )(turn|move)$|[.!]$": "",
    r" (at most|max|tops|or so|from (now|today))$": "",
    r"^daily$|^day$": "1 day",
    r"^weekly$|^week$": "1 week",
    r"^hourly$|^hour$": "1 hour",
    r"(?<=[0-9]),(?=[0-9])": ".",
    r"(?<=[0-9])-(?=[a-z])": " ",
    r"\b(a )?couple( of)?\b": "2",
    r"\b(a )?few\b": "3",
    r"\b(an?|1) ([a-z]+) and a half\b": r"1.5 \2",
    r"([0-9]+) ([a-z]+) and a half\b": r"\1.5 \2",
    r"(?<=[0-9])( and a half| ?1[/⁄]2)\b": ".5",
    r"\b(a )?half( an?)?\b": "0.5",
    r"\b3 quarters of an?\b": "0.75",
    r"\b(a )?quarter( of)?( an?)?\b": "0.25",
    r"\b(an?|one) ": "1 ",
    r"^(1 )?fortnight$": "2 weeks",
    r"(?<=[0-9] )nights?\b": "days",
    r"([0-9] ?(?:h|hrs?|hours?)) ?([0-5][0-9])$": r"\1 \2m",
    r"(?<=[a-z])[ ,]*(and|&|\+) |,": " ",
}
"""Rewritten, in this order, into the figures and units that pytimeparse2 reads."""


def in_figures(text: str) -> str:
    """The text folded, with its numbers as digits: "twenty-four" is 24."""
    return str(alpha2digit(fold(text)[:LONGEST_PHRASE], "en", threshold=0))


def seconds_in(text: str) -> float | None:
    """The length that the text names, if it names one. A number with no unit does not."""
    words = in_figures(text)
    for idiom, plain in _IDIOMS.items():
        words = re.sub(idiom, plain, words)
    words = re.sub("[a-z]+", lambda word: _unit(word[0]), words)
    # One part at a time, as the library wants its units in order, and each of them once.
    parts = re.split(r"(?<=[a-z]) *(?=[0-9])", words.strip())
    if not all(re.fullmatch(r"[0-9.]+ ?[a-z]+|[0-9]+:[0-9]+", part) for part in parts):
        return None
    lengths = [pytimeparse2.parse(part, granularity="minutes") for part in parts]
    return None if None in lengths else float(sum(lengths))


def _unit(word: str) -> str:
    return next((unit for unit in _UNITS if unit.startswith(word)), word)


def read_duration(text: str, shortest: int, longest: int) -> int | None:
    """Seconds, in whole minutes, or `None` for `none`."""
    if means_none(text):
        return None
    seconds = seconds_in(text)
    if seconds is None:
        with_units = (f"{fold(text)} {unit}" for unit in _UNITS)
        meant = [each for each in with_units if shortest <= (seconds_in(each) or 0) <= longest]
        if meant and text.strip().isdecimal():
            raise Malformed(f"Add a unit: {listed(meant, 'or')}. For no limit, type none.")
        raise Malformed(
            f"I can't read “{shorten(text, LONGEST_ECHO)}” as a length of time. "
            f"Try {', '.join(EXAMPLES)} or none."
        )
    if not shortest <= seconds <= longest:
        span = f"{spell_duration(shortest)} to {spell_duration(longest)}"
        raise Malformed(f"Choose a time from {span}, or none.")
    return round(seconds / MINUTE) * MINUTE
