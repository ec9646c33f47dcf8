"""Sprites that tell of play: a sign for each ability, a hand of cards, a tick and a crown."""

from collections.abc import Callable
from functools import cache, lru_cache

from PIL import Image

from engine.men.model.cards import Card
from engine.men.model.races import Race
from rendering.common.fonts import BOLD
from rendering.common.painting import Pen
from rendering.common.shapes import MIDDLE, path, polar, star, symmetric
from rendering.men.palette import FADED, GOLD, INK, RACE_COLOURS, ROOF, WHITE

ABILITY = 80


def _closed_eye(pen: Pen, ink: str) -> None:
    for stroke in ("8,34 (50,78) 92,34", "24,48 12,66", "50,57 50,80", "76,48 88,66"):
        pen.line(path(stroke), ink, 12)


def _sword(pen: Pen, ink: str) -> None:
    pen.shape(path("92,8 86,32 46,72 28,54 68,14"), ink)
    pen.line(path("18,50 50,82"), ink, 11)
    pen.line(path("34,66 14,86"), ink, 13)


def _spiral(pen: Pen, ink: str) -> None:
    pen.line([polar(3 + step * 1.05, step / 20) for step in range(42)], ink, 11)


def _sparkles(pen: Pen, ink: str) -> None:
    for middle, radius in ((42 + 56j, 44), (80 + 22j, 22)):
        pen.shape(star(middle, radius, radius * 0.34, 4), ink)


def _heart(pen: Pen, ink: str) -> None:
    pen.shape(symmetric("50,30 (38,4) 16,18 (-8,46) 50,92"), ink)


def _moon(pen: Pen, ink: str) -> None:
    pen.shape(path("56,4 (4,8) 4,52 (8,96) 52,96 (84,94) 96,64 (66,80) 48,60 (30,34) 56,4"), ink)


def _pickaxe(pen: Pen, ink: str) -> None:
    pen.shape(path("18,12 (80,-4) 88,12 (104,20) 88,82 (76,24) 18,12"), ink)
    pen.line(path("76,24 16,84"), ink, 13)


def _axe(pen: Pen, ink: str) -> None:
    pen.line(path("66,12 22,92"), ink, 13)
    pen.shape(path("44,14 70,24 96,22 (98,54) 72,72 60,46 34,32"), ink)


SIGNS: dict[Card, Callable[[Pen, str], None]] = {
    Card.DEFOREST: _axe,
    Card.HIDE: _closed_eye,
    Card.KILL: _sword,
    Card.TELEPORT: _spiral,
    Card.MAGIC: _sparkles,
    Card.BEFRIEND: _heart,
    Card.TURN: _moon,
    Card.MINE: _pickaxe,
}


@lru_cache(maxsize=96)
def ability(card: Card, race: Race, size: int = ABILITY) -> Image.Image:
    """An ability's sign in its user's colours. It is a diamond, so that it is no counter."""
    field, ink = RACE_COLOURS[race]
    pen = Pen(size)
    for radius, colour in ((50, INK), (46.5, GOLD), (41, field)):
        pen.shape(star(MIDDLE, radius, radius * 0.8, 4), colour)
    SIGNS[card](pen.within(25, 25, 50), ink)
    return pen.done()


@lru_cache(maxsize=16)
def hand(cards: int) -> Image.Image:
    """A card that bears the size of a hand."""
    pen = Pen(52, 52)
    pen.shape(path("6,26 54,8 80,80 32,95"), ROOF, INK, 5)
    pen.shape(path("36,14 94,14 94,94 36,94"), WHITE, INK, 5)
    pen.text(65 + 52j, str(cards), BOLD, 72, INK)
    return pen.done()


@cache
def tick() -> Image.Image:
    """The mark of a player who has stopped for the round."""
    pen = Pen(44)
    pen.disc(MIDDLE, 50, WHITE)
    pen.disc(MIDDLE, 44, FADED)
    pen.line(path("28,52 44,68 72,34"), WHITE, 13)
    return pen.done()


@cache
def crown(size: int) -> Image.Image:
    """The mark of a winner."""
    pen = Pen(size)
    pen.shape(symmetric("50,18 34,50 10,30 20,80 50,80"), GOLD, INK, 6)
    return pen.done()
