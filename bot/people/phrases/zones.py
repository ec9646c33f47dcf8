"""Time zones as people name them: a city, a country, `EST`, `Eastern Time` or `UTC+2`.

A name is matched whole or not at all. A place that is spelt nearly alike is usually far away.
"""

import asyncio
import re
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from heapq import nsmallest
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.people.phrases import gazetteer
from bot.people.phrases.gazetteer import Entry, Kind, key_of
from bot.people.phrases.numbers import LONGEST_PHRASE
from engine.errors import Malformed
from engine.language import _
from engine.words import LONGEST_ECHO, fold, means_none, series, shorten

EXAMPLES = ("Berlin", "Canada", "EST", "UTC+2")
MOST_OFFERED = 25
MOST_WORDS = 8
CLEAR_LEAD = 8
"""How many times larger than its namesakes a place must be, to be taken without asking."""
CLEAR_LEAD_AT_HOME = 20
"""The same for two cities of one country, whose people are used to having to say which."""
COMMON = (
    "America/Los_Angeles America/Denver America/Chicago America/New_York America/Sao_Paulo UTC "
    "Europe/London Europe/Berlin Europe/Athens Africa/Lagos Asia/Kolkata Asia/Singapore "
    "Asia/Tokyo Australia/Sydney Pacific/Auckland"
)
_OFFSET = re.compile(
    r"(etc/)?(?:utc|gmt)? ?([-+]) ?([0-9]{1,2})(?:[:.,]?([0-9]{1,2}))? ?h?(?: utc| gmt)?"
)
_FILLER = re.compile(
    r"^(i live |im |i am )?(in |near |from )?(the )?"
    r"|( standard)?( time| ?zone| timezone| area){1,3}$"
)
_COASTS = {"east coast": "eastern time", "west coast": "pacific time"}
_AREAS = (Kind.AREA, Kind.AREA_CODE)
_INDIRECT = (Kind.ALIAS, Kind.CODE, Kind.AREA_CODE)


class Place(NamedTuple):
    zone: str
    name: str

    def label(self, now: float) -> str:
        """What a menu shows. Typed back, it is read as this zone."""
        parts = (shorten(self.name, 50), local_time(self.zone, now), spell_zone(self.zone))
        return " · ".join(parts[:2] if self.name == parts[2] else parts)


class Reading(NamedTuple):
    """What a name was taken for, if anything, and what else it can mean. Empty for `none`."""

    taken: Place | None = None
    others: tuple[Place, ...] = ()


def spell_zone(zone: str) -> str:
    """The zone's name, which reads back as it. The tz database's offsets have the wrong sign."""
    offset = zone.removeprefix("Etc/GMT")
    return zone if offset == zone else f"UTC{-int(offset):+}"


def local_time(zone: str, now: float) -> str:
    return f"{datetime.fromtimestamp(now, ZoneInfo(zone)):%H:%M}"


async def read_zone(text: str, now: float) -> Reading:
    if means_none(text):
        return Reading()
    reading = await asyncio.to_thread(_read, text[:LONGEST_PHRASE], now)
    if reading == Reading():
        why = _(
            "I know no place or time zone called “{text}”. Check its spelling, or type a "
            "large city near you, your country or your time: {examples} or none.",
            text=shorten(text, LONGEST_ECHO),
            examples=series(EXAMPLES),
        )
        raise Malformed(why)
    return reading


async def suggest_zones(text: str, now: float) -> list[Place]:
    """Places for autocomplete."""
    if text.strip():
        return await asyncio.to_thread(_suggest, text[:LONGEST_PHRASE], now)
    return [Place(zone, zone.rpartition("/")[2].replace("_", " ")) for zone in COMMON.split()]


def _suggest(text: str, now: float) -> list[Place]:
    taken, others = _read(text, now)
    key = key_of(text)
    begun = nsmallest(4 * MOST_OFFERED, gazetteer.starting(key) if key else (), _suggested_order)
    direct = [entry for entry in begun if entry.kind not in _INDIRECT]
    later = (Place(entry.zone, entry.label) for entry in direct or begun)
    places: dict[tuple[str, str], Place] = {}
    for place in (*filter(None, [taken]), *others, *later):
        places.setdefault((place.zone, place.name.partition(",")[0]), place)
    return list(places.values())[:MOST_OFFERED]


def _suggested_order(entry: Entry) -> tuple[bool, bool, int]:
    """The largest first. But "Atla" is on its way to Atlanta sooner than to Atlantic/Canary."""
    by_its_region = entry.kind is Kind.ZONE and entry.key != key_of(entry.label)
    return entry.kind in _INDIRECT, by_its_region, -entry.people


