"""What happens at a party, with every die rolled. All of it is public, and names nobody."""

from dataclasses import field
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from engine.content import PictureId
from engine.data import Data
from engine.party.model.content import Description, EffectText, Scene
from engine.protocol import Seat

Want: TypeAlias = Literal["eat", "grab"]
Fate: TypeAlias = Literal["eaten", "given", "carried", "stolen", "withdrawn", "unclaimed"]


class Stuff(Data):
    number: int
    """The turn that brought it, from 1."""
    presenter: Seat
    scene: Scene
    dice: int
    """How many were risked."""
    tasty: tuple[Seat, ...] = ()
    """The monsters that like to eat it."""
    shiny: tuple[Seat, ...] = ()
    """The monsters that like to carry it."""
    picture: PictureId = None
    # An event's repr seeds its narration, so these stay out of it: old posts read as they did.
    cut_out: bool = field(default=False, repr=False)
    """Whether the picture is a drawing on a clear background, rather than a photo or a crop."""
    description: Description = field(default="", repr=False)
    """The artist's words for the picture, which become its alt text."""


class Roll(Data):
    seat: Seat
    dice: tuple[int, ...]

    @property
    def best(self) -> int:
        """A roll's value is its highest die."""
        return max(self.dice)


class Declaration(Data):
    seat: Seat
    want: Want
    forced: bool = False


class Began(Data):
    laps: int
    kind: Literal["began"] = "began"


class Restocked(Data):
    """Nobody had any Stuff, so everyone took one die."""

    kind: Literal["restocked"] = "restocked"


class Skipped(Data):
    seat: Seat
    kind: Literal["skipped"] = "skipped"


class Supplied(Data):
    """A presenter with no Stuff took one die from the pile (H3)."""

    seat: Seat
    kind: Literal["supplied"] = "supplied"


class Knocked(Data):
    """A late guest came during a turn, and waits for it to end."""

    seat: Seat
    kind: Literal["knocked"] = "knocked"


class Arrived(Data):
    """A late guest took its place at the table (P12)."""

    seat: Seat
    kind: Literal["arrived"] = "arrived"


class Presented(Data):
    stuff: Stuff
    kind: Literal["presented"] = "presented"


class Declared(Data):
    """Everyone's declaration, shown only once all are in."""

    declarations: tuple[Declaration, ...]
    kind: Literal["declared"] = "declared"


class Raced(Data):
    """One roll of Move: by all who have any, or `again` by those who were fighting."""

    rolls: tuple[Roll, ...]
    order: tuple[Seat, ...]
    """The untied monsters, fastest first."""
    fighters: tuple[Seat, ...]
    again: bool = False
    kind: Literal["raced"] = "raced"


class Tried(Data):
    """A monster's Eat or Grab against the presenter's risked dice."""

    want: Want
    roll: Roll
    against: Roll
    dice: int
    """How many the monster won, or paid to the presenter."""
    kind: Literal["tried"] = "tried"

    @property
    def seat(self) -> Seat:
        return self.roll.seat

    @property
    def margin(self) -> int:
        """Above 0 the monster won, at 0 it tied, and below 0 it lost."""
        return self.roll.best - self.against.best


class Affected(Data):
    """What the presenter says happens to a monster that lost."""

    seat: Seat
    presenter: Seat
    effect: EffectText
    after_turn: int | None = field(default=None, repr=False)
    """The turn that it is about, if it was said once that turn had ended."""
    kind: Literal["affected"] = "affected"


class Theft(Data):
    """A try at stealing, by one bigger monster or by a team."""

    rolls: tuple[Roll, ...]
    """The highest roller comes first, and carries the Stuff if they succeed."""
    against: Roll
    """The holder's winning roll."""
    shares: tuple[int, ...]
    """For each of `rolls`, the dice that it won, or paid to the holder."""
    kind: Literal["theft"] = "theft"

    @property
    def thieves(self) -> tuple[Seat, ...]:
        return tuple(roll.seat for roll in self.rolls)

    @property
    def margin(self) -> int:
        return self.rolls[0].best - self.against.best


class TooFew(Data):
    """Some volunteered for a team, but together they were not bigger than the holder."""

    volunteers: tuple[Seat, ...]
    kind: Literal["too_few"] = "too_few"


class Settled(Data):
    """The last event of a turn: where the Stuff ended up."""

    stuff: Stuff
    fate: Fate
    winner: Seat | None = None
    """Whose try won it, if anyone's did."""
    owner: Seat | None = None
    """Who has it now: the winner, a friend or a thief."""
    dice: int = 0
    """The dice that went with it."""
    kind: Literal["settled"] = "settled"


class Closed(Data):
    ending: str
    kind: Literal["closed"] = "closed"


Event: TypeAlias = Annotated[
    Began
    | Restocked
    | Skipped
    | Supplied
    | Knocked
    | Arrived
    | Presented
    | Declared
    | Raced
    | Tried
    | Affected
    | Theft
    | TooFew
    | Settled
    | Closed,
    Field(discriminator="kind"),
]
