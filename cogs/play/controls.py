"""The controls for playing, watching, leaving and ending any game."""

from typing import Literal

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


class ExplainMention(TableControl, action="why"):
    """Opens the panel. The message's writer is also told why its move can't be played."""

    message: int


class RepeatMention(TableControl, action="again"):
    """Plays a move that was typed twice a second time, unless the seat has moved since."""

    message: int
    decision: int


class Leave(TableControl, action="leave"):
    """Gives up a seat. Unless `sure`, a game that has started asks first."""

    sure: Literal["sure"] | None = None


class End(TableControl, action="end"):
    """Ends the game, or closes the lobby. With `lobby`, a game that has started since goes on."""

    sure: Literal["sure", "lobby"] = "sure"


class OfferSeat(TableControl, action="offer"):
    """A menu of seats to offer to a newcomer."""

    newcomer: int


class AcceptSeat(TableControl, action="accept", any_channel=True):
    """Takes the seat that is on offer."""


class CancelOffer(TableControl, action="cancel-offer"):
    """Ends the offer of one seat, or of any that is the person's to end."""

    seat: int | None = None
