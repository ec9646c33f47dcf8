"""Refusals that come from hosting tables, and not from a game's rules."""

from engine.errors import Refused
from engine.language import N_, _


class _AlwaysTheSame(Refused):
    why: str

    def __init__(self) -> None:
        super().__init__(_(self.why))


class NoTable(_AlwaysTheSame):
    """The channel has no game, or a control names one that has gone."""

    why = N_("There is no game here. Find one with /tables, start one with /new, or try /help.")


class SetAside(NoTable):
    why = N_("This game's saved data is damaged, so I have closed it. Start another with /new.")


class ChannelTaken(_AlwaysTheSame):
    why = N_(
        "This channel already has a game. Open it with /hand, or close it with /table "
        "end. Another channel or a thread can hold a second one."
    )


class NotSaved(_AlwaysTheSame):
    why = N_(
        "I couldn't save that, so nothing has changed. Try again in a minute, and if "
        "it keeps happening, tell whoever runs the bot: its disk may be full."
    )


class UploadsOff(_AlwaysTheSame):
    why = N_("This server has picture uploads switched off. Go on without one, and I'll draw.")


class Barred(_AlwaysTheSame):
    why = N_("You are barred from this server's tables. A moderator can lift the bar.")
