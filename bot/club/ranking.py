"""Which games count for the ladder, and in what order their seats and people finish.

A seat counts for whoever began the game in it, whether they, a stand-in or a replacement played it.
"""

from collections.abc import Callable, Sequence
from math import inf
from typing import NamedTuple

from bot.tables.model import Placing, Run, Table
from engine.protocol import Seat


class Finisher(NamedTuple):
    """One person in a rated game."""

    user: int
    """0 for someone who has been forgotten."""
    place: int
    """How many people did better."""
    survived: bool
    gave_up: bool


def begin(table: Table) -> None:
    """Follows the people of a game that is starting, if they have each other to beat."""
    if len(table.users) > 1:
        table.runs = [Run(seat=seat) for seat, p in enumerate(table.players) if p.user]


def follow(table: Table, is_out: Callable[[Seat], bool]) -> None:
    """Notes whose runs are over, after each step. An undo can bring one back."""
    turn = _next_to_end(table)
    for run in table.runs:
        if not run.gave_up:
            run.ended = (run.ended or turn) if is_out(run.seat) else None


def leave(table: Table, user: int, removed_by: int | None, seats_out: int) -> None:
    """Ends a person's run for good; unless a rival removed them, who must not win by that."""
    rivals = [_runner(table, run) for run in table.runs if _runner(table, run) != user]
    if removed_by not in rivals and (run := _run_of(table, user)):
        if run.ended is None:
            run.ended, run.outlasted = _next_to_end(table), seats_out
        run.gave_up = True


def end_early(table: Table, user: int) -> None:
    """Whoever ends a game that they are already out of keeps their loss."""
    if (run := _run_of(table, user)) and run.ended:
        run.gave_up = True


def place(table: Table, places: Sequence[int], winners: Sequence[Seat]) -> None:
    """Keeps the game's own `places`, but with whoever left as having died out at that moment."""
    leavers = {
        run.seat: (len(places) - (run.outlasted or 0), _next_to_end(table) - (run.ended or 0))
        for run in table.runs
        if run.gave_up and (run.outlasted is not None or run.seat in winners)
    }
    order = [leavers.get(seat, (place, 0)) for seat, place in enumerate(places)]
    table.placings = [
        Placing(place=1 + sum(other < own for other in order), left=seat in leavers)
        for seat, own in enumerate(order)
    ]


def finishers(table: Table) -> list[Finisher]:
    """Of a finished game; nobody, if it does not count. One ended early has no places."""
    scores = [
        (run.ended or inf, -table.placings[run.seat].place if table.placings else 0)
        for run in table.runs
    ]
    return [
        Finisher(_runner(table, run), sum(o > own for o in scores), not run.ended, run.gave_up)
        for run, own in zip(table.runs, scores, strict=True)
    ]


def _next_to_end(table: Table) -> int:
    return 1 + max((run.ended or 0 for run in table.runs), default=0)


def _run_of(table: Table, user: int) -> Run | None:
    return next((run for run in table.runs if _runner(table, run) == user), None)


def _runner(table: Table, run: Run) -> int:
    return table.players[run.seat].first_user
