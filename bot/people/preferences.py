"""A person's own settings, which hold at every table: quiet hours, time off, DMs and tips."""

from datetime import datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ConfigDict

from bot.durations import DAY, MINUTE
from engine.language import ENGLISH

LONGEST_QUIET_MINUTES = 12 * 60
LONGEST_AWAY = 14 * DAY
DAY_MINUTES = 24 * 60
WOKEN_FOR = 5 * MINUTE
"""Long enough for every table's timer to ring."""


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
    wakes_by: float = 0
    """When a night ends whose quiet hours were moved during it, however often they move again."""
    dms: bool = False
    tips: bool = True
    language: str | None = None
    """Their choice, if it is not to be that of their Discord."""
    dm_language: str = ENGLISH
    """The one that they were last answered in. It is kept only for those who want DMs."""
    tips_seen: list[str] = []
    away_until: float = 0
    lends_seats: bool = False
    """While away, the stand-in plays rather than the clocks being held."""

    def awake_at(self, moment: float) -> float:
        """The moment itself, or the end of the quiet hours that it falls in."""
        end = self._end_of_quiet(moment)
        return min(end, max(moment, self.wakes_by)) if moment < self.wakes_by + WOKEN_FOR else end

    def bound_night(self, before: "Preferences", now: float) -> None:
        """Keeps a change from drawing quiet hours out for ever, and every clock with them."""
        latest = now + LONGEST_QUIET_MINUTES * MINUTE
        is_drawn_out = now < before.awake_at(now) < self.awake_at(now)
        if is_drawn_out and not now - WOKEN_FOR < self.wakes_by <= latest:
            self.wakes_by = latest

    def _end_of_quiet(self, moment: float) -> float:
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
