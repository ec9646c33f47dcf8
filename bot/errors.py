"""Refusals that come from hosting tables, and not from a game's rules."""

from engine.errors import Refused
from engine.language import _


class NoTable(Refused):
    """The channel has no game, or a control names one that has gone."""

    def __init__(self) -> None:
        super().__init__(
            _("There is no game here. Find one with /tables, start one with /new, or try /help.")
        )


class ChannelTaken(Refused):
    """The channel already has an open table."""

    def __init__(self) -> None:
        why = _(
            "This channel already has a game. Open it with /hand, or close it with /table "
            "end. Another channel or a thread can hold a second one."
        )
        super().__init__(why)


class NotSaved(Refused):
    """The database could not be written to, so the change was dropped."""

    def __init__(self) -> None:
        why = _(
            "I couldn't save that, so nothing has changed. Try again in a minute, and if "
            "it keeps happening, tell whoever runs the bot: its disk may be full."
        )
        super().__init__(why)


class UploadsOff(Refused):
    """The server's managers have switched players' pictures off."""

    def __init__(self) -> None:
        super().__init__(
            _("This server has picture uploads switched off. Go on without one, and I'll draw.")
        )


class Barred(Refused):
    """A moderator has barred the person from the server's tables."""

    def __init__(self) -> None:
        why = _("You are barred from this server's tables. A moderator can lift the bar.")
        super().__init__(why)


class SetAside(NoTable):
    """The table's stored data was damaged, so it has just been closed."""

    def __init__(self) -> None:
        Refused.__init__(
            self,
            _("This game's saved data is damaged, so I have closed it. Start another with /new."),
        )
