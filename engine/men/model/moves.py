"""A move: one card played (two when moving with an ability), Magic's choice, or stopping."""

from enum import StrEnum
from typing import Final, Literal, NamedTuple, TypeAlias

from engine.men.model.board import Place
from engine.men.model.cards import Card, Cards
from engine.men.model.races import Race

MEN: Final = "men"
Victim: TypeAlias = Race | Literal["men"]


class Verb(StrEnum):
    """A kind of move, named as it is typed."""

    MEN = "men"
    DEFOREST = "deforest"
    GROW = "grow"
    MOVE = "move"
    HIDE = "hide"
    KILL = "kill"
    TELEPORT = "teleport"
    MAGIC = "magic"
    BEFRIEND = "befriend"
    TURN = "turn"
    MINE = "mine"
    TAKE = "take"
    STOP = "stop"


DUTIES = (Verb.MEN, Verb.DEFOREST)
"""What the compulsory cards play."""
CARD_OF: dict[Verb, Card] = {Verb(card): card for card in Card if card is not Card.ABILITY}
"""The card that each verb plays. Stopping and Magic's choice play none."""


class Move(NamedTuple):
    verb: Verb
    place: Place = ""
    """Where the card acts, or where a travelling counter sets out."""
    to: Place = ""
    """Where a travelling counter arrives."""
    counter: int = 1
    """Which of the player's counters at `place`."""
    ability: Card | None = None
    """What a moving counter uses to get in where it does not fit (M10)."""
    victim: Victim | None = None
    turned_to: Place = ""
    """Where a Turned counter stands; empty when the Man is only removed (M13)."""
    cards: Cards = ()
    """The discards; or for Magic, the card taken and then the rest, top first."""

    @property
    def target(self) -> Place:
        """The location that the move ends in."""
        return self.to or self.place
