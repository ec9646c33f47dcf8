"""The controls that open a table and run its lobby."""

from typing import Literal

from bot.tables.presets import PresetName
from cogs.framework.controls import Control, TableControl
from engine.protocol import EVEN


class Practise(Control, action="practice"):
    """Starts a game against computers."""

    game: str
    level: str = EVEN


class Rematch(TableControl, action="rematch"):
    """Opens a lobby like a finished table's, or joins the one that is open."""


class OpenAnother(TableControl, action="another", any_channel=True):
    """Opens a lobby like one that has no seat for the person, or joins the one that is open."""


class Ready(TableControl, action="ready"):
    """Lets a full lobby start, and deal whatever the person has not chosen."""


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
    """Opens the table to anyone, or closes it to the uninvited; or a menu of people to invite."""

    who: Literal["anyone", "nobody"] | None = None


class ChoosePreset(TableControl, action="preset"):
    """A menu of presets."""


class EditOptions(TableControl, action="options", opens_form=True):
    """Opens the form of table settings."""


class SetOptions(TableControl, action="set-options"):
    """The form of table settings."""


class OpenInThread(Control, action="new-thread"):
    """Opens, in a thread, the table that `/new` asked for. A deadline or `seats` of 0 is none."""

    game: str
    preset: PresetName
    deadline: int
    computers: int
    seats: int
    options: str
    """The game's own, as a query string."""
    language: str = ""


class ListTables(Control, action="tables"):
    """A page of the server's open tables."""

    page: int = 0


class JoinFromList(TableControl, action="join-listed", any_channel=True):
    """Takes a seat at a table that may be in another channel."""


class DeclineInvitation(TableControl, action="decline"):
    """Takes the person off a lobby's list of guests."""


class CallPlayers(TableControl, action="call"):
    """Pings the role that the server's lobbies may call."""


class EditTable(TableControl, action="name-seats", opens_form=True):
    """Opens the form for a table's name and seats."""


class SetTable(TableControl, action="set-name-seats"):
    """The form for a table's name and seats."""
