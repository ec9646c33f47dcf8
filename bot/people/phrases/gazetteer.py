"""The index of names for time zones, which `tools.make_gazetteer` packs: a sorted line an entry."""

import lzma
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from engine.words import fold

INDEX = Path(__file__).with_name("gazetteer.tsv.xz")


class Kind(StrEnum):
    """What sort of name an entry is found by."""

    ZONE = "z"
    """A zone's own name in the tz database, or its last part: Europe/Berlin, Berlin."""
    USUAL = "u"
    """The usual English name of a time: Eastern Time, EST."""
    ABBREVIATION = "b"
    AREA = "a"
    """A country, state or province."""
    AREA_CODE = "s"
    """The letters that stand for one: WA, UK. People of each such place take them for their own."""
    CITY = "c"
    ALIAS = "o"
    """Another name of a city, often a historic one. It counts only as the largest meaning."""
    CODE = "k"
    """A city's initials or airport code. It counts only where the name means nothing else."""


class Entry(NamedTuple):
    """One meaning of one name."""

    key: str
    kind: Kind
    people: int
    zone: str
    clock: str
    """The same for all zones whose clocks agree all year."""
    area: str
    """Where it is: `DE.` or `US.OR.`. An area's code begins with that of the area around it."""
    label: str


def key_of(name: str) -> str:
    """The name without case, accents or punctuation."""
    words = re.findall(r"[^\W_]+", re.sub(r"[.']", "", fold(name)))
    return " ".join("st" if word == "saint" else word for word in words)


def named(key: str) -> list[Entry]:
    return list(starting(f"{key}\t"))


def starting(prefix: str) -> Iterator[Entry]:
    """The entries whose keys begin so. The first call unpacks the index."""
    index, start = _index(), prefix.encode()

    def line_at(place: int) -> bytes:
        first = index.rfind(b"\n", 0, place) + 1
        return index[first : first + len(start)]

    first, end = (
        find(range(len(index)), start, key=line_at) for find in (bisect_left, bisect_right)
    )
    for line in index[first:end].splitlines():
        key, kind, people, *rest = line.decode().split("\t")
        yield Entry(key, Kind(kind), int(people), *rest)


@cache
def _index() -> bytes:
    return lzma.decompress(INDEX.read_bytes())
