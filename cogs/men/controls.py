"""The controls of Of Monsters and Men."""

from typing import Literal

from cogs.framework.controls import TableControl


class ChooseRace(TableControl, action="men.race"):
    """A menu of races."""


class ShowReview(TableControl, action="men.review", any_channel=True):
    """Shows a player the review of their finished game."""


class ChooseStart(TableControl, action="men.start"):
    """Chooses a race's start location."""

    race: str
    start: str


class SetRescue(TableControl, action="men.rescue"):
    """Switches Auto-rescue."""

    to: Literal["on", "off"]


class SetDuties(TableControl, action="men.duties"):
    """Switches Auto-duties."""

    to: Literal["on", "off"]


class ShowOrders(TableControl, action="men.orders"):
    """Shows the standing orders."""


class Choice(TableControl):
    """The base of the controls on a hand. `Choosing` explains the mode and the stamp."""

    mode: str
    stamp: str


class ChooseCard(Choice, action="men.card"):
    """Picks a card, and perhaps the counter that it is for."""

    verb: str
    origin: str = ""


class PickMove(Choice, action="men.pick"):
    """Plays or plans a move. On a menu, the move is the choice."""

    move: str | None = None


class Discard(Choice, action="men.discard"):
    """A menu of cards to discard on stopping."""


class ConfirmMove(Choice, action="men.sure"):
    """Plays or plans a move in spite of a warning."""

    move: str
    warning: str | None = None
    """A digest of the warning that was shown, so that a graver one is not passed over."""


class OrderMagic(Choice, action="men.magic"):
    """Orders Magic's cards. Each digit of `picked`, or a menu's choice, is a place in the look."""

    picked: str
    done: Literal["done"] | None = None


class AcceptRound(Choice, action="men.accept"):
    """Plays the steps on the panel, each on its turn."""


class ChangeStep(Choice, action="men.change"):
    """Shows what else could be done at the step that the mode names."""


class OpenStep(Choice, action="men.step"):
    """A menu of the plan's steps."""


class EditPlan(Choice, action="men.edit"):
    """Changes the plan."""

    how: Literal["draft", "clear", "drop", "keep"]
