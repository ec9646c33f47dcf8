"""The controls of a person's own settings."""

from typing import Literal

from cogs.framework.controls import Control


class Away(Control, action="away"):
    """A menu of breaks, with clocks held or seats lent; or the button that ends one."""

    how: Literal["hold", "lend", "back"]


class Toggle(Control, action="toggle"):
    """Switches a setting."""

    setting: str
    to: str


class EditHours(Control, action="hours", opens_form=True):
    """Opens the form for a time zone and quiet hours."""


class SetHours(Control, action="set-hours"):
    """The form for a time zone and quiet hours."""
