"""When someone will be back, as they type it: `two weeks`, `until monday`, `friday 6pm`."""

import re
from datetime import UTC, datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from dateutil import parser
from dateutil.relativedelta import relativedelta

from bot.durations import DAY, HOUR, MINUTE
from bot.people.phrases.hours import minutes_meant
from bot.people.phrases.lengths import seconds_in
from bot.people.phrases.numbers import in_figures
from bot.people.preferences import DAY_MINUTES, LONGEST_AWAY
from engine.errors import Malformed
from engine.language import _
from engine.words import LONGEST_ECHO, means_none, sentences, series, shorten

EXAMPLES = ("3 days", "two weeks", "until monday", "friday 6pm")
MORNING = 9
"""The hour at which a day with no time begins, so that nobody's clocks restart at midnight."""
_LEAD = r"(i'?m |i am |i'?ll be )?(away |gone |out |off )?(back|until+|'?till?|up to|to|by)?\b ?"
_SPAN = r"(?<=[a-z])[-–—](?=[a-z])|(?<=st|nd|rd|th|am|pm)[-–—]| (?:[-–—]|to|until|till?|through) "
_PARTS_OF_DAY = {"morning": (9, 12), "lunch": (12, 14), "afternoon": (15, 18)}
_PARTS_OF_DAY |= {"evening": (18, 24 + MORNING), "night": (21, 24 + MORNING)}
"""The hour at which someone is back for each, and that at which they are back after it."""
_WHOLE = {"for", "through", "thru", "after", "over", "all", "rest", "end"}
"""Words that take the day itself off too."""
_FILLER = {"the", "this", "coming", "next", "of", "on", "at", "in", "from", *_WHOLE}
_ENGLISH = parser.parserinfo()
_DAYS_AHEAD = {"today": 0, "tomorrow": 1, "overmorrow": 2}
_SYNONYMS = {"tues": "tue", "weds": "wed", "thur": "thu", "thurs": "thu", "day": "today"}
_SYNONYMS |= {"tonight": "today night", "lunchtime": "lunch"}
_SYNONYMS |= dict.fromkeys(("tmr", "tmrw", "tmw", "tomorow", "tommorow", "tommorrow"), "tomorrow")


class Return(NamedTuple):
    """The moments that a phrase can mean: one, or several to choose from, or none for `none`."""

    moments: list[float]
    by_calendar: bool = False
    """Whether they depend on the time zone."""
    has_start: bool = False
    """Whether the phrase also named a beginning, though time off always begins at once."""


def read_return(text: str, now: float, zone: str | None) -> Return:
    words = in_figures(text).rstrip("!")
    if means_none(text) or re.fullmatch(r"(i'?m |i am )?back( now)?\.?|now", words):
        return Return([])
    if stamps := re.findall(r"<t:([0-9]{1,12})(?::[a-z])?>", words):  # Discord's own markup.
        return Return(_soon([float(stamps[-1])], now), has_start=len(stamps) > 1)
    lead = re.match(_LEAD, words)
    until, words = bool(lead and lead[3]), words[lead.end() if lead else 0 :]
    if words.isdecimal() and not until:
        return _within(now, [seconds_in(f"{words} {unit}") for unit in ("days", "hours")])
    length = seconds_in(words)
    is_time = words == "night" or (minutes_meant(words) and "h" not in words)
    if length is not None and not (is_time or (until and re.fullmatch("[0-9h]+|next week", words))):
        return _within(now, [length])
    local = datetime.fromtimestamp(now, ZoneInfo(zone) if zone else UTC)
    *start, end = re.split(_SPAN, words, maxsplit=1)
    if not start:
        moments = _moments(end, local, until=until)
    elif starts := _moments(start[0], local, until=True):  # The span may be under way already.
        moments = [m for since in (local, *starts) for m in _moments(f"through {end}", since)]
    else:
        moments = []
    if not moments:
        typed = shorten(text, LONGEST_ECHO)
        raise _with_examples(_("I can't tell when “{text}” ends.", text=typed))
    return Return(_soon([moment.timestamp() for moment in moments], now), True, bool(start))


