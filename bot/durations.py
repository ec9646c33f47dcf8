"""Lengths of time, as people type and read them."""

import re

from engine.errors import Malformed
from engine.words import counted, fold, shorten

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY

_UNITS = {"minutes": MINUTE, "mins": MINUTE, "hours": HOUR, "hrs": HOUR, "days": DAY}
_UNITS |= {"weeks": WEEK, "wks": WEEK}
_PART = re.compile(r"(?:([0-9]{1,6}(?:[.,][0-9]{1,2})?) ?|(?:an?|one) )([a-z]+)[ ,]*(?:and )?")
_NEVER = ("none", "no", "off", "never", "no deadline", "0")


def read_duration(text: str, shortest: int, longest: int) -> int | None:
    """Seconds in `24h`, `2 days`, `1d 12h` and the like, or `None` for `none`."""
    rest, seconds = fold(text), 0.0
    if rest in _NEVER:
        return None
    while part := _PART.match(rest):
        unit = next((size for name, size in _UNITS.items() if name.startswith(part[2])), None)
        if unit is None:
            break
        seconds += float((part[1] or "1").replace(",", ".")) * unit
        rest = rest[part.end() :]
    if rest or not text.strip():
        raise Malformed(
            f"I can't read “{shorten(text, 40)}” as a length of time. "
            "Try 30m, 24h, 2 days, 1d 12h or none."
        )
    if not shortest <= seconds <= longest:
        span = f"{spell_duration(shortest)} to {spell_duration(longest)}"
        raise Malformed(f"Choose a time from {span}, or none.")
    return round(seconds / MINUTE) * MINUTE


def spell_duration(seconds: float) -> str:
    if seconds == DAY:
        return "24 hours"
    parts, rest = [], int(seconds)
    for name, size in (("day", DAY), ("hour", HOUR), ("minute", MINUTE)):
        number, rest = divmod(rest, size)
        if number:
            parts.append(counted(number, name))
    return " ".join(parts) or "under a minute"
