"""When someone will be back, as they type it: `two weeks`, `until monday`, `friday 6pm`."""

import re
from datetime import UTC, datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from dateutil import parser
from dateutil.relativedelta import relativedelta

from bot.durations import HOUR, MINUTE, spell_duration
from bot.people.phrases.hours import clock_words
from bot.people.phrases.lengths import seconds_in
from bot.people.preferences import LONGEST_AWAY
from engine.errors import Malformed
from engine.words import LONGEST_ECHO, means_none, shorten

EXAMPLES = ("3 days", "two weeks", "until monday", "friday 6pm")
MORNING = 9
"""The hour at which a day with no time begins, so that nobody's clocks restart at midnight."""
_TRY = f"Try {', '.join(EXAMPLES)} or none."
_LEAD = r"^(i'?m |i am |i'?ll be )?(away |gone |out |off )?(back|until+|'?till?|up to|to|by)?\b ?"
_IDIOMS = {
    r"^(for |over |all )?(the |this )?weekend$": "monday",
    r"^(for |all )?(the )?(rest of )?(the day|today|day)$": "tomorrow",
    r"^(for |all )?(the )?(rest of )?(the|this) week$|^all week$": "monday",
}
"""Stretches that are taken off whole, unless "until" comes first."""
_DAY_IDIOMS = {
    r"^(the )?end of (the |this )?week$": "monday",
    r"^next week$": "monday",
    r"after (the |this )?weekend": "monday",
    r"weekend": "saturday",
    r"\b(tmrw?|tmw|tomm?orr?ow)\b": "tomorrow",
    r"tonight": "today night",
    r"\b(morning|afternoon|evening|night) (at )?(?=[0-9].*[ap]m)": "",
    r"morning": f"{MORNING}am",
    r"lunch(time)?": "12pm",
    r"afternoon": "3pm",
    r"evening": "6pm",
    r"night": "9pm",
    r"\b(tue|wed|thu)(s|rs?)\b": r"\1",
    r"\b(the|this|coming|for)\b|[.!]$": "",
    r"^([0-9]{1,2})\.([0-9]{1,2})\.?$": r"\1/\2",
    r"\b([0-9]{1,2})\.([0-9]{2}) ?(?=[ap]m)": r"\1:\2",
}
_DAYS_AHEAD = {"day after tomorrow": 2, "tomorrow": 1, "today": 0}


class Return(NamedTuple):
    """The moments that a phrase can mean: one, or several to choose from, or none for `none`."""

    moments: list[float]
    by_calendar: bool = False
    """Whether they depend on the time zone."""


def read_return(text: str, now: float, zone: str | None) -> Return:
    words = clock_words(text)
    if means_none(text) or re.fullmatch(r"(i'?m |i am )?back( now)?[.!]?|now", words):
        return Return([])
    lead = re.match(_LEAD, words)
    until, words = bool(lead and lead[3]), words[lead.end() if lead else 0 :]
    if words.isdecimal() and not until:
        return _within(text, now, [seconds_in(f"{words} {unit}") for unit in ("days", "hours")])
    length = seconds_in(words)
    is_clock = re.fullmatch(r"[0-9]+:[0-9]+", words) or (
        until and re.fullmatch(r"[0-9h]+|next week", words)
    )
    if length is not None and not is_clock:
        return _within(text, now, [length])
    for idiom, plain in ({} if until else _IDIOMS).items():
        words = re.sub(idiom, plain, words)
    local = datetime.fromtimestamp(now, ZoneInfo(zone) if zone else UTC)
    moments = sorted({day.timestamp() for day in _days(words, local)})
    if not moments:
        raise _unreadable(text)
    if soon := [moment for moment in moments if now < moment <= now + LONGEST_AWAY]:
        return Return(soon, by_calendar=True)
    raise Malformed(f"Choose a time within the next {spell_duration(LONGEST_AWAY)}. {_TRY}")


def _unreadable(text: str) -> Malformed:
    return Malformed(f"I can't tell when “{shorten(text, LONGEST_ECHO)}” ends. {_TRY}")


def _within(text: str, now: float, lengths: list[float | None]) -> Return:
    if not any(length is not None for length in lengths):
        raise _unreadable(text)
    if fitting := [each for each in lengths if each and HOUR <= each <= LONGEST_AWAY]:
        return Return([now + round(each / MINUTE) * MINUTE for each in fitting])
    raise Malformed(f"Time off lasts from 1 hour to {spell_duration(LONGEST_AWAY)}. {_TRY}")


def _days(words: str, now: datetime) -> list[datetime]:
    """Every moment that a day, a time or both can stand for."""
    for idiom, plain in _DAY_IDIOMS.items():
        words = re.sub(idiom, plain, words).strip()
    words, whole_day = re.subn(r"^(through|thru|after|end of) ", "", words)
    words, next_week = re.subn(r"\bnext week\b", "", words)
    words, maybe_next_week = re.subn(r"\bnext\b", "", words)
    for name, days in _DAYS_AHEAD.items():
        words = words.replace(name, f"{now + timedelta(days=days):%Y-%m-%d}")
    spellings = [words]
    if bare := re.fullmatch(r"(|.*(?:day|\bat|-[0-9]{2}) )([0-9]{1,2})", words):
        day, hour = bare.groups()
        spellings = [f"{day}{hour}:00", f"{day}{hour}pm", *([] if day else [f"{hour}th"])]
    found = [
        moment + timedelta(days=whole_day)
        for spelling in spellings
        for day_first in ((False,) if re.search("[0-9]{4}-", spelling) else (False, True))
        if (moment := _coming(spelling, now, day_first=day_first))
    ]
    # On a Wednesday, "next Friday" is in two days to some people and in nine to others.
    this_week = [day for day in found if day.isocalendar()[:2] == now.isocalendar()[:2]]
    week_later = [day + timedelta(weeks=1) for day in this_week]
    if next_week:
        return week_later or found
    return found + week_later if maybe_next_week else found


def _coming(words: str, now: datetime, *, day_first: bool) -> datetime | None:
    """The next such moment. dateutil fills in what was left out from a default, so we move that."""
    morning = now.replace(hour=MORNING, minute=0, second=0, microsecond=0)
    timed = re.search(r"[0-9](:|h| ?[ap]m?\b)", words)
    moment = None
    for ahead in (
        relativedelta(),
        relativedelta(days=1),
        relativedelta(months=1, day=1),
        relativedelta(years=1),
    ):
        try:
            moment = parser.parse(
                words, default=morning + ahead, dayfirst=day_first, tzinfos=_no_zone
            )
        except (ValueError, OverflowError):
            continue
        moment = moment.replace(tzinfo=now.tzinfo)
        if re.search(r"[a-z] 12am$|-[0-9]{2} 12am$", words):  # A day's midnight is its end.
            moment += timedelta(days=1)
        if moment > now and (timed or moment.date() > now.date()):
            break
    return moment


def _no_zone(name: str | None, offset: int | None) -> None:
    """Times are the player's own. One that names a zone is refused rather than misread."""
    if name or offset is not None:
        raise ValueError(name)
