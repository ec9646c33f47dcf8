"""A seat's secret plan for its round."""

from dataclasses import dataclass

from engine.data import Data
from engine.men.moves import Move


@dataclass(frozen=True, slots=True)
class Step(Data):
    move: Move
    fallback: Move | None = None
    """Played instead if the move has become illegal."""
    if_free: bool = False
    """A place for a stuck card: skipped if the card is still stuck when its turn comes."""


@dataclass(frozen=True, slots=True)
class Plan(Data):
    steps: tuple[Step, ...] = ()
    rescue: bool = False
    """The standing order: save a threatened monster on my next turn, with a card that I hold."""
    halted: str | None = None
    """Why the plan is waiting for its player, in a sentence for them."""
