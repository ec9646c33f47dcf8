"""What cards are worth if they are kept for a later round, in the units of `outlook`."""

from engine.men.model.cards import COMPULSORY, Card, Cards
from engine.men.model.position import Position
from engine.men.model.races import Race, acts_as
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

_KINDS = {race: {card: acts_as(card, race) for card in Card} for race in Race}


class Keeping:
    """Judges what a view's seat gives up with its cards."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._need = 0.0
        self._kinds: dict[Card, Card] = {}

    def loss(self, cards: Cards) -> float:
        """What keeping these cards is worth over drawing new ones. Negative if they are clutter."""
        if not cards or cards[0] in COMPULSORY:
            return -len(cards)
        if not self._view.position.men_left:
            return 0.0
        if not self._kinds:
            self._need = _need(self._view.position, self._view.race)
            self._kinds = _KINDS[self._view.race]
        kinds, loss = list(map(self._kinds.__getitem__, self._view.hand)), 0.0
        for kind in map(self._kinds.__getitem__, cards):
            kinds.remove(kind)
            worth = WORTH_IN_HAND[kind] * DUPLICATE_SHARE ** kinds.count(kind)
            loss += self._need * worth - FRESH_CARD
        return loss


def _need(position: Position, race: Race) -> float:
    """How much of its worth a card has for the race now."""
    for monster in position.monsters:
        if monster.race is race and not position.is_open_land(monster.at):
            return min(1.0, EARLY_SHARE + len(position.men) / len(position.board.at))
    return 1.0
