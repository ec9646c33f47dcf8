"""Which day it is for a person, and which day they mean."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo

from babel.dates import format_date, format_skeleton
from dateutil import parser

from bot import wall_clock
from engine.errors import Malformed
from engine.language import _, locale
from engine.words import LONGEST_ECHO, fold, shorten

_DAYS_AHEAD = {"yesterday": -1, "today": 0, "tomorrow": 1}
_HALF_A_YEAR = timedelta(days=183)


def today(zone: str | None) -> date:
    """For someone who has set no time zone, the day turns at midnight UTC."""
    return datetime.fromtimestamp(wall_clock.now(), _clock(zone)).date()


def start_of(day: date, zone: str | None) -> float:
    return datetime.combine(day, time(), _clock(zone)).timestamp()


def spell(day: date, *, year: bool = True) -> str:
    if year:
        return format_date(day, "full", locale=locale()).replace(",", "")
    return format_skeleton("MMMMEEEEd", day, locale=locale()).replace(",", "")


def read(typed: str, now: date) -> date:
    """The day that a phrase means: `2027-01-31`, `31 January`, `yesterday` or `monday`."""
    words = re.sub(r"^(last|on) |['’]s\b", "", fold(typed)).rstrip(" .!?✅")
    if words in _DAYS_AHEAD:
        return now + timedelta(days=_DAYS_AHEAD[words])
    if (weekday := parser.parserinfo().weekday(words)) is not None:
        return now - timedelta(days=(now.weekday() - weekday) % 7)
    readings = set()
    for day_first in (False,) if re.match("[0-9]{4}", words) else (False, True):
        with suppress(ValueError, OverflowError):
            default = datetime.combine(now, time())
            day = parser.parse(words, default=default, dayfirst=day_first, ignoretz=True).date()
            # In January, "25 December" is the one that has just been.
            is_last_year = day > now + _HALF_A_YEAR and not re.search("[0-9]{4}", words)
            readings.add(day.replace(year=day.year - is_last_year))
    shown = shorten(typed.strip(), LONGEST_ECHO)
    if not readings:
        why = _(
            "I can't tell which day “{typed}” is. Try yesterday, monday or {day}.",
            typed=shown,
            day=now,
        )
        raise Malformed(why)
    first, *others = sorted(readings)
    if others and others[0] <= now:
        why = _(
            "“{typed}” could be two days. Type {one} or {other}.",
            typed=shown,
            one=first,
            other=others[0],
        )
        raise Malformed(why)
    return first


def _clock(zone: str | None) -> tzinfo:
    return ZoneInfo(zone) if zone else UTC
