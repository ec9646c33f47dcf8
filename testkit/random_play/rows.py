"""Looks for marks in every row of a database."""

import sqlite3
import zlib
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from contextlib import closing, suppress
from functools import lru_cache
from pathlib import Path
from typing import TypeAlias

from bot.database import packing
from testkit.random_play import marks

Sighting: TypeAlias = tuple[str, Iterable[str]]
"""A kind of place, and the marks in it."""


class RowSearch:
    """It unpacks each state of a game once, however often it is asked."""

    def __init__(self) -> None:
        self._states: dict[bytes, set[str]] = {}

    def in_database(self, path: Path, but: Container[str] = ()) -> Iterator[Sighting]:
        with closing(sqlite3.connect(path)) as database:
            listed = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
            for table in [name for (name,) in listed if name not in but]:
                values = [
                    value for row in database.execute(f"SELECT * FROM {table}") for value in row
                ]
                found = marks.in_text(" ".join(str(v) for v in values if not isinstance(v, bytes)))
                blobs = (value for value in values if isinstance(value, bytes))
                yield f"a row of {table}", found.union(*map(in_blob, blobs))
            games: dict[int, dict[int, bytes]] = defaultdict(dict)
            for game, number, blob in database.execute("SELECT table_id, number, state FROM steps"):
                games[game][number] = blob
        for states in games.values():
            for number, blob in states.items():
                if blob not in self._states:
                    self._states[blob] = marks.in_text(
                        packing.unpack(number, states)[number].decode()
                    )
                yield "a game's state", self._states[blob]


@lru_cache(4096)
def in_blob(blob: bytes) -> frozenset[str]:
    with suppress(zlib.error):
        blob = zlib.decompress(blob)
    return marks.in_file(blob)
