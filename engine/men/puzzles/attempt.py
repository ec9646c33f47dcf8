"""A puzzle being played. Every move goes through the game's own rules."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from engine.errors import Illegal, Refused
from engine.language import _
from engine.men.game import OfMonstersAndMen
from engine.men.model import frozen
from engine.men.model.events import Event, Lost
from engine.men.model.moves import Move, Verb
from engine.men.model.position import Position
from engine.men.model.state import State
from engine.men.model.view import View
from engine.men.puzzles.puzzle import ROUND, Puzzle
from engine.men.rules import effects, legal
from engine.men.text.notation import spell
from engine.words import LONGEST_ECHO, shorten

STOP = Move(Verb.STOP)
_GAME = OfMonstersAndMen()


@dataclass(frozen=True)
class Attempt:
    """A line of moves, and what has come of it."""

    puzzle: Puzzle
    state: State
    position: Position
    """The board as the last card left it, before the round's end removed anything."""
    moves: tuple[Move, ...] = ()
    events: tuple[Event, ...] = ()

    @classmethod
    def of(cls, puzzle: Puzzle, typed: Iterable[str] = ()) -> Self:
        """Plays typed moves from the start. Raises `Refused`, naming the first bad one."""
        state = puzzle.opening()
        attempt = cls(puzzle, state, state.position)
        for number, text in enumerate(typed, start=1):
            try:
                move = _GAME.parse(text, _GAME.view(attempt.state, puzzle.seat))
                # The last card ends the round by itself, but it is natural to type the stop.
                if not (attempt.is_over and move.verb is Verb.STOP):
                    attempt = attempt.play(move)
            except Refused as error:
                shown = shorten(text.strip(), LONGEST_ECHO)
                why = _(
                    "Move {number}, “{move}”, cannot be played. {reason}",
                    number=number,
                    move=shown,
                    reason=error,
                )
                raise Refused(why) from None
        return attempt

    @classmethod
    def of_line(cls, puzzle: Puzzle, line: str) -> Self:
        """Plays moves typed with semicolons between them, and then ends the round."""
        attempt = cls.of(puzzle, filter(str.strip, re.split(r"[;\n]", line)))
        return attempt if attempt.is_over else attempt.play(STOP)

    def play(self, move: Move) -> Self:
        """Raises `Illegal` if the rules forbid the move."""
        if self.is_over:
            raise Illegal(_("The round is already over."))
        state, events = _GAME.apply(self.state, self.puzzle.seat, move)
        position = effects.after(self.position, self.puzzle.race, move)
        # Discards change nothing in a game of one round.
        moves = (*self.moves, STOP if move.verb is Verb.STOP else move)
        return type(self)(self.puzzle, state, position, moves, self.events + events)

    @cached_property
    def view(self) -> View:
        return frozen.replace(_GAME.view(self.state, self.puzzle.seat), position=self.position)

    @property
    def typed(self) -> list[str]:
        return [spell(move) for move in self.moves]

    @cached_property
    def options(self) -> list[Move]:
        """The moves that stay within the places in play, in an order that gives nothing away."""
        in_play = {"", *self.puzzle.places}
        moves = [] if self.is_over else legal.open_moves(self.view)
        offered = (m for m in moves if not m.cards and in_play >= {m.place, m.to, m.turned_to})
        return sorted(offered, key=spell)

    @property
    def is_over(self) -> bool:
        return self.state.round > ROUND or self.state.result is not None

    @property
    def alive(self) -> int:
        return len(self.state.position.monsters_of(self.puzzle.race))

    @property
    def is_solved(self) -> bool:
        return self.is_over and self.alive >= self.puzzle.goal

    @property
    def losses(self) -> list[Lost]:
        """The player's own."""
        return [e for e in self.events if isinstance(e, Lost) and e.race is self.puzzle.race]
