"""The controls for keeping order, and for deleting a person's data."""

from typing import Literal

from cogs.framework.controls import Control, TableControl


class ListWords(TableControl, action="words"):
    """Shows a page of what has been written at a table."""

    page: int = 0


class ChooseWords(TableControl, action="choose-words"):
    """A menu of words to take down."""


class RemoveWords(TableControl, action="remove-words"):
    """Takes down the words with this id."""

    words: str


class ErasePlayer(TableControl, action="erase-player"):
    """Asks whether to erase a person from a game, or if `sure` does so."""

    user: int
    sure: Literal["sure"] | None = None


class ShowLog(Control, action="log"):
    """Shows a page of the server's moderation log."""

    page: int = 0


class ShowBars(Control, action="bars"):
    """Shows a page of those who are barred."""

    page: int = 0


class ChooseToBar(Control, action="choose-bar"):
    """A menu of the server's members."""


class Bar(Control, action="bar"):
    """Bars a person from the server's tables."""

    user: int


class LiftBar(Control, action="lift-bar"):
    """Lets a person play again."""

    user: int


class SendReport(Control, action="report"):
    """The form that reports a post in this channel."""

    message: int


class ForgetMe(Control, action="forget-me"):
    """Deletes the data of the user who presses it, if it was shown to them."""

    user: int


class KeepData(Control, action="keep-data"):
    """Backs out of /forget-me, or of an erasure."""


class ListPictures(Control, action="pictures"):
    """Shows a page of the pictures that can be taken down."""

    page: int = 0


class ChoosePicture(Control, action="picture"):
    """A menu of pictures to take down."""


class TakeDown(Control, action="take-down"):
    """Takes a picture down."""

    picture: str
