"""A monster as its player made it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import AfterValidator

from engine.content import PictureId
from engine.data import Data
from engine.party.model.content import (
    USUAL_GRAB,
    USUAL_MOVE,
    Artist,
    Description,
    Likes,
    Name,
    WayName,
    Yell,
)
from engine.party.model.events import Want
from engine.party.model.parts import Part

SQUARES = 8
LOOKS = 2**31
WORDS = ("name", "eats", "carries")
YELLS = ("eat_yell", "grab_yell")
EXTRAS = (*YELLS, "description", "artist")


class Way(Data):
    """One way to move, best a verb ("flaps"), or to grab, best a body part ("sticky tongue")."""

    name: WayName
    dice: int = 1


def _as_moves(ways: tuple[Way, ...]) -> tuple[Way, ...]:
    """Any erased way is read as the usual way to grab, which is no way to move."""
    return tuple(replace(way, name=USUAL_MOVE) if way.name == USUAL_GRAB else way for way in ways)


class Monster(Data):
    """A player's entry. `size`, `move` and `grab` are derived, so they cannot disagree."""

    name: Name
    squares: tuple[int, ...]
    """Those that the body touches, from 1 to 8 in reading order on the upright sheet."""
    eat: int = 1
    moves: Annotated[tuple[Way, ...], AfterValidator(_as_moves)] = ()
    grabs: tuple[Way, ...] = ()
    eats: Likes = ""
    """What it likes to eat."""
    carries: Likes = ""
    """What it likes to carry."""
    picture: PictureId = None
    """The id of a stored portrait."""
    look: int = 0
    """Seeds the generated body when there is no picture."""
    wide: bool = False
    """Whether the sheet is 4 squares across and 2 down, rather than 2 across and 4 down."""
    eat_yell: Yell = ""
    """What it yells when it goes to eat, if its player wrote that."""
    grab_yell: Yell = ""
    description: Description = ""
    """The artist's words for the portrait, which become its alt text."""
    artist: Artist = ""
    """Who drew it, if not its player."""
    parts: tuple[Part, ...] = ()
    """Those that its player chose for the generated body. `look` decides the rest."""

    def yell(self, want: Want) -> str:
        """Its own yell for eating or for grabbing, which may be empty."""
        return self.eat_yell if want == "eat" else self.grab_yell

    @property
    def size(self) -> int:
        return len(self.squares)

    @property
    def move(self) -> int:
        return sum(way.dice for way in self.moves)

    @property
    def grab(self) -> int:
        return sum(way.dice for way in self.grabs)

    @property
    def unspent(self) -> int:
        """Dice that will be lost, which deserves a warning."""
        return self.size - self.eat - self.move - self.grab

    @property
    def starting_stuff(self) -> int:
        return SQUARES - self.size


def deal(dice: int, hands: int) -> tuple[int, ...]:
    """How many each gets when dice are dealt round one at a time."""
    each, extra = divmod(dice, hands)
    return tuple(each + (hand < extra) for hand in range(hands))


def spread(dice: int, names: Sequence[str], usual: str) -> tuple[Way, ...]:
    """Shares dice among named ways. With no names there is one way, called `usual`."""
    if not dice:
        return ()
    return tuple(map(Way, names or [usual], deal(dice, len(names) or 1)))
