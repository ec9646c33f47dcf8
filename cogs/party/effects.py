"""Asks what happens to a loser: in the presenter's own words, or picked from the stock effects."""

from typing import Any

from discord import SelectOption, ui

from cogs.framework.forms import Answers, choice_field
from cogs.framework.widgets import option
from cogs.party.fields import words_field
from engine.language import _
from engine.party.stock import STOCK_EFFECTS, as_stored


def stock_options(chosen: str = "") -> list[SelectOption]:
    return [
        option(_(effect), effect, emoji=emoji, chosen=effect == chosen)
        for effect, emoji in STOCK_EFFECTS.items()
    ]


def stock_field() -> ui.Label[Any]:
    hint = _("It takes the place of any words above.")
    return choice_field("stock", _("Or pick one that shows"), stock_options(), hint=hint)


def effect_field(effect: str, hint: str, *, late: bool = False) -> ui.Label[Any]:
    label = _("What happened to it?") if late else _("What happens to a monster that loses?")
    return words_field("effect", label, effect, _("It hiccups bubbles for a week"), hint)


def effect_sent(answers: Answers) -> str:
    return answers.choice("stock") or as_stored(answers.text("effect"))
