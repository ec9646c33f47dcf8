"""Standing answers, as menus. Each choice's value is the instruction that `/plan` would take."""

from collections.abc import Iterable, Iterator
from typing import Literal

from bot.posting.screen import Screen
from cogs.framework.widgets import menu, option
from cogs.party.controls import AnswerAhead
from cogs.party.hand import Hand
from engine.language import N_, _, ngettext
from engine.party.rules.choices import others, teammates, thieves
from engine.party.text.notation import tag

AFTER_DECLARING = ("eaten", "steal", "team")
ALL = ("declare", *AFTER_DECLARING, "withdraw")
_QUESTIONS = {
    "declare": ("🤫", N_("Eat or grab")),
    "eaten": ("😋", N_("If I eat it")),
    "steal": ("🦝", N_("Steal")),
    "team": ("🤝", N_("Team up")),
    "withdraw": ("🧺", N_("Withdraw")),
}
_DARING = {
    "ask": N_("ask me"),
    "always": N_("always"),
    "likely": N_("if the odds are good"),
    "never": N_("never"),
}
_LIKELY = N_("When a win is as likely as a loss, or I have no dice to lose")

_Choice = tuple[object, str, str, str]
"""The plan's value, the instruction, the label and a hint."""


def add_menus(
    screen: Screen, hand: Hand, topics: Iterable[str], panel: Literal["review"] | None = None
) -> None:
    """Adds a menu for each topic, except any question that this monster is never asked."""
    for topic in topics:
        (emoji, question), chosen, options = _QUESTIONS[topic], getattr(hand.plan, topic), []
        for it, typed, answer, hint in _choices(hand, topic):
            label = _("{question}: {answer}", question=_(question), answer=answer)
            options.append(option(label, typed, hint, emoji=emoji, chosen=it == chosen))
        screen.row(menu(_(question), AnswerAhead(hand.table, topic, panel), options))


def _choices(hand: Hand, topic: str) -> Iterator[_Choice]:
    view, seat, rivals = hand.view, hand.seat, others(hand.view.guests, hand.seat)
    if topic == "declare" and view.monsters[seat].grab:
        yield "ask", "ask eat", _("ask me"), ""
        once = _("Once, the next time that I may choose")
        yield "eat", "eat", _("eat next"), once
        yield "grab", "grab", _("grab next"), once
    elif topic == "eaten":
        yield "ask", "ask keep", _("ask me"), _("Keep it, or give it away?")
        yield "keep", "keep", _("keep it"), ""
        yield "share", "share", _("share it"), _("It goes to whoever has the fewest dice")
        for rival in rivals:
            yield rival, f"give {tag(rival)}", _("give it to {name}", name=hand.label(rival)), ""
    elif topic == "withdraw" and len(rivals) > 1:
        yield "ask", "ask withdraw", _("ask me"), _("After each failed try at my Stuff")
        yield "never", "withdraw never", _("never"), _("Everyone gets a try")
        for tries in range(1, len(rivals)):
            after = ngettext("after {count} failed try", "after {count} failed tries", tries)
            yield tries, f"withdraw after {tries}", after, ""
    elif topic in ("steal", "team"):
        gang = thieves if topic == "steal" else teammates
        holders = [rival for rival in rivals if view.monsters[rival].grab]
        if any(seat in gang(view.guests, holder) for holder in holders):
            for daring, label in _DARING.items():
                hint = _(_LIKELY) if daring == "likely" else ""
                yield (daring, f"{topic} {daring}", _(label), hint)
