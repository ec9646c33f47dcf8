"""What a review finds in one seat's finished game."""

from typing import NamedTuple

from engine.men.model.moves import Move
from engine.men.model.view import View


class Chances(NamedTuple):
    """How a seat's game is likely to end. Both are from 0 to 1."""

    survival: float
    place: float
    """The share of its rivals that it places above; or alone, of the best score."""


class Mistake(NamedTuple):
    """A decision that was clearly worse than another, by what the seat could see."""

    step: int
    view: View
    played: Move
    better: Move
    after_played: Chances
    after_better: Chances
    why: str = ""
    """The chief way in which the better move is better."""
    was_suggested: bool = False

    @property
    def loss(self) -> float:
        return (sum(self.after_better) - sum(self.after_played)) / len(self.after_played)

    @property
    def is_of_survival(self) -> bool:
        """Whether it cost more of the chance to survive than of the place."""
        return self.after_better.survival - self.after_played.survival >= self.loss


class Point(NamedTuple):
    """A seat's chances just after one of its moves, or at the end."""

    step: int
    round: int
    chances: Chances


class Review(NamedTuple):
    course: list[Point]
    mistakes: list[Mistake]
    """The costliest, worst first."""
    is_solo: bool
