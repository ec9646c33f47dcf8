"""What the table is told. Nothing here is secret."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from engine.data import Data
from engine.men.model.board import Place
from engine.men.model.moves import Move
from engine.men.model.races import Race
from engine.protocol import Result


@dataclass(frozen=True, slots=True)
class RoundBegan(Data):
    round: int
    kind: Literal["round_began"] = "round_began"


@dataclass(frozen=True, slots=True)
class Played(Data):
    """A card was played. Stopping and Magic's choice are never told this way."""

    race: Race
    move: Move
    kind: Literal["played"] = "played"


@dataclass(frozen=True, slots=True)
class Stopped(Data):
    race: Race
    discards: int
    kind: Literal["stopped"] = "stopped"


@dataclass(frozen=True, slots=True)
class CalledBack(Data):
    race: Race
    kind: Literal["called_back"] = "called_back"


@dataclass(frozen=True, slots=True)
class Paid(Data):
    race: Race
    place: Place
    kind: Literal["paid"] = "paid"


@dataclass(frozen=True, slots=True)
class Lost(Data):
    race: Race
    place: Place
    cause: Literal["men", "crowding", "kill"]
    kind: Literal["lost"] = "lost"


@dataclass(frozen=True, slots=True)
class DiedOut(Data):
    race: Race
    kind: Literal["died_out"] = "died_out"


@dataclass(frozen=True, slots=True)
class IdleRound(Data):
    kind: Literal["idle_round"] = "idle_round"


@dataclass(frozen=True, slots=True)
class ForestGone(Data):
    kind: Literal["forest_gone"] = "forest_gone"


@dataclass(frozen=True, slots=True)
class Ended(Data):
    result: Result
    kind: Literal["ended"] = "ended"


Event: TypeAlias = Annotated[
    RoundBegan
    | Played
    | Stopped
    | CalledBack
    | Paid
    | Lost
    | DiedOut
    | IdleRound
    | ForestGone
    | Ended,
    Field(discriminator="kind"),
]
