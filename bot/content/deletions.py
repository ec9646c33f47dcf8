"""A file that lists what was deleted on request, so that restoring a backup does not undo it.

It lies beside the database, and so outlives a damaged one. A line is `picture ID`; `monster ID` or
`drawing ID`, for a gallery's monster or only its pictures; `person MARK HASH`; `erasure MARK TABLE
HASH`; or `ladder` or `lift`, then `MARK SERVER HASH`, for a place on a ladder or a bar. The hash
tells whether a given Discord id, or given words, were meant. The database remembers the last mark
of each kind that it has obeyed.

A bar that stands is `bar SERVER USER SINCE`. A backup may never have heard of that person, so a
hash would not do; the line is struck out when the bar goes.
"""

import asyncio
import hashlib
import logging
import os
import re
import secrets
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from functools import partial
from typing import Literal, TypeAlias, get_args

from bot.content import drawings
from bot.database import metadata
from bot.database.connection import Database

log = logging.getLogger(__name__)

FILE = "deletions.log"
Removal: TypeAlias = Literal["erasure", "ladder", "lift"]
"""Of something from one place: a table for the first, and a server for the others."""
_OBEYED = "last deletion"


@asynccontextmanager
async def forgetting(database: Database, user: int) -> AsyncIterator[None]:
    """Lists a person, whom the block then deletes."""
    mark = secrets.token_hex(8)
    is_listed = await _append(database, [f"person {mark} {_hash(mark, user)}"])
    yield
    if is_listed:
        await metadata.put(database, _OBEYED, mark)


async def note(database: Database, kind: str, ids: Iterable[str]) -> None:
    if lines := [f"{kind} {deleted}" for deleted in ids]:
        await _append(database, lines)


async def note_removal(database: Database, kind: Removal, place: int, removed: int | str) -> None:
    """Lists a person, or some words, that have been taken out of one place."""
    mark = secrets.token_hex(8)
    if await _append(database, [f"{kind} {mark} {place} {_hash(mark, repr(removed))}"]):
        await metadata.put(database, f"last {kind}", mark)


async def removals_back(
    database: Database, kind: Removal
) -> list[tuple[int, Callable[[int | str], bool]]]:
    """Those since the database was backed up: each one's place, and a test of what it meant."""

    def is_meant(mark: str, hashed: str, candidate: int | str) -> bool:
        return _hash(mark, repr(candidate)) == hashed

    listed, obeyed = _lines(database, kind, 3), await metadata.get(database, f"last {kind}")
    since = next((n for n, (mark, *_) in enumerate(listed, 1) if mark == obeyed), 0)
    return [
        (int(place), partial(is_meant, mark, hashed))
        for mark, place, hashed in listed[since:]
        if place.isdecimal()
    ]


async def note_bar(database: Database, guild: int, user: int, since: float) -> None:
    await _append(database, [f"bar {guild} {user} {since:.0f}"])


async def strike_bars(database: Database, guild: int, user: int | None = None) -> None:
    """Overwrites one bar's line, or all of a server's, in place: others may be appending."""
    path = database.path.with_name(FILE)
    lines = re.compile(rf"^bar {guild} {user or '[0-9]+'} .*".encode(), re.MULTILINE)

    def write() -> None:
        with path.open("r+b") as file:
            for line in lines.finditer(file.read()):
                file.seek(line.start())
                file.write(b"-" * len(line[0]))
            file.flush()
            os.fsync(file)

    try:
        if path.exists():
            await asyncio.to_thread(write)
    except OSError as error:
        log.warning("a bar could not be struck out, so a restore would bring it back: %s", error)


def standing_bars(database: Database) -> list[tuple[int, ...]]:
    """Each one's server, person and time."""
    listed = _lines(database, "bar", 3)
    return [tuple(map(int, bar)) for bar in listed if all(map(str.isdecimal, bar))]


async def note_pictures(database: Database, pictures: Iterable[str]) -> None:
    await note(database, "picture", pictures)


def ids_of(database: Database, kind: str) -> set[str]:
    return {deleted for (deleted,) in _lines(database, kind, 1)}


async def pictures_back(database: Database) -> list[str]:
    """The listed pictures that the database still holds, in all their forms."""
    held = ids_of(database, "picture").intersection(
        await database.column("SELECT id FROM pictures")
    )
    return sorted({*held, *await drawings.made_alike(database, held)})


async def people_back(database: Database) -> list[int]:
    """Those in the database who asked to be forgotten after it was backed up."""
    listed, obeyed = _lines(database, "person", 2), await metadata.get(database, _OBEYED)
    since = next((n for n, (mark, _) in enumerate(listed, 1) if mark == obeyed), 0)
    users = await database.column(
        "SELECT user FROM ladder_members UNION SELECT user FROM ratings UNION "
        "SELECT user FROM mentions UNION SELECT user FROM people UNION SELECT owner FROM pictures "
        "UNION SELECT user FROM post_people UNION SELECT actor FROM moderation_log "
        "UNION SELECT subject FROM moderation_log "
        "UNION SELECT owner FROM gallery UNION SELECT owner FROM sketchbooks"
    )
    return [user for user in users if any(_hash(m, user) == hashed for m, hashed in listed[since:])]


async def note_all_obeyed(database: Database) -> None:
    if listed := _lines(database, "person", 2):
        await metadata.put(database, _OBEYED, listed[-1][0])
    for kind in get_args(Removal):
        if listed := _lines(database, kind, 3):
            await metadata.put(database, f"last {kind}", listed[-1][0])


def _hash(mark: str, meant: int | str) -> str:
    return hashlib.sha256(f"{mark} {meant}".encode()).hexdigest()


def _lines(database: Database, kind: str, words: int) -> list[list[str]]:
    """The words of each whole line of one kind."""
    path = database.path.with_name(FILE)
    text = path.read_text(encoding="ascii", errors="replace") if path.exists() else ""
    lines = (line.split() for line in text.splitlines())
    return [line[1:] for line in lines if line[:1] == [kind] and len(line) == 1 + words]


async def _append(database: Database, lines: list[str]) -> bool:
    def write() -> None:
        with database.path.with_name(FILE).open("a", encoding="ascii") as file:
            # Each begins a new line, in case a crash has cut the last one short.
            file.writelines(f"\n{line}" for line in lines)
            file.flush()
            os.fsync(file)

    try:
        await asyncio.to_thread(write)
    except OSError as error:  # The deleting itself matters more.
        log.warning("a deletion could not be listed, so a restore would undo it: %s", error)
        return False
    return True
