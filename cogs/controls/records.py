"""The controls of a finished game."""

from typing import Literal

from cogs.framework.controls import Control, TableControl


class ShowHistory(Control, action="history"):
    """Shows the finished games on one side of a game, or with none the newest."""

    player: int = 0
    """Whose games, or 0 for everyone's."""
    side: Literal["older", "newer"] = "older"
    ended_at: int = 0
    table: int = 0


class Replay(TableControl, action="replay", any_channel=True):
    """Shows the time-lapse."""


class ShowRound(TableControl, action="round", any_channel=True):
    """Shows a round, where 0 is the opening. On a menu, the number is the choice."""

    number: int | None = None


class Export(TableControl, action="export", any_channel=True):
    """Sends the record."""
