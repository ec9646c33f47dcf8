"""Moves and cards as a panel names them. `notation` is how they are typed."""

from collections import Counter
from collections.abc import Iterable

from engine.language import Noun, _
from engine.men.model.cards import Card
from engine.men.model.moves import Move, Verb
from engine.men.model.races import CHART, Race
from engine.men.text.names import short_name
from engine.men.text.picker import label
from engine.words import listed


def acts_as(card: Card, race: Race) -> Card:
    return CHART[race].ability if card is Card.ABILITY else card


def named(cards: Iterable[Card], race: Race, besides: Iterable[Card] = ()) -> Noun:
    """Cards by what they do, as their buttons name them: "Grow and Hide".

    One that is like a card just named, in `besides`, is "another Hide".
    """
    kinds = Counter(acts_as(card, race) for card in cards)
    known = {acts_as(card, race) for card in besides}

    def name(kind: Card) -> str:
        one = _("another {card}", card=short_name(kind)) if kind in known else short_name(kind)
        return f"{one} ×{kinds[kind]}" if kinds[kind] > 1 else one

    return listed(map(name, kinds))


def in_words(move: Move, race: Race) -> str:
    """A move by its card's name: "Grow in Wallia", or "Stop, discarding Kill"."""
    if move.verb is Verb.TAKE:
        return _("Take {card}", card=named(move.cards[:1], race))
    if move.cards:
        return _("Stop, discarding {cards}", cards=named(move.cards, race))
    if move.verb is Verb.STOP:
        return _("Stop")
    card = short_name(Card(move.verb))
    if move.to:
        return f"{card} {label(move)}"
    return _("{card} in {place}", card=card, place=label(move)) if move.place else card
