"""Moves and cards as a panel names them. `notation` is how they are typed."""

from collections.abc import Iterable

from engine.language import Noun, _
from engine.men.model.cards import Card
from engine.men.model.moves import Move, Verb
from engine.men.model.races import Race, acts_as
from engine.men.text.names import card_name
from engine.men.text.narration import tallied
from engine.men.text.picker import label


def named(cards: Iterable[Card], race: Race) -> Noun:
    """Cards by what they do, as their buttons name them: "Grow and Hide"."""
    return tallied(card_name(acts_as(card, race)) for card in cards)


def in_words(move: Move, race: Race) -> str:
    """A move by its card's name: "Grow in Wallia", or "Stop, discarding Kill"."""
    if move.verb is Verb.TAKE:
        return _("Take {card}", card=named(move.cards[:1], race))
    if move.cards:
        return _("Stop, discarding {cards}", cards=named(move.cards, race))
    if move.verb is Verb.STOP:
        return _("Stop")
    card = card_name(Card(move.verb))
    if move.to:
        return f"{card} {label(move)}"
    return _("{card} in {place}", card=card, place=label(move)) if move.place else card
