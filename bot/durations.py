"""Lengths of time, and how they are written. `bot.people.phrases` reads them."""

from babel.units import format_unit

from engine.language import _, locale

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY


def spell_duration(seconds: float) -> str:
    parts, rest = [], int(seconds)
    for unit, size in (("day", DAY), ("hour", HOUR), ("minute", MINUTE))[seconds == DAY :]:
        number, rest = divmod(rest, size)
        if number:
            parts.append(format_unit(number, f"duration-{unit}", locale=locale()))
    return " ".join(parts) or _("under a minute")
