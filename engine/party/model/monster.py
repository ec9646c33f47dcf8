"""A monster as its player made it, and the rules for making one."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.data import Data
from engine.errors import Illegal
from engine.party.model.events import Want
from engine.party.model.limits import (
    LONGEST_DESCRIPTION,
    LONGEST_LIKES,
    LONGEST_NAME,
    LONGEST_WAY,
    LONGEST_YELL,
    check_picture,
    check_text,
)
from engine.words import counted

SQUARES = 8
LOOKS = 2**31
USUAL_MOVE = "scurries"
USUAL_GRAB = "claws"
WORDS = {
    "name": ("A monster's name", LONGEST_NAME),
    "eats": ("What it likes to eat", LONGEST_LIKES),
    "carries": ("What it likes to carry", LONGEST_LIKES),
}
OPTIONAL_WORDS = {
    "eat_yell": ("A yell", LONGEST_YELL),
    "grab_yell": ("A yell", LONGEST_YELL),
    "description": ("A drawing's description", LONGEST_DESCRIPTION),
}


@dataclass(frozen=True, slots=True)
class Way(Data):
    """One way to move, best a verb ("flaps"), or to grab, best a body part ("sticky tongue")."""

    name: str
    dice: int = 1


@dataclass(frozen=True, slots=True)
class Monster(Data):
    """A player's entry. `size`, `move` and `grab` are derived, so they cannot disagree."""

    name: str
    squares: tuple[int, ...]
    """Those that the body touches, from 1 to 8 in reading order on the upright sheet."""
    eat: int = 1
    moves: tuple[Way, ...] = ()
    grabs: tuple[Way, ...] = ()
    eats: str = ""
    """What it likes to eat."""
    carries: str = ""
    """What it likes to carry."""
    picture: str | None = None
    """The id of a stored portrait."""
    look: int = 0
    """Seeds the generated body when there is no picture."""
    wide: bool = False
    """Whether the sheet is 4 squares across and 2 down, rather than 2 across and 4 down."""
    eat_yell: str = ""
    """What it yells when it goes to eat, if its player wrote that."""
    grab_yell: str = ""
    description: str = ""
    """The artist's words for the portrait, which become its alt text."""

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
    if not 0 <= dice <= SQUARES:
        raise Illegal(f"Move and Grab each take from 0 to {SQUARES - 1} dice.")
    if len(names) > dice:
        raise Illegal(
            f"Each way costs a die, and you named {counted(len(names), 'way')} for "
            f"{counted(dice, 'die', 'dice')}. Name fewer, or spend more."
        )
    if not dice:
        return ()
    return tuple(map(Way, names or [usual], deal(dice, len(names) or 1)))


def check_size(size: int) -> None:
    if not 1 <= size <= SQUARES:
        raise Illegal(f"A monster's size is the squares that its body touches: 1 to {SQUARES}.")


def check_words(field: str, text: str) -> None:
    check_text(text, *(WORDS | OPTIONAL_WORDS)[field], needed=field == "name")


def check_spending(size: int, spent: int) -> None:
    if spent > size:
        grow = ", or make it bigger" if size < SQUARES else ""
        raise Illegal(
            f"A monster of size {size} has {counted(size, 'die', 'dice')} to share among Eat, Move "
            f"and Grab. Spend {spent - size} fewer{grow}."
        )


def check_monster(monster: Monster) -> None:
    for field in WORDS | OPTIONAL_WORDS:
        check_words(field, getattr(monster, field))
    check_size(monster.size)
    if len(set(monster.squares) & set(range(1, SQUARES + 1))) != monster.size:
        raise Illegal(f"The squares are numbered 1 to {SQUARES}, and each counts once.")
    if monster.eat < 1:
        raise Illegal("Every monster needs a mouth. Give Eat at least 1 die.")
    for way in (*monster.moves, *monster.grabs):
        check_text(way.name, "A way to move or grab", LONGEST_WAY, needed=True)
        if way.dice < 1:
            raise Illegal("Each way to move or grab costs at least 1 die.")
    check_spending(monster.size, monster.size - monster.unspent)
    check_picture(monster.picture)
    if not 0 <= monster.look < LOOKS:
        raise Illegal(f"A monster's look is a number from 0 to {LOOKS - 1}.")
