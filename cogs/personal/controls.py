"""The controls of a person's own settings."""

from typing import Literal

from cogs.framework.controls import Control


class Away(Control, action="away"):
    """A menu of breaks, with clocks held or seats lent; or the button that ends one."""

    how: Literal["hold", "lend", "back"]


class Toggle(Control, action="toggle"):
    """Switches a setting."""

    setting: Literal["dms", "tips"]
    to: str


class EditHours(Control, action="hours", opens_form=True):
    """Opens the form for a time zone and quiet hours."""


class SetHours(Control, action="set-hours"):
    """The form for a time zone and quiet hours."""


class ChooseZone(Control, action="choose-zone"):
    """A menu of the zones that a name can mean."""

    hours: str | None = None
    """Quiet hours that were typed with it, and are still to be asked about."""


class ChooseHours(Control, action="choose-hours"):
    """One of the meanings of typed quiet hours, such as `2100-0500`."""

    hours: str


class AwayUntil(Control, action="away-until"):
    """One of the meanings of a typed break, as its end in seconds since the epoch."""

    how: Literal["hold", "lend"]
    moment: int


class ListGames(Control, action="games"):
    """A page of the person's tables."""

    page: int = 0


class TakeSeatsBack(Control, action="take-seats-back"):
    """Relieves the stand-in wherever it has kept the person's seat."""


class ChooseLanguage(Control, action="language"):
    """The menu of languages for what only this person sees."""
