"""What the table is told. Nothing here is secret."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from engine.data import Data
from engine.men.model.board import Place
from engine.men.model.moves import Move
from engine.men.model.races import Race
from engine.protocol import Result


class RoundBegan(Data):
    """Hands were refilled for a new round."""

    round: int
    kind: Literal["round_began"] = "round_began"


class Played(Data):
    """A card was played. Stopping and Magic's choice are never told this way."""

    race: Race
    move: Move
    kind: Literal["played"] = "played"


class Stopped(Data):
    """A race finished its round, discarding this many cards."""

    race: Race
    discards: int
    kind: Literal["stopped"] = "stopped"


class CalledBack(Data):
    """Danger brought a race that had stopped back into the round (H2)."""

    race: Race
    kind: Literal["called_back"] = "called_back"


class Paid(Data):
    """A monster paid a gold to stay among Men (M12)."""

    race: Race
    place: Place
    kind: Literal["paid"] = "paid"


class Lost(Data):
    race: Race
    place: Place
    cause: Literal["men", "crowding", "kill"]
    kind: Literal["lost"] = "lost"


class DiedOut(Data):
    """A race lost its last monster."""

    race: Race
    kind: Literal["died_out"] = "died_out"


class IdleRound(Data):
    """A round passed with no card played or discarded (M6)."""

    hands_replaced: bool = True
    """As in version 1 of the rules. Otherwise everyone must play or discard next round."""
    kind: Literal["idle_round"] = "idle_round"


class ForestGone(Data):
    """The last forest fell, and the Deforest cards left the game (M5)."""

    kind: Literal["forest_gone"] = "forest_gone"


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
