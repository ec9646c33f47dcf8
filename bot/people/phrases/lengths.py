"""Lengths of time as people type them: `24h`, `two weeks`, `1h30`, `half an hour`."""

import re

from bot.durations import DAY, HOUR, MINUTE, WEEK, spell_duration
from bot.people.phrases.numbers import in_figures
from engine.errors import Malformed
from engine.language import N_, _
from engine.words import LONGEST_ECHO, fold, listed, means_none, series, shorten

EXAMPLES = ("30m", "24h", "2 days", "1d 12h")
_UNITS = {"minutes": MINUTE, "hours": HOUR, "days": DAY, "weeks": WEEK}
_SIZES = {
    **{name[: end + 1]: size for name, size in _UNITS.items() for end in range(len(name))},
    **dict.fromkeys(("s", "sec", "secs", "seconds"), 1),
    "mins": MINUTE,
    **dict.fromkeys(("hr", "hrs", "hourly"), HOUR),
    **dict.fromkeys(("daily", "night", "nights"), DAY),
    **dict.fromkeys(("wk", "wks", "weekly"), WEEK),
    "fortnight": 2 * WEEK,
    **dict.fromkeys(("month", "months"), 30 * DAY),
}
_AMOUNTS = {"couple": "2", "few": "3"}
_FRACTIONS = {"half": 0.5, "quarter": 0.25}
_FILLER = {"a", "an", "and", "of", "the", "for", "in", "within", "next", "another", "every"}
_FILLER |= {"about", "around", "roughly", "max", "tops"}
_ASIDE = re.compile(r"((/|per |a |each )(turn|move)|at most|or so|from (now|today))[.!]?$")
_TOKEN = re.compile(r"[0-9]+(?:[.,][0-9]+)?|\.[0-9]+|[a-z]+|-(?![a-z])|[^-\s,.!~&+]")


def seconds_in(text: str) -> float | None:
    """The length that the text names, if it names one. A number with no unit does not."""
    words = re.sub("1[/⁄]2", " half ", _ASIDE.sub("", in_figures(text)))
    if clock := re.fullmatch("([0-9]+):([0-5][0-9])", words):
        return int(clock[1]) * HOUR + int(clock[2]) * MINUTE
    total, unit = 0.0, 0
    amount: float | None = None
    for token in _TOKEN.findall(words):
        word = _AMOUNTS.get(token, token)
        if size := _SIZES.get(word):
            total += size * (1 if amount is None else amount)
            amount, unit = None, size
        elif word in _FRACTIONS:
            amount = (amount or 0) + _FRACTIONS[word]
        elif word == "quarters" and amount:
            amount /= 4
        elif "0" <= word[-1] <= "9" and amount is None:
            amount = float(word.replace(",", "."))
        elif word not in _FILLER:
            return None
    if amount is None or not unit:
        return total if unit else None
    if amount < 1:  # A day and a half.
        return total + amount * unit
    return total + amount * MINUTE if unit == HOUR and amount < 60 else None  # 1h30.


def read_duration(text: str, shortest: int, longest: int) -> int | None:
    """Seconds, in whole minutes, or `None` for `none`."""
    if means_none(text):
        return None
    seconds = seconds_in(text)
    if seconds is None:
        with_units = (f"{fold(text)} {unit}" for unit in _UNITS)
        meant = [each for each in with_units if shortest <= (seconds_in(each) or 0) <= longest]
        if meant and text.strip().isdecimal():
            why = _("Add a unit: {meant}. For no limit, type none.", meant=listed(meant, "or"))
            raise Malformed(why)
        why = N_("I can't read “{text}” as a length of time. Try {examples} or none.")
        raise Malformed(_(why, text=shorten(text, LONGEST_ECHO), examples=series(EXAMPLES)))
    if not shortest <= seconds <= longest:
        least, most = spell_duration(shortest), spell_duration(longest)
        raise Malformed(_("Choose a time from {least} to {most}, or none.", least=least, most=most))
    return round(seconds / MINUTE) * MINUTE
