"""The cards. Each is named by the verb that plays it."""

from collections.abc import Iterable
from enum import StrEnum

HAND_SIZE = 5


class Card(StrEnum):
    MEN = "men"
    DEFOREST = "deforest"
    GROW = "grow"
    MOVE = "move"
    ABILITY = "ability"
    HIDE = "hide"
    KILL = "kill"
    TELEPORT = "teleport"
    MAGIC = "magic"
    BEFRIEND = "befriend"
    TURN = "turn"
    MINE = "mine"


Cards = tuple[Card, ...]

COMPULSORY = (Card.MEN, Card.DEFOREST)
SHELTERS = (Card.HIDE, Card.BEFRIEND)
COVERS = (*SHELTERS, Card.MINE)
ABILITIES = (Card.HIDE, Card.KILL, Card.TELEPORT, Card.MAGIC, Card.BEFRIEND, Card.TURN, Card.MINE)

_RANK = {card: rank for rank, card in enumerate(Card)}


def in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=_RANK.__getitem__))


def without(cards: Cards, taken: Iterable[Card]) -> Cards:
    """The cards less those taken. Raises `ValueError` if one is not there."""
    rest = list(cards)
    for card in taken:
        rest.remove(card)
    return tuple(rest)
