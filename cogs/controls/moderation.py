"""The controls for keeping order: taking words down, bars, the log and reports."""

from cogs.framework.controls import Control, TableControl


class ListWords(TableControl, action="words"):
    """Shows a page of what has been written at a table."""

    page: int = 0


class ChooseWords(TableControl, action="choose-words"):
    """A menu of words to take down."""


class RemoveWords(TableControl, action="remove-words"):
    """Takes down the words with this digest."""

    digest: str


class ErasePlayer(TableControl, action="erase-player"):
    """Erases a person from one of the channel's earlier games."""

    user: int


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
