"""The controls of /setup."""

from typing import Literal

from cogs.framework.controls import Control


class ShowSetup(Control, action="setup"):
    """Opens the server's settings."""


class SetUp(Control, action="set-up"):
    """A menu that changes one of the server's settings."""

    setting: Literal["channels", "moderator_role", "log_channel", "call_role", "preset"]


class SwitchSetting(Control, action="switch"):
    """Switches one of the server's settings."""

    setting: Literal["threads", "uploads", "ladder"]
    to: Literal["on", "off"]
