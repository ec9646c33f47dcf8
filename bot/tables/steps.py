"""Each game's log: every move, its events, and the whole state after it."""

import json
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Any, TypeAlias

from bot.database.connection import Database, Writer
from bot.tables import packing
from engine.protocol import AnyGame, Seat
from engine.record import Step

Row: TypeAlias = tuple[int, int, int, Seat | None, str, str, bytes]
_STATES = (
    "SELECT number, state FROM steps "
    "WHERE table_id = ? AND number IN (SELECT value FROM json_each(?))"
)


def packed(
    game: AnyGame, table_id: int, steps: Iterable[Step], before: Mapping[int, bytes] = {}
) -> list[Row]:
    """The rows of a whole log, or of the steps that follow the chain of states `before`."""
    rows, states = [], dict(before)
    for number, step in enumerate(steps, start=max(before, default=-1) + 1):
        states[number] = game.states.dump_json(step.state)
        states = {link: states[link] for link in packing.chain(number)}
        told = game.events.dump_json(step.events).decode()
        blob = packing.pack(number, states[number], states)
        rows.append((table_id, number, game.round(step.state), step.seat, step.move, told, blob))
    return rows


async def add(
    writer: Writer, game: AnyGame, table_id: int, first: int, steps: Sequence[Step]
) -> None:
    """Appends steps to a log, numbering them from `first`."""
    before = {}
    if first:
        found = await writer.execute_fetchall(
            _STATES, (table_id, json.dumps(packing.chain(first - 1)))
        )
        before = packing.unpack(first - 1, {row[0]: row[1] for row in found})
    rows = packed(game, table_id, steps, before)
    await writer.executemany("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?)", rows)


async def cut_after(writer: Writer, table_id: int, number: int) -> None:
    """Deletes the steps that were undone."""
    await writer.execute("DELETE FROM steps WHERE table_id = ? AND number > ?", (table_id, number))


async def replace(writer: Writer, rows: Sequence[Row]) -> None:
    await writer.executemany("REPLACE INTO steps VALUES (?, ?, ?, ?, ?, ?, ?)", rows)


async def load(database: Database, game: AnyGame, table_id: int, number: int) -> tuple[bytes, Any]:
    """The opening and a step's state. One query, because forgetting someone repacks them both."""
    blobs = await database.rows(_STATES, table_id, json.dumps(packing.chain(number)))
    states = packing.unpack(number, dict(blobs))
    return states[0], game.states.validate_json(states[number])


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
    """Every step."""
    return Log(
        game, await database.rows("SELECT * FROM steps WHERE table_id = ? ORDER BY 2", table_id)
    )


async def rounds(database: Database, game: AnyGame, table_id: int) -> "Log":
    """The steps of `round_ends`, each with all the events since the one before."""
    ends = await round_ends(database, table_id)
    sql = (
        "SELECT table_id, number, round, seat, move, events, "
        "iif(number IN (SELECT value FROM json_each(?)), state, x'') "
        "FROM steps WHERE table_id = ? ORDER BY number"
    )
    needed = json.dumps([*{link for end in ends for link in packing.chain(end)}])
    return Log(game, await database.rows(sql, needed, table_id), ends)


class Log(Sequence[Step]):
    """A game's steps, each unpacked only when asked for: a long game is large as objects."""

    def __init__(self, game: AnyGame, rows: Sequence[Row], only: Sequence[int] = ()) -> None:
        """With `only`, it holds just those steps, and each gets the events of any left out."""
        self._game = game
        self._rows = rows
        self._numbers = only or range(len(rows))
        self._blobs = {row[1]: row[-1] for row in rows}

    def __len__(self) -> int:
        return len(self._numbers)

    def __getitem__(self, index: Any) -> Any:
        number = self._numbers[index]
        first = self._numbers[index - 1] + 1 if number else 0
        lists = (self._game.events.validate_json(row[5]) for row in self._rows[first : number + 1])
        state = self._game.states.validate_json(packing.unpack(number, self._blobs)[number])
        return Step(state, tuple(chain.from_iterable(lists)), *self._rows[number][3:5])
