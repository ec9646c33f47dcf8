"""Which games count for the ladder, and in what order their people finish.

A seat counts for whoever began the game in it, whether they, a stand-in or a replacement played it.
"""

from collections.abc import Callable
from math import inf
from typing import NamedTuple

from bot.tables.model import Player, Run, Table
from engine.protocol import Seat


class Finisher(NamedTuple):
    """One person in a rated game."""

    user: int
    """0 for someone who has been forgotten."""
    place: int
    """How many people lasted longer."""
    survived: bool


def begin(table: Table) -> None:
    """Follows the people of a game that is starting, if they have each other to beat."""
    if len(table.users) > 1:
        table.runs = [Run(seat=seat) for seat, p in enumerate(table.players) if p.user]


def follow(table: Table, is_out: Callable[[Seat], bool]) -> None:
    """Notes whose runs are over, after each step. An undo can bring one back."""
    for run in table.runs:
        if run.ended is None and _has_left(table.players[run.seat]):
            run.ended = table.step - 0.5  # Behind anyone whom this very step put out.
        elif not (is_out(run.seat) or _has_left(table.players[run.seat])):
            run.ended = None
        elif run.ended is None:
            run.ended = table.step


def end_early(table: Table) -> None:
    """A game that is cut short does not count, unless that would spare somebody a loss."""
    enders = [note.user for note in table.notes if note.what == "ended"]
    fallen = [table.players[run.seat] for run in table.runs if run.ended is not None]
    is_decided = len(table.runs) - len(fallen) <= 1
    if not (is_decided or any(_has_left(p) or _first_sitter(p) in enders for p in fallen)):
        table.runs = []


def finishers(table: Table) -> list[Finisher]:
    """Of a finished game; nobody, if it does not count."""
    lasted = [inf if run.ended is None else run.ended for run in table.runs]
    return [
        Finisher(_first_sitter(table.players[run.seat]), sum(o > own for o in lasted), own == inf)
        for run, own in zip(table.runs, lasted, strict=True)
    ]


def _first_sitter(player: Player) -> int:
    return player.former[0] if player.former else player.user or 0


def _has_left(player: Player) -> bool:
    """Whether the first sitter was also the last, and gave the seat up."""
    return player.user is None and player.former[-1:] == player.former[:1]
