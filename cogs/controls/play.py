"""The controls for playing and watching any game."""

from cogs.framework.controls import TableControl


class OpenPanel(TableControl, action="play"):
    """Opens the player's private panel, or the board for an onlooker."""


class ShowBoard(TableControl, action="board"):
    """Shows the game as it stands."""


class MakeMove(TableControl, action="do"):
    """Plays a move, unless the seat has moved since. On a menu, the move is the choice."""

    decision: int
    move: str | None = None


class Undo(TableControl, action="undo"):
    """Takes back the player's last move, unless the seat has moved since."""

    decision: int


class ShowHint(TableControl, action="hint"):
    """Shows what a computer would play."""


class FollowHint(TableControl, action="follow-hint"):
    """Plays the hint that was shown at a step."""

    decision: int
    step: int


class TakeSeatBack(TableControl, action="take-back"):
    """Relieves the stand-in."""


class ShowRecap(TableControl, action="recap"):
    """A page of what happened in the steps from `first` to `last`."""

    first: int
    last: int
    page: int = 0
