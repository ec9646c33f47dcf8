"""The controls of the monster maker and the gallery. To the maker, table 0 is the gallery."""

from typing import Literal

from cogs.framework.controls import Control, TableControl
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


class Build(TableControl, action="party.build"):
    """Starts a monster to be built from parts."""


class ChoosePart(TableControl, action="party.part"):
    """Gives the monster that is being built a shape or a part."""

    part: str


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

    skill: Literal["eat", "move", "grab"]
    dice: int
    less: Literal["less"] | None = None


class WriteWords(TableControl, action="party.name", opens_form=True):
    """Opens the form for a monster's name and likes."""


class WroteWords(TableControl, action="party.named"):
    """The form for a monster's name and likes."""


class WriteExtras(TableControl, action="party.yells", opens_form=True):
    """Opens the form for a monster's yells, and its drawing's description."""


class WroteExtras(TableControl, action="party.yelled"):
    """The form for a monster's yells, and its drawing's description."""


class Crop(TableControl, action="party.crop"):
    """Chooses between the cut-out and the plain crop."""

    style: str


class EnterMonster(TableControl, action="party.enter"):
    """Brings the finished monster to the party, or keeps it in the gallery."""


class BrowseGallery(TableControl, action="party.gallery"):
    """Shows one of my monsters."""

    page: int | None = None


class BringMonster(TableControl, action="gallery.bring"):
    """Brings one of my monsters to a party."""

    monster: str


class OpenMonster(Control, action="gallery.open"):
    """Shows one of my monsters: this one, or the one chosen in a menu."""

    monster: str | None = None


class ReadAdventure(Control, action="gallery.adventure"):
    """Shows a monster at one of its parties, counted from the newest."""

    monster: str
    page: int = 0


class ShowOff(Control, action="gallery.show"):
    """Posts a monster's card in the channel."""

    monster: str


class EditMonster(Control, action="gallery.edit"):
    """Opens a monster in the maker. If `sure`, even in place of a half-made one."""

    monster: str
    sure: Literal["sure"] | None = None


class DeleteMonster(Control, action="gallery.delete"):
    """Asks whether to delete a monster, or if `sure` does so."""

    monster: str
    sure: Literal["sure"] | None = None


class OpenSketchbook(Control, action="gallery.make"):
    """Opens the maker, away from any table."""


class BinMonster(Control, action="gallery.bin"):
    """Drops the half-made monster, or the edit, if it has this mark."""

    mark: int | None = None