def _soon(moments: list[float], now: float) -> list[float]:
    if soon := sorted({moment for moment in moments if now < moment <= now + LONGEST_AWAY}):
        return soon
    raise _with_examples(_("Choose a time within the next {days} days.", days=LONGEST_AWAY // DAY))


def _within(now: float, lengths: list[float | None]) -> Return:
    if fitting := [each for each in lengths if each and HOUR <= each <= LONGEST_AWAY]:
        return Return([now + round(each / MINUTE) * MINUTE for each in fitting])
    raise _with_examples(_("Time off lasts from 1 hour to {days} days.", days=LONGEST_AWAY // DAY))


def _moments(phrase: str, now: datetime, *, until: bool = False) -> list[datetime]:
    """Every moment that a day, a time or both can stand for."""
    phrase = phrase.replace("day after tomorrow", "overmorrow").rstrip(".")
    typed = re.split(r"[ ,]|(?<=[0-9])t(?=[0-9])", phrase)
    words = " ".join(_SYNONYMS.get(word, word) for word in typed).split()
    whole, is_next = bool(_WHOLE.intersection(words)), "next" in words
    part = next((_PARTS_OF_DAY[word] for word in words if word in _PARTS_OF_DAY), None)
    day, minutes = _split_time(words)
    if next_week := is_next and "week" in day:
        day = [word for word in day if word != "week"] or ["monday"]
    elif day == ["weekend"] and until and not whole:
        day = ["saturday"]
    elif day in (["weekend"], ["week"], ["today"]):
        day, whole = day if day == ["today"] else ["sunday"], whole or not part
    if minutes and part:  # The evening's six o'clock.
        minutes = [min(minutes, key=lambda minute: abs(minute - part[0] * 60))]
    if day and "0:00" not in phrase:  # A day's midnight is its end.
        minutes = [minute or DAY_MINUTES for minute in minutes]
    hour = part[whole] if part else MORNING + 24 * whole
    found = [
        moment
        for minute in minutes or [hour * 60]
        for day_first in (False, True)
        if (moment := _coming(day, minute, now, day_first, today_too=bool(minutes or part)))
    ]
    if minutes and phrase.replace(".", "").isdecimal():  # "10" and "10.03" may be dates too.
        found += _moments(phrase.replace(".", "/") if "." in phrase else f"{phrase}th", now)
    # On a Wednesday, "next Friday" is in two days to some people and in nine to others.
    this_week = [each for each in found if (each - timedelta(whole)).strftime("%V") == f"{now:%V}"]
    week_later = [each + timedelta(weeks=1) for each in this_week]
    if next_week:
        return week_later or found
    return found + week_later if is_next else found


def _split_time(words: list[str]) -> tuple[list[str], list[int]]:
    """The words that name the day, and what the time before or after them can mean."""
    kept = [word for word in words if word not in _FILLER and word not in _PARTS_OF_DAY]
    splits = [(kept[:cut], kept[cut:]) for cut in range(len(kept))]
    for day, time in (*splits, *((day, time) for time, day in reversed(splits))):
        clock = " ".join(time)
        # A bare number is a date in "the 10" or "march 10", and an hour in "march 10 at 6".
        before = words[words.index(clock) - 1] if clock.isdecimal() else "at"
        is_date = before == "the" or (before != "at" and any(map(_ENGLISH.month, day)))
        if not is_date and (minutes := minutes_meant(clock)):
            return day, minutes
    return kept, []


def _coming(
    day: list[str], minute: int, now: datetime, day_first: bool, *, today_too: bool
) -> datetime | None:
    """The next such moment. dateutil fills in what was left out from a default, so we move that."""
    today = now.replace(hour=0, minute=0, second=0, microsecond=0)
    words = " ".join(day)
    if words in _DAYS_AHEAD:
        return today + timedelta(days=_DAYS_AHEAD[words], minutes=minute)
    if words.startswith(("+", "-")):  # Times are the player's own, and never another zone's.
        return None
    moment = None
    next_month, next_year = today + relativedelta(months=1, day=1), today + relativedelta(years=1)
    for default in (today, today + timedelta(days=1), next_month, next_year):
        date = default
        try:
            if words or not today_too:
                dayfirst = day_first and not words[:4].isdecimal()
                date = parser.parse(words.replace(".", "/"), default=date, dayfirst=dayfirst)
            moment = date + timedelta(minutes=minute)
        except (ValueError, OverflowError):
            continue
        if date.timetz() != today.timetz():  # It names a second time.
            return None
        if moment > now and (today_too or moment.date() > now.date()):
            break
    return moment


def _with_examples(refusal: str) -> Malformed:
    examples = _("Try {examples} or none.", examples=series(EXAMPLES))
    return Malformed(sentences(refusal, examples))
