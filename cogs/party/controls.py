"""The controls of a Monster Party in progress."""

from typing import Literal

from cogs.framework.controls import TableControl


class OpenAlbum(TableControl, action="party.album", any_channel=True):
    """Shows the cover of a party's album."""


class AlbumPage(TableControl, action="party.page", any_channel=True):
    """Shows a page of the album. On a menu, the page is the choice."""

    page: int | None = None


class DownloadAlbum(TableControl, action="party.pdf", any_channel=True):
    """Sends a finished party's album as a PDF."""


class WriteStuff(TableControl, action="party.stuff", opens_form=True):
    """Opens the form for Stuff, which asks for a picture first if it is to be `drawn`."""

    drawn: Literal["drawn"] | None = None


class WroteStuff(TableControl, action="party.wrote"):
    """The form for Stuff. It is `afresh` if opened with a scene of its own, not to edit."""

    afresh: Literal["afresh"] | None = None


class ReviewStuff(TableControl, action="party.review"):
    """Shows the Stuff that is written so far."""


class MarkLikes(TableControl, action="party.likes"):
    """A menu of the monsters that must eat, or must grab, the Stuff."""

    mark: Literal["tasty", "shiny"]


class PickEffect(TableControl, action="party.pick-effect"):
    """A menu of stock effects for a loser to the Stuff."""


class CropStuff(TableControl, action="party.stuff-crop"):
    """Chooses between a drawing's cut-out and its plain crop."""

    style: Literal["cut", "plain"]


class MoreTime(TableControl, action="party.drawing"):
    """Buys a presenter who is drawing more time, once."""


class BringStuff(TableControl, action="party.bring"):
    """Presents the written Stuff, or saves it for the player's turn, if it has this mark."""

    mark: int | None = None


class BinStuff(TableControl, action="party.bin"):
    """Throws the written Stuff away, if it has this mark."""

    mark: int | None = None


class SurpriseStuff(TableControl, action="party.surprise"):
    """Presents or saves Stuff of the bot's own choosing."""

    decision: int


class AnswerAhead(TableControl, action="party.plan"):
    """A menu of standing answers. `panel` says that it is on the review of Stuff."""

    topic: str
    panel: Literal["review"] | None = None


class WriteEffect(TableControl, action="party.effect", opens_form=True):
    """Opens the form for what happens to a loser."""

    decision: int


class WroteEffect(TableControl, action="party.affect"):
    """The form for what happens to a loser."""

    decision: int


class WriteLateEffect(TableControl, action="party.late-effect", opens_form=True):
    """Opens the form for what happened to the loser of a turn that has ended."""


class WroteLateEffect(TableControl, action="party.affect-late"):
    """The form for what happened to the last loser in that `turn`."""

    turn: int


class ClearEffect(TableControl, action="party.no-effect"):
    """Takes the standing effect out of my plan."""


class ShowCard(TableControl, action="party.card"):
    """Shows my monster's card."""
