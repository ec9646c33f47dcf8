"""The screens that answer Magic: which card to take, and the order in which the rest go back."""

from collections.abc import Sequence
from functools import partial
from random import Random

from bot.posting.screen import Screen
from cogs.framework import text
from cogs.framework.widgets import GO, PLAIN, back, button, menu, option
from cogs.men import words
from cogs.men.controls import TakeCard
from cogs.men.round import Round
from engine.language import _
from engine.men.model.cards import COMPULSORY, Card
from engine.men.text import hints
from engine.men.text.names import card_name
from engine.men.text.naming import named
from engine.words import listed, sentences


def add_look(mine: Round, screen: Screen) -> None:
    view, race, take = mine.view, mine.view.race, partial(TakeCard, mine.table, mine.decision)
    kinds = {named([card], race): card for card in view.looking}
    coming = listed(named([card], race) for card in view.looking)
    best, why = hints.hint(view, Random(0))
    offer = _("The next cards are {cards}. Take one, and the rest go back.", cards=coming)
    screen.say(f"### 🔮 {card_name(Card.MAGIC)}", offer)
    for card in kinds.values():
        duty = _("You must play it.") if card in COMPULSORY else ""
        screen.footnote(sentences(words.card_line(card, race), duty))
    screen.say(why)
    takes = {_("Take {card}", card=name): view.looking.index(card) for name, card in kinds.items()}
    advised = _("Take {card}", card=named(best.cards[:1], race))
    screen.row(
        *(
            button(name, take(str(index), "done"), GO if name == advised else PLAIN)
            for name, index in takes.items()
        )
    )
    if len(kinds) > 1:
        screen.row(menu(_("Take and reorder…"), take(""), [option(*it) for it in takes.items()]))


def add_order(mine: Round, screen: Screen, picked: Sequence[int]) -> None:
    """`picked` holds places among the cards: the one taken, then those put back, top first."""
    names = [named([card], mine.view.race) for card in mine.view.looking]
    rest = [index for index in range(len(names)) if index not in picked]
    take, so_far = partial(TakeCard, mine.table, mine.decision), "".join(map(str, picked))
    taken, *ordered = (names[index] for index in (*picked, *rest))
    screen.say(
        _("### 🔮 You take {card}", card=taken),
        _("The rest go back, top first: {cards}.", cards=listed(ordered)),
        text.small(_("Done? Or tap them in the order that you want them drawn.")),
    )
    screen.row(*(button(names[index], take(f"{so_far}{index}")) for index in rest))
    screen.row(button(_("Done"), take(so_far, "done"), GO), back(mine.table))
