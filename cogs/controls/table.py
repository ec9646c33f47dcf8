"""The controls for leaving, ending and handing over."""

from typing import Literal

from cogs.framework.controls import TableControl


class Leave(TableControl, action="leave"):
    """Gives up a seat. Unless `sure`, a game that has started asks first."""

    sure: Literal["sure"] | None = None


class End(TableControl, action="end"):
    """Ends the game, or closes the lobby. With `lobby`, a game that has started since goes on."""

    sure: Literal["sure", "lobby"] = "sure"


class OfferSeat(TableControl, action="offer"):
    """A menu of seats to offer to a newcomer."""

    newcomer: int


class AcceptSeat(TableControl, action="accept"):
    """Takes the seat that is on offer."""


class CancelOffer(TableControl, action="cancel-offer"):
    """Ends the offer of one seat, or of any that is the person's to end."""

    seat: int | None = None
