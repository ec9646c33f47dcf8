"""Times of day, and quiet hours, as people type them: `22-8`, `10p-8a`, `from 10pm till 7am`."""

import re
from itertools import product

from bot.people.phrases.numbers import in_figures
from bot.people.preferences import DAY_MINUTES, LONGEST_QUIET_MINUTES, QuietHours
from engine.errors import Malformed
from engine.language import N_, _
from engine.words import means_none, sentences, series

EXAMPLES = ("22-8", "22:30-07:00", "10pm-8am")
_TRY = N_("Type quiet hours like {examples} or none.")
_HALF_DAY = DAY_MINUTES // 2
_BETWEEN = (
    r",? ?(?:[-–—\N{MINUS SIGN}~>→/]+|\.\.+|through|thru|until|'?till?|to|and|&|before| a | bis ) ?"
)
_TIME = re.compile(
    r"(half past )?([0-9]{1,2})(?:[:.h ]?([0-5][0-9]))? ?(?:h|hrs|hours|uhr|o'?clock)? ?"
    r"(?:(a(?:\.? ?m)?\.?|in the morning|midnight)"
    r"|(p(?:\.? ?m)?\.?|in the (?:afternoon|evening)|at night|noon|midday))?"
)
_NAMED = {"midnight": "12am", "noon": "12pm", "midday": "12pm"}


def minutes_meant(words: str) -> list[int]:
    """The minutes after midnight that a time can mean: two for `5:30`, the literal one first."""
    time = _TIME.fullmatch(_NAMED.get(words, words))
    if not time:
        return []
    half_past, figures, minutes, am, pm = time.groups()
    hour, minute = int(figures), int(minutes or (30 if half_past else 0))
    if am or pm:
        return [hour % 12 * 60 + minute + _HALF_DAY * bool(pm)] if hour <= 12 else []
    literal = hour % 24 * 60 + minute
    if hour > 12 or figures.startswith("0"):  # The 24-hour clock.
        return [literal] if hour <= 24 else []
    return [literal, (literal + _HALF_DAY) % DAY_MINUTES]


def read_quiet_hours(text: str) -> list[QuietHours]:
    """What the text can mean: one span, or two as for `9-5`, or none for `none`."""
    if means_none(text):
        return []
    asides = r"^(from|between|after) |(,? (every (day|night)|daily))?[.!]?$"
    words = re.sub(asides, "", in_figures(text))
    ends = re.split(_BETWEEN, words)
    if len(ends) == 1:
        ends = re.split(r",? (?=[0-9])", words)
    readings = [minutes_meant(end) for end in ends]
    if len(readings) != 2 or not all(readings):
        raise Malformed(_(_TRY, examples=series(EXAMPLES)))
    literal = QuietHours(*(minutes[0] for minutes in readings))
    if _fits(literal):
        return [literal]
    # With a 13 or a leading zero at either end, the writer is using the 24-hour clock.
    if not re.search(r"(?<![0-9:.h])(0|1[3-9]|2[0-4])(?!:?[0-9]{2} ?[ap])", words):
        meant = [span for pair in product(*readings) if _fits(span := QuietHours(*pair))]
        if meant:
            return sorted(meant, key=lambda span: span.start < span.end and span.start > 3 * 60)
    why = _("I read that as {hours}, but quiet hours last at most 12 hours a day.", hours=literal)
    raise Malformed(sentences(why, _(_TRY, examples=series(EXAMPLES))))


def _fits(span: QuietHours) -> bool:
    return 0 < span.minutes <= LONGEST_QUIET_MINUTES
