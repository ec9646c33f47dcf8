"""`deletions.log`: what people asked to have deleted, written before the deleting begins.

It lies beside the database, and so outlives a damaged one. The database remembers the last mark of
each kind that it has obeyed, so a start after a crash or a restore repeats the lines since. A hash
is salted with its line's mark, and only tells whether a given id or text was meant.

    person MARK HASH            /forget-me
    content MARK REACH HASH     a text or a drawing, taken down
    player MARK TABLE HASH      a person, erased from a game
    ladder MARK SERVER HASH     a person who left a ladder
    lift MARK SERVER HASH       a lifted bar
    bar SERVER USER SINCE       a bar, until it is struck out. A backup may never have met the user
    monster ID                  a monster, deleted from its gallery

Schema 12 wrote `erasure MARK TABLE HASH`, `picture ID` and `drawing MONSTER` for take-downs.
"""

import asyncio
import hashlib
import logging
import os
import re
import secrets
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from typing import IO, NamedTuple

from bot.database.connection import Database
from bot.database.files import DELETIONS_LOG
from bot.errors import NotSaved

log = logging.getLogger(__name__)


class Deletion(NamedTuple):
    mark: str
    place: str
    hashed: str

    def meant(self, candidate: object) -> bool:
        return _hash(self.mark, candidate) == self.hashed


@asynccontextmanager
async def logged(
    database: Database, kind: str, place: int | str, deleted: Iterable[object]
) -> AsyncIterator[None]:
    """Lists what the block then deletes. Raises `NotSaved` if it cannot be listed."""
    marked = [(secrets.token_hex(8), each) for each in deleted]
    await append(database, *(f"{kind} {mark} {place} {_hash(mark, it)}" for mark, it in marked))
    yield
    if marked:
        await database.keep_fact(_last_obeyed(kind), marked[-1][0])


@asynccontextmanager
async def replaying(database: Database, kind: str) -> AsyncIterator[list[Deletion]]:
    """Gives the deletions of one kind that the database has yet to obey, for the block to make."""
    lines = read(database, kind, 2 if kind == "person" else 3)
    listed = [Deletion(mark, "".join(place), hashed) for mark, *place, hashed in lines]
    listed = [it for it in listed if it.place.isdecimal() or kind in ("person", "content")]
    obeyed = await database.fact(_last_obeyed(kind))
    pending = listed[next((n for n, it in enumerate(listed, 1) if it.mark == obeyed), 0) :]
    yield pending
    if pending:
        await database.keep_fact(_last_obeyed(kind), pending[-1].mark)


async def unlist_again(database: Database, kind: str, table: str) -> None:
    """Takes people off an SQL table that lists them by server, where a restore put them back."""
    sql = f"FROM {table} WHERE guild = ?"
    async with replaying(database, kind) as pending:
        for line in pending:
            for user in filter(line.meant, await database.column(f"SELECT user {sql}", line.place)):
                await database.write(f"DELETE {sql} AND user = ?", line.place, user)


def read(database: Database, kind: str, words: int) -> list[list[str]]:
    """The words of each whole line of one kind."""
    path = database.path.with_name(DELETIONS_LOG)
    text = path.read_text(encoding="ascii", errors="replace") if path.exists() else ""
    lines = (line.split() for line in text.splitlines())
    return [line[1:] for line in lines if line[:1] == [kind] and len(line) == 1 + words]


async def append(database: Database, *lines: str) -> None:
    # Each begins a new line, in case a crash has cut the last one short.
    text = "".join(f"\n{line}" for line in lines)
    await _change(database, "ab", lambda file: file.write(text.encode("ascii")))


async def strike_bars(database: Database, guild: int, user: int | None = None) -> None:
    """Overwrites one bar's line, or all of a server's, in place: others may be appending."""
    lines = re.compile(rf"^bar {guild} {user or '[0-9]+'} .*".encode(), re.MULTILINE)

    def strike(file: IO[bytes]) -> None:
        for line in lines.finditer(file.read()):
            file.seek(line.start())
            file.write(b"-" * len(line[0]))

    if database.path.with_name(DELETIONS_LOG).exists():
        await _change(database, "r+b", strike)


async def _change(database: Database, mode: str, change: Callable[[IO[bytes]], object]) -> None:
    def write() -> None:
        (path := database.path.with_name(DELETIONS_LOG)).touch(0o600)
        with path.open(mode) as file:
            change(file)
            file.flush()
            os.fsync(file)

    try:
        await asyncio.to_thread(write)
    except OSError as error:
        log.warning("could not write to %s: %s", DELETIONS_LOG, error)
        raise NotSaved from error


def _last_obeyed(kind: str) -> str:
    return "last deletion" if kind == "person" else f"last {kind}"


def _hash(mark: str, meant: object) -> str:
    return hashlib.sha256(f"{mark} {meant!r}".encode()).hexdigest()
