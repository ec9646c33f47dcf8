"""Game records: writing one, and checking one against the rules."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from engine.decoding import text_of
from engine.errors import Refused
from engine.games import GAMES
from engine.protocol import ENDED, AnyGame, Json, Seat
from engine.words import shorten

FORMAT = 1
MAX_RECORD_BYTES = 20_000_000
MAX_STEPS = 20_000


class Damaged(Refused):
    """A record is unreadable or breaks the rules."""


@dataclass(frozen=True)
class Step:
    """A state and how it came about. The opening, and an early end, have no seat or move."""

    state: Any
    events: tuple[Any, ...]
    seat: Seat | None = None
    move: str = ""
    played: Any = field(default=None, compare=False)
    """The move itself, while its step is yet to be saved."""


def write_record(game: AnyGame, steps: Iterable[Step]) -> str:
    """The record of a finished game, from its steps, opening first."""
    rest = iter(steps)
    opening = last = next(rest).state
    moves = []
    for step in rest:
        if step.seat is not None:
            moved = {"round": game.round(last), "seat": step.seat, "move": step.move}
            moves.append({**moved, "position": game.position(step.state)})
        last = step.state
    record = {"format": FORMAT, "game": game.key, "rules": game.rules_version}
    record |= {**game.setup(opening), "steps": moves, "result": _result(game, last)}
    return json.dumps(record, ensure_ascii=False, separators=(",", ":"))


def read_record(data: bytes) -> tuple[AnyGame, list[Step]]:
    """Replays a record. Raises `Damaged`, naming the first bad step."""
    record = _parse(data)
    game = GAMES.get(record.game)
    if game is None:
        raise Damaged(f"This record is of an unknown game, “{shorten(record.game, 30)}”.")
    if record.rules > game.rules_version:
        raise Damaged("This record uses newer rules. Upgrade Monstertable to read it.")
    return game, list(_replay(game, record))


class _Move(BaseModel):
    round: int
    seat: int
    move: str
    position: Json


class _Record(BaseModel):
    model_config = ConfigDict(extra="allow")

    format: Literal[1]
    game: str
    rules: int
    seats: list[Any]
    steps: list[Any] = Field(max_length=MAX_STEPS)
    result: Json


def _parse(data: bytes) -> _Record:
    if len(data) > MAX_RECORD_BYTES:
        raise Damaged(f"A record is at most {MAX_RECORD_BYTES // 10**6} MB. This file is larger.")
    try:
        fields = json.loads(text_of(data, "This file"))
    except Refused as error:
        raise Damaged(str(error)) from None
    except (ValueError, RecursionError) as error:
        where = f", at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise Damaged(f"This is not a record: it is not whole JSON{where}.") from None
    if isinstance(fields, dict) and isinstance(newer := fields.get("format"), int) and newer > 1:
        raise Damaged("This record has a newer format. Upgrade Monstertable to read it.")
    try:
        return _Record.model_validate(fields)
    except ValidationError as error:
        raise Damaged(f"This is not a record: {_reason(error)}") from None


def _replay(game: AnyGame, record: _Record) -> Iterator[Step]:
    setup = {**(record.model_extra or {}), "seats": record.seats, "rules": record.rules}
    try:
        opening = game.reopen(setup)
    except (Refused, ValueError) as error:
        raise Damaged(f"The set-up is damaged: {_reason(error)}") from None
    step = Step(opening.state, opening.events)
    yield step
    seats = len(record.seats)
    for number, fields in enumerate(record.steps, start=1):
        try:
            moved = _Move.model_validate(fields)
            seats += moved.seat == seats and _has_room(game, step.state)
            step = _replay_move(game, step.state, moved, seats)
        except (Refused, ValidationError) as error:
            raise Damaged(f"Step {number} is bad: {_reason(error)}") from None
        yield step
    if game.result(step.state) is None and record.result.get("ending") == ENDED:
        step = Step(*game.end(step.state))
        yield step
    if game.result(step.state) is None:
        raise Damaged(f"Step {len(record.steps) + 1} is missing: the game is not over.")
    if record.result != (result := _result(game, step.state)):
        raise Damaged(f"The result is wrong: the moves give {json.dumps(result)}.")


def _has_room(game: AnyGame, state: Any) -> bool:
    try:
        game.check_late_entry(state)
    except Refused:
        return False
    return True


def _replay_move(game: AnyGame, state: Any, moved: _Move, seats: int) -> Step:
    if not 0 <= moved.seat < seats:
        raise Refused(f"there is no seat {moved.seat}.")
    try:
        move = game.parse(moved.move, game.view(state, moved.seat))
        after, events = game.apply(state, moved.seat, move)
    except Refused as error:
        raise Refused(f"seat {moved.seat} plays {shorten(moved.move, 60)!r}. {error}") from None
    if moved.round != game.round(state):
        raise Refused(f"it was played in round {game.round(state)}, not {moved.round}.")
    if moved.position != game.position(after):
        raise Refused(f"{shorten(moved.move, 60)!r} does not lead to the recorded position.")
    return Step(after, events, moved.seat, moved.move)


def _result(game: AnyGame, state: Any) -> Json:
    result = game.result(state)
    if result is None:
        raise Refused("Only a finished game has a record.")
    return {"ending": result.ending, "winners": list(result.winners)}


def _reason(error: Exception) -> str:
    if not isinstance(error, ValidationError):
        return str(error)
    first = error.errors()[0]
    # A record's own keys end up here, and must not reach a terminal as control codes.
    where = "".join(filter(str.isprintable, ".".join(map(str, first["loc"]))))
    what = first["msg"].removeprefix("Value error, ").rstrip(".")
    return f"{shorten(where, 60)}: {what}." if where else f"{what}."
