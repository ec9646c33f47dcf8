"""How far each person has got with each day's puzzle, and the streaks that follow from it."""

from collections.abc import Callable
from datetime import date
from enum import IntEnum
from itertools import groupby
from typing import NamedTuple, Self

from bot.database.connection import Database
from engine.errors import Refused
from engine.men.puzzles.attempt import Attempt
from engine.men.puzzles.puzzle import Puzzle


class Help(IntEnum):
    """The most that a person asked for before they solved it."""

    NONE = 0
    NUDGE = 1
    ANSWER = 2


class Progress(NamedTuple):
    """One person's work on one day's puzzle. Solving it closes the record."""

    moves: str = ""
    """The line being played, as typed moves with semicolons between them."""
    tries: int = 0
    """How many lines were played to the round's end."""
    help: int = Help.NONE
    solved_on: int | None = None
    """The person's own day when they solved it without the answer."""

    @property
    def is_open(self) -> bool:
        """Whether a solution would still count."""
        return self.solved_on is None and self.help < Help.ANSWER

    def resume(self, puzzle: Puzzle) -> Attempt:
        try:
            return Attempt.of(puzzle, filter(None, self.moves.split(";")))
        except Refused:  # A later release has shipped another puzzle for that day.
            return Attempt.of(puzzle)

    def after(self, attempt: Attempt, today: date) -> Self:
        """With a new line. The same line twice running, as from a double tap, is one try."""
        moves = ";".join(attempt.typed)
        if self.solved_on or moves == self.moves:
            return self
        if not (self.is_open and attempt.is_over):
            return self._replace(moves=moves)
        solved_on = today.toordinal() if attempt.is_solved else None
        return self._replace(moves=moves, tries=self.tries + 1, solved_on=solved_on)

    def helped(self, help: Help) -> Self:
        return self._replace(help=max(self.help, help)) if self.is_open else self


class Tally(NamedTuple):
    """A person's puzzles. Only one that was solved on its own day adds to a streak."""

    solved: int
    streak: int
    best_streak: int


async def get(database: Database, user: int, day: date) -> Progress:
    sql = "SELECT moves, tries, help, solved_on FROM puzzle_progress WHERE user = ? AND day = ?"
    rows = await database.rows(sql, user, day.toordinal())
    return Progress(*rows[0]) if rows else Progress()


async def keep(database: Database, user: int, day: date, attempt: Attempt, today: date) -> Progress:
    """Keeps the line that a person is on."""
    return await _change(database, user, day, lambda so_far: so_far.after(attempt, today))


async def ask_for(database: Database, user: int, day: date, help: Help) -> None:
    await _change(database, user, day, lambda so_far: so_far.helped(help))


async def _change(
    database: Database, user: int, day: date, changed: Callable[[Progress], Progress]
) -> Progress:
    """Merely to look at a puzzle writes nothing, and so waits for no other write."""
    so_far = await get(database, user, day)
    if changed(so_far) != so_far:
        async with database.transaction() as writer:
            so_far = changed(await get(database, user, day))
            await writer.execute(
                "REPLACE INTO puzzle_progress VALUES (?, ?, ?, ?, ?, ?)",
                (user, day.toordinal(), *so_far),
            )
    return so_far


async def solved_since(database: Database, user: int, first: date) -> set[date]:
    sql = "SELECT day FROM puzzle_progress WHERE user = ? AND day >= ? AND solved_on"
    return set(map(date.fromordinal, await database.column(sql, user, first.toordinal())))


async def tally(database: Database, user: int, today: date) -> Tally:
    """A streak lives until a whole day has passed without its puzzle."""
    solved = await database.rows(
        "SELECT day, solved_on FROM puzzle_progress WHERE user = ? AND solved_on ORDER BY day", user
    )
    on_time = [day for day, solved_on in solved if day == solved_on]
    runs = [len(list(run)) for _, run in groupby(day - n for n, day in enumerate(on_time))]
    is_alive = on_time and on_time[-1] >= today.toordinal() - 1
    return Tally(len(solved), runs[-1] if is_alive else 0, max(runs, default=0))
