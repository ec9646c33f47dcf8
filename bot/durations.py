"""Lengths of time, and how they are written. `bot.people.phrases` reads them."""

from functools import lru_cache

from babel.units import format_unit

from engine.language import _, current, locale

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY


def spell_duration(seconds: float) -> str:
    parts, rest = [], int(seconds)
    for unit, size in (("day", DAY), ("hour", HOUR), ("minute", MINUTE))[seconds == DAY :]:
        number, rest = divmod(rest, size)
        if number:
            parts.append(_in_words(number, unit, current.get()))
    return " ".join(parts) or _("under a minute")


@lru_cache
def _in_words(number: int, unit: str, language: str) -> str:
    """Babel is slow, and a list of tables says the same few lengths again and again."""
    return format_unit(number, f"duration-{unit}", locale=locale())
