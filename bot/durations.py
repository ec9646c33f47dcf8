"""Lengths of time, and how they are written. `bot.people.phrases` reads them."""

from engine.words import counted

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY


def spell_duration(seconds: float) -> str:
    if seconds == DAY:
        return "24 hours"
    parts, rest = [], int(seconds)
    for name, size in (("day", DAY), ("hour", HOUR), ("minute", MINUTE)):
        number, rest = divmod(rest, size)
        if number:
            parts.append(counted(number, name))
    return " ".join(parts) or "under a minute"
