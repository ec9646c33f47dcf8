"""The index of names for time zones: its format, and looking names up in it.

Its sources take about 100 MB to load, and would hold up the event loop meanwhile. So a child
process builds it on first use, and the bot keeps only the sorted lines that the child prints.
"""

import re
import subprocess
import sys
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from engine.words import fold

_LINE = re.compile(rb"([^\n]+)\n")


class Kind(StrEnum):
    """What sort of name an entry is found by."""

    ZONE = "z"
    """A zone's own name in the tz database, or its last part: Europe/Berlin, Berlin."""
    USUAL = "u"
    """The usual English name of a time: Eastern Time, EST."""
    ABBREVIATION = "b"
    AREA = "a"
    """A country, state or province."""
    CITY = "c"
    ALIAS = "o"
    """Another name of a city, often a historic one. It counts only as the largest meaning."""
    CODE = "k"
    """A postal, country or airport code. It counts only where the name means nothing else."""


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

    def line(self) -> str:
        return "\t".join(map(str, self))


def key_of(name: str) -> str:
    """The name without case, accents or punctuation."""
    words = re.findall(r"[^\W_]+", re.sub(r"[.']", "", fold(name)))
    return " ".join("st" if word == "saint" else word for word in words)


def named(key: str) -> list[Entry]:
    return list(starting(f"{key}\t"))


def starting(prefix: str) -> Iterator[Entry]:
    """The entries whose keys begin so. The first call blocks for a second or so."""
    index, start = _index(), prefix.encode()

    def line_at(place: int) -> bytes:
        first = index.rfind(b"\n", 0, place) + 1
        return index[first : first + len(start)]

    first, end = (
        find(range(len(index)), start, key=line_at) for find in (bisect_left, bisect_right)
    )
    for line in _LINE.finditer(index, first, end):
        key, kind, people, *rest = line[1].decode().split("\t")
        yield Entry(key, Kind(kind), int(people), *rest)


@cache
def _index() -> bytes:
    command = [sys.executable, "-X", "utf8", "-m", "bot.people.phrases.gazetteer_sources"]
    # subprocess.run would gather it in pieces, whose memory is never given back.
    with subprocess.Popen(command, cwd=Path(__file__).parents[3], stdout=subprocess.PIPE) as child:
        assert child.stdout is not None
        index: bytes = child.stdout.read()
    if child.returncode:
        raise subprocess.CalledProcessError(child.returncode, command)
    return index
