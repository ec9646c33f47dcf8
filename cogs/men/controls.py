"""The controls of Of Monsters and Men."""

from typing import Literal

from cogs.framework.controls import TableControl
from engine.men.planning.plan import Order


class ChooseRace(TableControl, action="men.race"):
    """A menu of races."""


class ShowReview(TableControl, action="men.review", any_channel=True):
    """Shows a player the review of their finished game."""


class ChooseStart(TableControl, action="men.start"):
    """Chooses a race's start location."""

    race: str
    start: str


class ShowMore(TableControl, action="men.more"):
    """Shows the standing orders, and whatever else the panel has no room for."""


class SwitchOrder(TableControl, action="men.order"):
    """Switches a standing order, or both."""

    order: Order | Literal["both"]
    to: Literal["on", "off"]


class TakeCard(TableControl, action="men.take"):
    """Answers Magic. Each digit of `picked`, or a menu's choice, is a place among its cards."""

    decision: int
    picked: str
    done: Literal["done"] | None = None


class RoundControl(TableControl):
    """The base of the controls on a round. `Round.stamp` tells which steps were on the screen."""

    stamp: str


class AcceptRound(RoundControl, action="men.go"):
    """Plays the steps on the panel, or only so many of them, each on its turn."""

    count: int | None = None


class ClearRound(RoundControl, action="men.clear"):
    """Drops the changes that are not accepted yet; or if there are none, the saved steps."""


class OpenStep(RoundControl, action="men.open"):
    """Shows the choices for a card at one step, perhaps for one counter. A menu gives the card."""

    step: int
    card: str = ""
    origin: str = ""


class OpenFallback(OpenStep, action="men.open-or"):
    """Shows the places that could back a step up."""


class PickMove(RoundControl, action="men.put"):
    """Puts a move into the round, at one step. On a menu, the move is the choice."""

    step: int
    move: str | None = None


class PickFallback(PickMove, action="men.put-or"):
    """Backs a step up with a move."""


class DropStep(RoundControl, action="men.drop"):
    """Takes a step out of the round."""

    step: int
