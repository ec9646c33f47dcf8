"""The controls of a server's ladder."""

from cogs.framework.controls import Control


class ShowLadder(Control, action="ladder"):
    """Shows a page of the ladder, counted from 0."""

    page: int = 0


class JoinLadder(Control, action="ladder.join"):
    """Opts in."""


class LeaveLadder(Control, action="ladder.leave"):
    """Opts out."""


class ShowStats(Control, action="stats"):
    """Shows /stats."""
