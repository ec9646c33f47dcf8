"""Which games count for the ladder, and in what order their people finish.

A seat counts for whoever began the game in it, whether they, a stand-in or a replacement played it.
"""

from collections.abc import Callable
from math import inf
from typing import NamedTuple

from bot.tables.model import Run, Table
from engine.protocol import Seat


class Finisher(NamedTuple):
    """One person in a rated game."""

    user: int
    """0 for someone who has been forgotten."""
    place: int
    """How many people lasted longer."""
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


def leave(table: Table, user: int, removed_by: int | None) -> None:
    """Ends a person's run for good; unless a rival removed them, who must not win by that."""
    rivals = [_runner(table, run) for run in table.runs if _runner(table, run) != user]
    if removed_by not in rivals and (run := _run_of(table, user)):
        run.ended, run.gave_up = run.ended or _next_to_end(table), True


def end_early(table: Table, user: int) -> None:
    """Whoever ends a game that they are already out of keeps their loss."""
    if (run := _run_of(table, user)) and run.ended:
        run.gave_up = True


def finishers(table: Table) -> list[Finisher]:
    """Of a finished game; nobody, if it does not count."""
    lasted = [run.ended or inf for run in table.runs]
    return [
        Finisher(_runner(table, run), sum(o > own for o in lasted), own == inf, run.gave_up)
        for run, own in zip(table.runs, lasted, strict=True)
    ]


def _next_to_end(table: Table) -> int:
    return 1 + max((run.ended or 0 for run in table.runs), default=0)


def _run_of(table: Table, user: int) -> Run | None:
    return next((run for run in table.runs if _runner(table, run) == user), None)


def _runner(table: Table, run: Run) -> int:
    player = table.players[run.seat]
    return player.former[0] if player.former else player.user or 0