def _read(text: str, now: float) -> Reading:
    if "·" in text:  # One of our own labels.
        return _read(text.split("·")[-1 if text.count("·") > 1 else 0], now)
    signed = re.sub("[–—\N{MINUS SIGN}]|minus", "-", fold(text)).replace("plus", "+")
    if offset := _OFFSET.fullmatch(signed):
        return _read_offset(offset, now)
    for key in _keys(text):
        if entries := _meanings(key):
            return _weigh(entries)
    for key in _keys(text):
        if inside := _in_area(key.split()[-MOST_WORDS:]):
            return _weigh(inside)
    # If only a part of "Smallville, Kansas" is known, that is offered and nothing is assumed.
    parts = filter(None, map(key_of, text.split(",")[::-1] if "," in text else ()))
    known = (entry for part in parts for entry in _ranked(_meanings(part)))
    return Reading(None, _places(sorted(known, key=lambda entry: entry.kind in _INDIRECT)))


def _keys(text: str) -> Iterator[str]:
    """The name as it stands, then without asides in brackets and words such as "time"."""
    for name in (text, re.sub(r"\([^()]*\)", "", text)):
        key = key_of(name)
        bare = _FILLER.sub("", key)
        yield from filter(None, (key, _COASTS.get(bare, bare), bare and f"{bare} time"))


def _meanings(key: str) -> list[Entry]:
    entries = gazetteer.named(key)
    if not any(map(_is_state_code, entries)):  # Beside Louisiana, LA is still Los Angeles.
        entries = [entry for entry in entries if entry.kind is not Kind.CODE] or entries
    largest = max((entry.people for entry in entries), default=0)
    return [entry for entry in entries if entry.kind is not Kind.ALIAS or entry.people == largest]


def _in_area(words: list[str]) -> list[Entry]:
    """Reads a place and what it lies in, such as `Portland, OR` or `Austin Texas USA`."""
    for cut in range(len(words) - 1, 0, -1):
        around = tuple(entry.area for entry in _areas(words[cut:]))
        towns = gazetteer.named(" ".join(words[:cut]))
        if inside := [entry for entry in towns if entry.area.startswith(around)]:
            return inside
    return []


def _areas(words: list[str]) -> list[Entry]:
    """The countries and states that the words name, as in `Texas` or `TX USA`."""

    def named(part: list[str]) -> list[Entry]:
        return [e for e in gazetteer.named(" ".join(part)) if e.kind in _AREAS]

    return named(words) or [
        state
        for cut in range(1, len(words))
        for state in named(words[:cut])
        if state.area.startswith(tuple(country.area for country in named(words[cut:])))
    ]


def _ranked(entries: list[Entry]) -> list[Entry]:
    return sorted(
        entries,
        key=lambda e: (e.kind != Kind.ZONE, e.kind != Kind.USUAL, not _is_state_code(e), -e.people),
    )


def _is_state_code(entry: Entry) -> bool:
    return entry.kind is Kind.AREA_CODE and entry.area.count(".") > 1


def _weigh(entries: list[Entry]) -> Reading:
    """Takes the meaning that stands out, if one does."""
    entries = _ranked(entries)
    first, *others = _places(entries)
    best = entries[0]
    rivals = (entry for entry in entries if entry.clock != best.clock)
    if all(_outweighs(best, rival) for rival in rivals):
        return Reading(first, tuple(others))
    return Reading(None, (first, *others))


def _outweighs(best: Entry, rival: Entry) -> bool:
    if best.area != rival.area and (_is_state_code(best) or _is_state_code(rival)):
        return best.kind is Kind.ZONE
    if best.kind in (Kind.ZONE, Kind.USUAL):
        return True
    if best.kind is Kind.ABBREVIATION:
        return False
    at_home = best.kind is Kind.CITY and best.area[:2] == rival.area[:2]
    return best.people >= rival.people * (CLEAR_LEAD_AT_HOME if at_home else CLEAR_LEAD)


def _places(entries: Iterable[Entry]) -> tuple[Place, ...]:
    """The first entry on each clock."""
    places: dict[str, Place] = {}
    for entry in entries:
        places.setdefault(entry.clock, Place(entry.zone, entry.label))
    return tuple(places.values())[:MOST_OFFERED]


def _read_offset(typed: re.Match[str], now: float) -> Reading:
    """Whole hours are a fixed zone. Places that show that time now are offered beside it."""
    tz_style, sign, hours, fraction = typed.groups("0")
    minutes = {"5": 30, "75": 45}.get(fraction, int(fraction))
    offset = timedelta(hours=int(hours), minutes=minutes) * (-1 if sign == "-" else 1)
    if tz_style != "0":
        return Reading(None, (*_fixed(-offset), *_fixed(offset)))
    there = [
        entry
        for entry in _ranked(gazetteer.named(""))
        if datetime.fromtimestamp(now, ZoneInfo(entry.zone)).utcoffset() == offset
    ]
    if fixed := _fixed(offset):
        return Reading(fixed[0], _places(there))
    return _weigh(there) if there else Reading()


def _fixed(offset: timedelta) -> list[Place]:
    hours, rest = divmod(offset, timedelta(hours=1))
    if rest or not -12 <= hours <= 14:
        return []
    zone = f"Etc/GMT{-hours:+}" if hours else "UTC"
    return [Place(zone, spell_zone(zone))]
