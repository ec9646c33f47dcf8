"""The controls of the ladder, of finished games and of /setup."""

from typing import Literal

from cogs.framework.controls import Control, TableControl

_Role = Literal["moderator_role", "call_role"]
_Channel = Literal["log_channel", "puzzle_channel"]


class ShowLadder(Control, action="ladder"):
    """Shows a page of the ladder, counted from 0."""

    page: int = 0


class JoinLadder(Control, action="ladder.join"):
    """Opts in."""


class LeaveLadder(Control, action="ladder.leave"):
    """Opts out."""


class ShowStats(Control, action="stats"):
    """Shows /stats."""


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


class ShowSetup(Control, action="setup"):
    """Opens the server's settings."""


class SetUp(Control, action="set-up"):
    """A menu that changes one of the server's settings."""

    setting: Literal["channels", "preset", "language"] | _Role | _Channel


class SwitchSetting(Control, action="switch"):
    """Switches one of the server's settings."""

    setting: Literal["threads", "uploads", "ladder"]
    to: Literal["on", "off"]
