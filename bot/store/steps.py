"""Each game's log: every move, its events, and the whole state after it."""

import json
import zlib
from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

from bot.store.database import Database, Writer
from engine.protocol import AnyGame, Seat
from engine.record import Step

Row: TypeAlias = tuple[int, int, int, Seat | None, str, str, bytes]


def pack(state: bytes, opening: bytes) -> bytes:
    """With the opening as its dictionary, a state costs only what has changed since."""
    packer = zlib.compressobj(zdict=opening) if opening else zlib.compressobj()
    return packer.compress(state) + packer.flush()


def unpack(blob: bytes, opening: bytes) -> bytes:
    return zlib.decompressobj(zdict=opening).decompress(blob)


def packed(
    game: AnyGame, table_id: int, first: int, steps: Iterable[Step], opening: bytes
) -> list[Row]:
    return [
        (
            table_id,
            number,
            game.round(step.state),
            step.seat,
            step.move,
            game.events.dump_json(step.events).decode(),
            pack(game.states.dump_json(step.state), opening if number else b""),
        )
        for number, step in enumerate(steps, start=first)
    ]


async def add(
    writer: Writer, game: AnyGame, table_id: int, first: int, steps: Sequence[Step], opening: bytes
) -> None:
    rows = packed(game, table_id, first, steps, opening)
    await writer.executemany("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?)", rows)


async def cut_after(writer: Writer, table_id: int, number: int) -> None:
    """Deletes the steps that were undone."""
    await writer.execute("DELETE FROM steps WHERE table_id = ? AND number > ?", (table_id, number))


async def replace(writer: Writer, rows: Sequence[Row]) -> None:
    await writer.executemany("REPLACE INTO steps VALUES (?, ?, ?, ?, ?, ?, ?)", rows)


async def load(database: Database, game: AnyGame, table_id: int, number: int) -> tuple[bytes, Any]:
    """The opening and a step's state. One query, because forgetting someone repacks them both."""
    sql = "SELECT state FROM steps WHERE table_id = ? AND number IN (0, ?) ORDER BY number"
    rows = await database.rows(sql, table_id, number)
    opening = unpack(rows[0][0], b"")
    return opening, game.states.validate_json(unpack(rows[-1][0], opening))


async def events(
    database: Database, game: AnyGame, table_id: int, first: int, last: int
) -> list[Any]:
    sql = "SELECT events FROM steps WHERE table_id = ? AND number BETWEEN ? AND ? ORDER BY number"
    rows = await database.rows(sql, table_id, first, last)
    return [event for (text,) in rows for event in game.events.validate_json(text)]


async def moves_of(database: Database, table_id: int, seat: Seat, after: int = 0) -> list[str]:
    """A seat's moves since a step, in order."""
    sql = "SELECT move FROM steps WHERE table_id = ? AND seat = ? AND number > ? ORDER BY number"
    return await database.column(sql, table_id, seat, after)


async def round_ends(database: Database, table_id: int) -> list[int]:
    """The opening, then the step that closed each round."""
    rows = await database.rows(
        "SELECT min(number), max(number) FROM steps WHERE table_id = ? GROUP BY round ORDER BY 1",
        table_id,
    )
    return list(dict.fromkeys([*(first for first, _ in rows), rows[-1][1]]))


async def whole(database: Database, game: AnyGame, table_id: int) -> "Log":
    sql = "SELECT seat, move, events, state FROM steps WHERE table_id = ? ORDER BY number"
    return Log(game, await database.rows(sql, table_id))


async def rounds(database: Database, game: AnyGame, table_id: int) -> "Log":
    """The steps of `round_ends`, each with all the events since the one before."""
    sql = (
        "SELECT seat, move, events, iif(number IN (SELECT value FROM json_each(?)), state, NULL) "
        "FROM steps WHERE table_id = ? ORDER BY number"
    )
    ends = json.dumps(await round_ends(database, table_id))
    rows, told = [], []
    for seat, move, listed, state in await database.rows(sql, ends, table_id):
        told.append(listed[1:-1])
        if state is not None:
            rows.append((seat, move, f"[{','.join(filter(None, told))}]", state))
            told = []
    return Log(game, rows)


class Log(Sequence[Step]):
    """A game's steps, each unpacked only when asked for: a long game is large as objects."""

    def __init__(self, game: AnyGame, rows: list[Any]) -> None:
        self._game = game
        self._rows = rows
        self._opening = unpack(rows[0][3], b"")

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, number: Any) -> Any:
        seat, move, told, blob = self._rows[number]
        after = self._game.states.validate_json(unpack(blob, self._opening))
        return Step(after, self._game.events.validate_json(told), seat, move)
