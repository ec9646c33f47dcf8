"""Choosing a language: in a command's option, or from a menu."""

from cogs.framework.controls import Control, UnknownControl
from cogs.framework.widgets import Menu, menu, option
from engine.language import LANGUAGES, _, own_name

AUTO = "auto"
NAMES = {code: own_name(code) for code in LANGUAGES}


def language_menu(control: Control, chosen: str | None, auto: str = "") -> Menu | None:
    """`auto` labels the choice of no particular language, if there is one."""
    options = [option(auto, AUTO, chosen=chosen is None)] if auto else []
    options += [option(name, code, chosen=code == chosen) for code, name in NAMES.items()]
    return menu(_("Choose a language…"), control, options)


def chosen(code: str) -> str | None:
    if code != AUTO and code not in NAMES:
        raise UnknownControl
    return None if code == AUTO else code
