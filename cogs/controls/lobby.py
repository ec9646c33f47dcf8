"""The controls that open a table and run its lobby."""

from typing import Literal

from cogs.framework.controls import Control, TableControl
from engine.protocol import EVEN


class Practise(Control, action="practice"):
    """Starts a game against computers."""

    game: str
    level: str = EVEN


class Rematch(TableControl, action="rematch"):
    """Opens a lobby like a finished table's, or joins the one that is open."""


class Join(TableControl, action="join"):
    """Takes a seat, and opens the panel in which an entry is made."""

    purpose: Literal["entry"] | None = None


class Start(TableControl, action="start"):
    """Starts the game. Unless `sure`, it first asks about anyone who is not ready."""

    sure: Literal["sure"] | None = None


class ShowPlayers(TableControl, action="players"):
    """Opens the host's panel of players."""


class AddComputer(TableControl, action="add-computer"):
    """Seats a computer player."""

    computer: str


class RemovePlayer(TableControl, action="remove"):
    """A menu of players to unseat."""


class Invite(TableControl, action="invite"):
    """Opens the table to anyone, or closes it to all but those chosen in the menu."""

    who: Literal["anyone", "nobody"] | None = None


class ChoosePreset(TableControl, action="preset"):
    """A menu of presets."""


class EditOptions(TableControl, action="options", opens_form=True):
    """Opens the form of table settings."""


class SetOptions(TableControl, action="set-options"):
    """The form of table settings."""
