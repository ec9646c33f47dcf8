"""Choosing a language: in a command's option, or from a menu."""

from typing import Any

from discord import ui

from cogs.framework.controls import Control, UnknownControl
from cogs.framework.widgets import menu, option
from engine.language import LANGUAGES, _, own_name

AUTO = "auto"
NAMES = {code: own_name(code) for code in LANGUAGES}


def language_menu(control: Control, chosen: str | None, auto: str = "") -> ui.Select[Any] | None:
    """`auto` labels the choice of no particular language, if there is one."""
    options = [option(auto, AUTO, chosen=chosen is None)] if auto else []
    options += [option(name, code, chosen=code == chosen) for code, name in NAMES.items()]
    return menu(_("Choose a language…"), control, options)


def chosen_language(value: str) -> str | None:
    if value not in (AUTO, *LANGUAGES):
        raise UnknownControl
    return None if value == AUTO else value
