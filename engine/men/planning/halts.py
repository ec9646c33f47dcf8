"""Why a plan cannot go on without its player. A halt is worked out afresh, and never stored."""

from enum import Enum, auto
from typing import NamedTuple

from engine.men.model.board import Place
from engine.men.model.cards import Card
from engine.men.model.moves import Move
from engine.men.model.view import View
from engine.men.planning.plan import PlanStep


class HaltCause(Enum):
    NEW_DANGER = auto()
    ILLEGAL = auto()
    MAGIC_CARD_UNPLAYED = auto()
    DOOMS_OWN_MONSTER = auto()
    WORTH_PLAYING = auto()
    NO_HARMLESS_PLACE = auto()


class Halt(NamedTuple):
    """A cause, with the details that `text.halts` puts into words."""

    cause: HaltCause
    view: View
    """The game as it stands, or would stand, at the halt."""
    step: PlanStep | None = None
    move: Move | None = None
    """What the step would have played."""
    places: tuple[Place, ...] = ()
    """Where the seat's monsters are threatened, once for each."""
    card: Card | None = None
