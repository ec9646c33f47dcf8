"""Moves and cards as a panel names them. `notation` is how they are typed."""

from collections import Counter
from collections.abc import Iterable

from engine.men.model.cards import Card
from engine.men.model.moves import Move, Verb
from engine.men.model.races import CHART, Race
from engine.men.text.picker import label
from engine.words import listed


def acts_as(card: Card, race: Race) -> Card:
    return CHART[race].ability if card is Card.ABILITY else card


def named(cards: Iterable[Card], race: Race, besides: Iterable[Card] = ()) -> str:
    """Cards by what they do, as their buttons name them: "Grow and Hide".

    One that is like a card just named, in `besides`, is "another Hide".
    """
    kinds = Counter(acts_as(card, race) for card in cards)
    known = {acts_as(card, race) for card in besides}
    return listed(
        "another " * (kind in known) + kind.capitalize() + f" ×{count}" * (count > 1)
        for kind, count in kinds.items()
    )


def in_words(move: Move, race: Race) -> str:
    """A move by its card's name: "Grow in Wallia", or "Stop, discarding Kill"."""
    name = move.verb.capitalize()
    if move.verb is Verb.TAKE:
        return f"{name} {named(move.cards[:1], race)}"
    if move.cards:
        return f"{name}, discarding {named(move.cards, race)}"
    if not move.place:
        return name
    return f"{name} {label(move)}" if move.to else f"{name} in {label(move)}"
