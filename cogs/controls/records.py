"""The controls of a finished game."""

from cogs.framework.controls import TableControl


class Replay(TableControl, action="replay"):
    """Shows the time-lapse."""


class ShowRound(TableControl, action="round"):
    """Shows a round, where 0 is the opening. On a menu, the number is the choice."""

    number: int | None = None


class Export(TableControl, action="export"):
    """Sends the record."""
