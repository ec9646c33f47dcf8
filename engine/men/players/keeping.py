"""What cards are worth if they are kept for a later round, in the units of `outlook`."""

from engine.men.model.cards import Card, Cards
from engine.men.model.races import CHART
from engine.men.model.view import View

WORTH_IN_HAND = {
    Card.GROW: 0.25,
    Card.MOVE: 0.2,
    Card.HIDE: 2.2,
    Card.BEFRIEND: 2.2,
    Card.KILL: 1.0,
    Card.TURN: 1.2,
    Card.TELEPORT: 0.5,
    Card.MINE: 0.8,
    Card.MAGIC: 0.2,
}
DUPLICATE_SHARE = 0.45
"""Each further card of a kind is worth this much of the one before."""
FRESH_CARD = 0.7
"""What the card drawn in place of a spent or discarded one is worth."""
EARLY_SHARE = 0.35
"""How much of its worth a card has while the Men are few and a monster has forest round it."""


def hand_worth(view: View, hand: Cards) -> float:
    """What holding these cards is worth over drawing new ones. Negative if they are clutter."""
    position = view.position
    if not position.men_left:
        return 0.0
    settled = len(position.men) / len(position.board.at)
    wooded = any(not position.is_open_land(m.at) for m in position.monsters_of(view.race))
    need = min(1.0, EARLY_SHARE + settled) if wooded else 1.0
    kinds = [kind_of(view, card) for card in hand if card in WORTH_IN_HAND or card is Card.ABILITY]
    return sum(
        need * WORTH_IN_HAND[kind] * DUPLICATE_SHARE ** kinds[:index].count(kind) - FRESH_CARD
        for index, kind in enumerate(kinds)
    )


def kind_of(view: View, card: Card) -> Card:
    return CHART[view.race].ability if card is Card.ABILITY else card
