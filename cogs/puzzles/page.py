"""Where a person is in a puzzle or a lesson, in a form that a control's id can carry."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import Any, Self, TypeVar

from cogs.framework.controls import UnknownControl, whole_number
from cogs.puzzles.controls import OnPuzzle
from engine.men.model.moves import Move
from engine.men.puzzles.attempt import Attempt
from engine.men.puzzles.daily import puzzle_of
from engine.men.puzzles.lessons import LESSONS, Lesson
from engine.men.puzzles.puzzle import Puzzle

Kind = TypeVar("Kind", bound=OnPuzzle)


@dataclass(frozen=True)
class Page:
    """A puzzle after some moves. Every control holds all of it, so a double tap is one move."""

    name: str
    """A lesson's key, or a day as `YYYY-MM-DD`."""
    line: tuple[int, ...] = ()
    """Each move's place among the options, which is far shorter than its typed form."""
    in_words: bool = False
    """Whether the board is also told in words."""

    @classmethod
    def of(cls, control: OnPuzzle) -> Self:
        line = tuple(whole_number(choice) for choice in control.line.split(".") if choice)
        return cls(control.name, line, control.in_words)

    def control(self, kind: type[Kind], *rest: Any) -> Kind:
        return kind(self.name, ".".join(map(str, self.line)), self.in_words, *rest)

    @property
    def lesson(self) -> Lesson | None:
        return LESSONS.get(self.name)

    @property
    def day(self) -> date:
        try:
            return date.fromisoformat(self.name)
        except ValueError:
            raise UnknownControl from None

    @property
    def puzzle(self) -> Puzzle:
        return self.lesson.puzzle if self.lesson else puzzle_of(self.day.toordinal())

    @cached_property
    def attempt(self) -> Attempt:
        attempt = Attempt.of(self.puzzle)
        for choice in self.line:
            if choice >= len(attempt.options):
                raise UnknownControl
            attempt = attempt.play(attempt.options[choice])
        return attempt

    def then(self, move: Move) -> Self:
        if move not in self.attempt.options:
            raise UnknownControl
        return replace(self, line=(*self.line, self.attempt.options.index(move)))

    def back_to(self, moves: int) -> Self:
        return replace(self, line=self.line[:moves])

    def with_moves(self, moves: Iterable[Move]) -> Self:
        """The same puzzle, after these moves from its start."""
        page = self.back_to(0)
        for move in moves:
            page = page.then(move)
        return page
