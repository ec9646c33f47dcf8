"""The controls of the monster maker and the gallery."""

from typing import Literal

from cogs.framework.controls import TableControl
from engine.party.planning.drafts import Page


class SendSketch(TableControl, action="party.upload", opens_form=True):
    """Opens the form for a drawing."""


class SentSketch(TableControl, action="party.sketch"):
    """The form for a drawing."""


class ShowSheet(TableControl, action="party.sheet"):
    """Shows a blank sheet to draw on."""


class Generate(TableControl, action="party.conjure"):
    """Makes up a monster. The `sized` one is a menu of sizes."""

    sized: Literal["sized"] | None = None


class PickSquares(TableControl, action="party.shape"):
    """Makes up a monster, and opens its squares."""


class GoToStep(TableControl, action="party.step"):
    """Opens a page of the maker."""

    step: Page


class TickSquare(TableControl, action="party.square"):
    """Ticks or unticks a square."""

    square: int
    to: Literal["on", "off"]


class Rotate(TableControl, action="party.rotate"):
    """Gives the sheet a quarter turn."""


class Frame(TableControl, action="party.frame"):
    """Reads the photo again: the whole of it, or only the paper."""

    part: str


class SpendDice(TableControl, action="party.spend"):
    """Sets a skill's dice. `less` sets the minus button's id apart."""

    skill: str
    dice: int
    less: Literal["less"] | None = None


class WriteWords(TableControl, action="party.name", opens_form=True):
    """Opens the form for a monster's name and likes."""


class WroteWords(TableControl, action="party.named"):
    """The form for a monster's name and likes."""


class Crop(TableControl, action="party.crop"):
    """Chooses between the cut-out and the plain crop."""

    style: str


class EnterMonster(TableControl, action="party.enter"):
    """Brings the finished monster to the party."""


class BrowseGallery(TableControl, action="party.gallery"):
    """Shows one of my monsters."""

    page: int | None = None


class BringBack(TableControl, action="party.revive"):
    """Brings a monster from the table that is its `home`."""

    home: int
