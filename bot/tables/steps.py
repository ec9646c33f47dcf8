"""Each game's log: every move, its events, and the whole state after it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, TypeAlias

from bot.content.model import Contents
from bot.database import packing
from bot.database.connection import AMONG, Database, Writer
from engine.protocol import AnyGame, Seat
from engine.record import Step

if TYPE_CHECKING:  # The workers load this module, and need no more of a table.
    from bot.tables.session import TableSession

Row: TypeAlias = tuple[int, int, int, Seat | None, str, str, bytes]
_STATES = f"SELECT number, state FROM steps WHERE table_id = ? AND number {AMONG}"


def packed(
    session: TableSession, steps: Iterable[Step], before: Mapping[int, bytes] = {}
) -> list[Row]:
    """The rows of a whole log, or of the steps that follow the chain of states `before`."""
    game, content, rows, states = session.game, session.content, [], dict(before)
    for number, step in enumerate(steps, start=max(before, default=-1) + 1):
        states[number] = game.states.dump_json(step.state, context=content)
        states = {link: states[link] for link in packing.chain(number)}
        told, move = game.events.dump_json(step.events, context=content).decode(), step.move
        if game.moves:
            if step.played:
                move = game.moves.dump_json(step.played, context=content).decode()
            content.mark(move if number else states[0].decode(), step=number)
            content.mark(told, public=True)
        blob = packing.pack(number, states[number], states)
        rows.append((session.table.id, number, game.round(step.state), step.seat, move, told, blob))
    return rows


async def add(writer: Writer, session: TableSession) -> None:
    """Appends the session's new steps to its log."""
    table, before = session.table, {}
    if first := table.step + 1 - len(session.steps):
        found = await writer.execute_fetchall(_STATES, (table.id, packing.chain(first - 1)))
        before = packing.unpack(first - 1, {row[0]: row[1] for row in found})
    rows = packed(session, session.steps, before)
    await writer.executemany("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?)", rows)


async def load(database: Database, session: TableSession, number: int) -> tuple[bytes, Any]:
    """The opening and a step's state."""
    blobs = await database.rows(_STATES, session.table.id, packing.chain(number))
    states = packing.unpack(number, dict(blobs))
    return states[0], session.game.states.validate_json(states[number], context=session.content)


async def events(database: Database, session: TableSession, first: int, last: int) -> list[Any]:
    sql = "SELECT events FROM steps WHERE table_id = ? AND number BETWEEN ? AND ? ORDER BY number"
    rows = await database.rows(sql, session.table.id, first, last)
    read = partial(session.game.events.validate_json, context=session.content)
    return [event for (text,) in rows for event in read(text)]


async def moves_of(
    database: Database, session: TableSession, seat: Seat, after: int = 0
) -> list[str]:
    """A seat's moves since a step, in order."""
    sql = "SELECT move FROM steps WHERE table_id = ? AND seat = ? AND number > ? ORDER BY number"
    moves = await database.column(sql, session.table.id, seat, after)
    return [spelled(session.game, session.content, move, session.state) for move in moves]


async def round_ends(database: Database, table_id: int) -> list[int]:
    """The opening, then the step that closed each round."""
    rows = await database.rows(
        "SELECT min(number), max(number) FROM steps WHERE table_id = ? GROUP BY round ORDER BY 1",
        table_id,
    )
    return list(dict.fromkeys([*(first for first, _ in rows), rows[-1][1]]))


async def whole(database: Database, session: TableSession) -> Log:
    """Every step."""
    sql = "SELECT * FROM steps WHERE table_id = ? ORDER BY number"
    return Log(session, await database.rows(sql, session.table.id))


async def rounds(database: Database, session: TableSession) -> Log:
    """The steps of `round_ends`, each with all the events since the one before."""
    ends = await round_ends(database, session.table.id)
    sql = (
        "SELECT table_id, number, round, seat, move, events, "
        f"iif(number {AMONG}, state, x'') "
        "FROM steps WHERE table_id = ? ORDER BY number"
    )
    needed = [*{link for end in ends for link in packing.chain(end)}]
    return Log(session, await database.rows(sql, needed, session.table.id), ends)


class Log(Sequence[Step]):
    """A game's steps, each unpacked only when asked for: a long game is large as objects."""

    def __init__(
        self, session: TableSession, rows: Sequence[Row], only: Sequence[int] = ()
    ) -> None:
        """With `only`, it holds just those steps, and each gets the events of any left out."""
        self._game, self._content = session.game, session.content
        self._rows = rows
        self._numbers = only or range(len(rows))
        self._blobs = {row[1]: row[-1] for row in rows}

    def __len__(self) -> int:
        return len(self._numbers)

    def __getitem__(self, index: Any) -> Any:
        game, content, number = self._game, self._content, self._numbers[index]
        rows = self._rows[self._numbers[index - 1] + 1 if number else 0 : number + 1]
        told = (e for row in rows for e in game.events.validate_json(row[5], context=content))
        stored = packing.unpack(number, self._blobs)[number]
        state, (seat, move) = game.states.validate_json(stored, context=content), rows[-1][3:5]
        return Step(state, tuple(told), seat, spelled(game, content, move, state))

    def replayed(self) -> Iterator[Step]:
        """The whole log. A state that gathers content grows, so it is quicker played than read."""
        game, step = self._game, self[0]
        yield step
        for _, number, _, seat, stored, *_ in self._rows[1:]:
            if game.moves and seat is not None:
                text = spelled(game, self._content, stored, step.state)
                move = game.parse(text, game.view(step.state, seat))
                step = Step(*game.apply(step.state, seat, move), seat, text)
            else:
                step = self[number]
            yield step


def spelled(game: AnyGame, content: Contents, move: str, state: Any) -> str:
    """A move that may hold content is logged as JSON, and any other as it is spelled."""
    if game.moves and move.startswith("{"):
        return game.spell(game.moves.validate_json(move, context=content), game.view(state, None))
    return move
