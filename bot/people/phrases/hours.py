"""Times of day, and quiet hours, as people type them: `22-8`, `10p-8a`, `from 10pm till 7am`."""

import re
from itertools import product

from dateutil import parser

from bot.people.phrases.lengths import in_figures
from bot.people.preferences import DAY_MINUTES, LONGEST_QUIET_MINUTES, QuietHours
from engine.errors import Malformed
from engine.words import means_none

EXAMPLES = ("22-8", "22:30-07:00", "10pm-8am")
_TRY = f"Type quiet hours like {', '.join(EXAMPLES)} or none."
_HALF_DAY = DAY_MINUTES // 2
_BETWEEN = (
    r",? ?(?:[-–—\N{MINUS SIGN}~>→/]+|\.\.+|through|thru|until|'?till?|to|and|&|before| a | bis ) ?"
)
_IDIOMS = {
    r"(12 ?)?midnight": "12am",
    r"(12 ?)?(noon|midday)": "12pm",
    r" ?in the morning": "am",
    r" ?(in the (afternoon|evening)|at night)": "pm",
    r" ?(o'?clock|uhr)": "",
    r"(?<=[0-9])( ?[ap])\.? ?m\b\.?": r"\1m",
    r"half past ([0-9]+)": r"\1:30",
}


def clock_words(text: str) -> str:
    """The text with its times of day in the forms that dateutil reads."""
    words = in_figures(text)
    for idiom, plain in _IDIOMS.items():
        words = re.sub(idiom, plain, words)
    return words


def read_quiet_hours(text: str) -> list[QuietHours]:
    """What the text can mean: one span, or two as for `9-5`, or none for `none`."""
    if means_none(text):
        return []
    words = re.sub(
        r"^(from|between|after) |(,? (every (day|night)|daily))?[.!]?$", "", clock_words(text)
    )
    ends = re.split(_BETWEEN, words)
    if len(ends) == 1:
        ends = re.split(r",? (?=[0-9])", words)
    if len(ends) != 2:
        raise Malformed(_TRY)
    literal = QuietHours(*map(_minute, ends))
    if _fits(literal):
        return [literal]
    # With a 13 or a leading zero at either end, the writer is using the 24-hour clock.
    twelve_hour = not re.search(r"(?<![0-9:.h])(0|1[3-9]|2[0-4])(?!:?[0-9]{2} ?[ap])", words)
    readings = [
        (minute, (minute + _HALF_DAY) % DAY_MINUTES)
        if twelve_hour and not re.search("[ap]", end)
        else (minute,)
        for end, minute in zip(ends, literal, strict=True)
    ]
    if meant := [span for pair in product(*readings) if _fits(span := QuietHours(*pair))]:
        return sorted(meant, key=lambda span: span.start < span.end and span.start > 3 * 60)
    raise Malformed(
        f"I read that as {literal}, but quiet hours last at most 12 hours a day. {_TRY}"
    )


def _fits(span: QuietHours) -> bool:
    return 0 < span.minutes <= LONGEST_QUIET_MINUTES


def _minute(text: str) -> int:
    """Minutes after midnight. dateutil would take `8` or `2230` for a date, so they get a colon."""
    figures = re.fullmatch(
        r"([0-9]{1,2})(?:[:.h ]?([0-9]{2}))? ?(?:h|hrs|hours|([ap]m?)\.?)?", text
    )
    if not figures:
        raise Malformed(_TRY)
    hour, minute, half = figures.groups("")
    try:
        clock = f"{'0' if hour == '24' and not half else hour}:{minute or '00'} {half}"
        time = parser.parse(clock)
    except parser.ParserError:
        raise Malformed(f"“{text}” is not a time of day. {_TRY}") from None
    return time.hour * 60 + time.minute
