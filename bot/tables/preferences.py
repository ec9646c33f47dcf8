"""A person's own settings, which hold at every table: quiet hours, time off, DMs and tips."""

import re
from datetime import datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ConfigDict

from bot.durations import DAY
from engine.errors import Malformed
from engine.words import fold

LONGEST_QUIET_MINUTES = 12 * 60
LONGEST_AWAY = 14 * DAY
DAY_MINUTES = 24 * 60
_CLOCK = r"([0-9]{1,2})(?:[:.h]?([0-9]{2}))? ?(am|pm|h)?"


class QuietHours(NamedTuple):
    """Minutes after local midnight."""

    start: int
    end: int

    @property
    def minutes(self) -> int:
        return (self.end - self.start) % DAY_MINUTES

    def __str__(self) -> str:
        return "–".join(f"{minute // 60:02}:{minute % 60:02}" for minute in self)


class Preferences(BaseModel):
    model_config = ConfigDict(extra="forbid")

    zone: str | None = None
    quiet: QuietHours | None = None
    dms: bool = False
    tips: bool = True
    tips_seen: list[str] = []
    away_until: float = 0
    lends_seats: bool = False
    """While away, the stand-in plays rather than the clocks being held."""

    def awake_at(self, moment: float) -> float:
        """The moment itself, or the end of the quiet hours that it falls in."""
        if self.quiet is None or self.zone is None:
            return moment
        zone = ZoneInfo(self.zone)
        midnight = datetime.combine(datetime.fromtimestamp(moment, zone), time(), zone)
        for days in (-1, 0):
            # Sums on an aware datetime follow the wall clock, so daylight saving is kept.
            start = midnight + timedelta(days=days, minutes=self.quiet.start)
            end = max(_readings(start + timedelta(minutes=self.quiet.minutes)))
            if min(_readings(start)) <= moment < end:
                return end
        return moment


def _readings(local: datetime) -> list[float]:
    """A time that a change of the clocks skips or repeats can be read in two ways."""
    return [local.replace(fold=second).timestamp() for second in (0, 1)]


def read_quiet_hours(text: str) -> QuietHours | None:
    """Reads `22-8`, `22:30-07:00` or `10pm to 8am`; `None` for `none`."""
    folded = fold(text).replace("midnight", "12am").replace("noon", "12pm")
    if folded in ("none", "no", "off", "never"):
        return None
    found = re.fullmatch(f"{_CLOCK} ?(?:-|–|—|to|until) ?{_CLOCK}", folded)
    if not found:
        raise Malformed("Type quiet hours like 22-8, 22:30-07:00 or 10pm-8am, or none.")
    quiet = QuietHours(_minute(*found.groups()[:3]), _minute(*found.groups()[3:]))
    if not 0 < quiet.minutes <= LONGEST_QUIET_MINUTES:
        raise Malformed(
            f"I read that as {quiet}, but quiet hours last at most 12 hours a day. "
            "Use the 24-hour clock (22-8), or am and pm (10pm-8am)."
        )
    return quiet


def _minute(hours: str, minutes: str | None, half: str | None) -> int:
    hour, minute, twelve_hour = int(hours), int(minutes or 0), half in ("am", "pm")
    if minute > 59 or hour > (12 if twelve_hour else 24):
        raise Malformed("That is not a time of day. Type quiet hours like 22-8 or 10pm-8am.")
    if twelve_hour:
        hour = hour % 12 + (12 if half == "pm" else 0)
    return hour % 24 * 60 + minute
