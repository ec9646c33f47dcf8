"""What is fixed when a game starts: the host's options, the races chosen and the pieces."""

from enum import StrEnum
from functools import cache
from importlib.resources import files
from typing import Annotated

from pydantic import Field, TypeAdapter

from engine.data import Data
from engine.men.model.board import Place
from engine.men.model.cards import Card
from engine.men.model.races import Race

RULES_VERSION = 2
"""What new games play. Version 1 replaced every hand after an idle round (M6)."""

USUAL_SEATS = 4

Count = Annotated[int, Field(ge=0, le=200)]


class Pace(StrEnum):
    """Whether seats take turns, as printed, or all play at once (H2)."""

    PRINTED = "printed"
    OPEN = "open"


class Deck(StrEnum):
    """A set of cards and counters. `lean` is the first release's, the same at every table."""

    STANDARD = "standard"
    LEAN = "lean"


class Pieces(Data):
    """The counts of cards and counters."""

    deck: dict[Card, Count]
    men: dict[str, Count]
    """The sizes of the pile of Men that a host may choose from, by name."""
    counters: Annotated[int, Field(ge=1, le=200)]
    gold: Count


class Options(Data):
    """The host's choices."""

    pace: Pace = Pace.PRINTED
    truce: bool = True
    men: Count | None = None
    """`None` is the standard pile for the seats. A game that has started holds the number."""
    deck: Deck = Deck.STANDARD


class Entry(Data):
    """A player's choice of race and start. A missing start is dealt."""

    race: Race
    start: Place | None = None


class Setup(Data):
    """All that is needed to deal a game again."""

    seed: str
    options: Options
    pieces: Pieces
    entries: tuple[Entry, ...]
    rules: int = 1
    """The version of the rules, which a game keeps to its end. Version 1 did not store it."""


def standard_pieces(seats: int = USUAL_SEATS, deck: Deck = Deck.STANDARD) -> Pieces:
    """The cards and counters for a table of this size."""
    by_seats = _all_pieces()[deck]
    return by_seats[max(fewest for fewest in by_seats if fewest <= seats)]


def pile_size(options: Options, pieces: Pieces) -> int:
    """How many Men the host's choice comes to."""
    return pieces.men["standard"] if options.men is None else options.men


@cache
def _all_pieces() -> dict[Deck, dict[int, Pieces]]:
    """Each deck's pieces, under the fewest seats that use them."""
    text = files("engine.men").joinpath("data/pieces.json").read_bytes()
    return TypeAdapter(dict[Deck, dict[int, Pieces]]).validate_json(text)
