"""The controls of /help and /rules."""

from cogs.framework.controls import Control, TableControl


class ShowHelp(Control, action="help"):
    """Shows a page of help, or with none the welcome. On a menu, the page is the choice."""

    page: str | None = None


class ShowRules(TableControl, action="rules"):
    """Opens a game's rules. With a table, each page has a way back to it."""

    game: str


class ShowTopic(TableControl, action="topic"):
    """Shows a topic of the rules. On a menu, the address is the choice."""

    address: str
