"""Asks what happens to a loser: in the presenter's own words, or picked from the stock effects."""

from typing import Any

from discord import SelectOption, ui

from cogs.framework.forms import Answers, choice_field, text_field
from cogs.framework.widgets import option
from engine.language import _
from engine.party.model.limits import LONGEST
from engine.party.stock import STOCK_EFFECTS, shown


def stock_options(chosen: str = "") -> list[SelectOption]:
    return [
        option(_(effect), effect, emoji=emoji, chosen=effect == chosen)
        for effect, emoji in STOCK_EFFECTS.items()
    ]


def stock_field() -> ui.Label[Any]:
    hint = _("It takes the place of any words above.")
    return choice_field("stock", _("Or pick one that shows"), stock_options(), hint=hint)


def effect_field(effect: str, hint: str, *, late: bool = False) -> ui.Label[Any]:
    return text_field(
        "effect",
        _("What happened to it?") if late else _("What happens to a monster that loses?"),
        shown(effect)[: LONGEST["effect"]],
        hint=hint,
        example=_("It hiccups bubbles for a week"),
        longest=LONGEST["effect"],
    )


def effect_sent(answers: Answers) -> str:
    """The effect in a form. A stock one that the form showed translated is still that one."""
    typed = answers.text("effect").strip()
    return answers.choice("stock") or next((it for it in STOCK_EFFECTS if _(it) == typed), typed)
