"""Sprites for what stands on the map: counters, Men, and the badges that they wear."""

from functools import cache, lru_cache

from PIL import Image, ImageFilter

from engine.men.model.cards import Card
from engine.men.model.races import Race
from rendering.common.fonts import BOLD
from rendering.common.painting import Pen, lay, premultiplied, toned
from rendering.common.shapes import MIDDLE, path, polar, star, symmetric
from rendering.men import palette
from rendering.men.emblems import EMBLEMS
from rendering.men.signs import SIGNS

COUNTER = 74
BADGE = 36
_MAN = "50,34 (30,34) 22,42 8,72 (8,82) 19,79 29,60 26,124 (34,131) 43,124 50,92"
_SHADOW = "#2b1d1255"


@lru_cache(maxsize=96)
def counter(race: Race, size: int) -> Image.Image:
    """A monster: its race's emblem on a disc."""
    field, ink = palette.RACE_COLOURS[race]
    pen = Pen(size)
    pen.disc(51 + 52j, 48, _SHADOW)
    for radius, colour in ((48, palette.INK), (44.5, palette.WHITE), (41.5, field)):
        pen.disc(50 + 49j, radius, colour)
    EMBLEMS[race](pen.within(15, 14, 70), ink, field)
    return pen.done()


@cache
def danger_burst(size: int, own: bool = False) -> Image.Image:
    """Lies under a counter in danger: spiky, so that it needs no colour to be seen."""
    pen = Pen(size)
    spikes = star(MIDDLE, 45, 33, 12)
    pen.shape(spikes, palette.DANGER, palette.OWN if own else palette.WHITE, 5)
    pen.shape(spikes, palette.DANGER, palette.INK, 1.4)
    return pen.done()


@cache
def warning(size: int = BADGE - 2) -> Image.Image:
    """The triangle on a counter in danger."""
    pen = Pen(size)
    pen.shape(path("50,12 90,86 10,86"), palette.WHITE, palette.INK, 8)
    pen.line(path("50,38 50,59"), palette.DANGER, 13)
    pen.disc(50 + 76j, 7.5, palette.DANGER)
    return pen.done()


@lru_cache(maxsize=96)
def lost(race: Race | None, size: int) -> Image.Image:
    """A lost counter, or a lost Man for `None`: faded and struck out."""
    pen = Pen(size)
    pen.disc(MIDDLE, 49, palette.FADED)
    pen.disc(MIDDLE, 47, palette.RACE_COLOURS[race].field if race else palette.FADED)
    pen.disc(MIDDLE, 41, palette.PAPER)
    if race:
        EMBLEMS[race](pen.within(16, 16, 68), palette.INK, palette.PAPER)
    else:
        man(pen.within(22, 13, 56), palette.FADED)
    for colour, width in ((palette.WHITE, 9.5), (palette.DANGER, 6.5)):
        pen.line(path("14,14 86,86"), colour, width)
        pen.line(path("86,14 14,86"), colour, width)
    return pen.done()


def man(pen: Pen, colour: str) -> None:
    pen.disc(50 + 17j, 25, palette.PAPER)
    pen.shape(symmetric(_MAN), colour, palette.PAPER, 7)
    pen.disc(50 + 17j, 18, colour)


@cache
def men(count: int, width: int) -> Image.Image:
    pen = Pen(width, width * 10 // 9)
    for left, top, girth in [(13, 8, 74)] if count == 1 else [(0, 6, 62), (38, 24, 62)]:
        man(pen.within(left, top, girth), palette.MEN_INK)
    return pen.done()


def _badge(field: str, rim: str, size: int = BADGE) -> Pen:
    pen = Pen(size)
    pen.disc(MIDDLE, 50, rim)
    pen.disc(MIDDLE, 42, field)
    return pen


@lru_cache(maxsize=16)
def gold(count: int) -> Image.Image:
    pen = _badge(palette.GOLD, palette.INK)
    pen.text(50 + 48j, str(count), BOLD, 68 if count < 10 else 54, palette.INK)
    return pen.done()


@cache
def shelter(card: Card) -> Image.Image:
    """A shield, bearing a heart for Befriend or a closed eye for Hide."""
    pen = Pen(BADGE + 4)
    pen.shape(symmetric("50,6 (32,16) 12,15 (8,72) 50,94"), palette.WHITE, palette.INK, 6)
    SIGNS[card](pen.within(22, 19, 56), "#c2266d" if card is Card.BEFRIEND else palette.PLAN)
    return pen.done()


@cache
def arrival() -> Image.Image:
    """The plus sign on a piece that is new to the board."""
    pen = _badge(palette.INK, palette.WHITE, BADGE - 6)
    pen.line(path("28,50 72,50"), palette.WHITE, 14)
    pen.line(path("50,28 50,72"), palette.WHITE, 14)
    return pen.done()


@lru_cache(maxsize=96)
def number(
    mark: str, size: int, field: str = palette.PLAN, ink: str = palette.WHITE
) -> Image.Image:
    """A numbered disc: a step of a plan, or a place to choose."""
    pen = _badge(field, ink, size)
    pen.text(50 + 48j, mark, BOLD, 76 if len(mark) < 2 else 60, ink)
    return pen.done()


@cache
def halo() -> Image.Image:
    """Shines from behind the counters of the player whose map this is."""
    pen = Pen(COUNTER + 44)
    pen.disc(MIDDLE, 44, palette.INK)
    pen.disc(MIDDLE, 42, palette.OWN)
    disc = pen.done()
    glow = disc.getchannel(3).filter(ImageFilter.GaussianBlur(3))
    image = premultiplied(toned(glow, (0, f"{palette.WHITE}00"), (128, palette.WHITE)))
    lay(image, disc)
    return image


@lru_cache(maxsize=256)
def dot(colour: str, diameter: int) -> Image.Image:
    pen = Pen(diameter)
    pen.disc(MIDDLE, 50, colour)
    return pen.done()


@lru_cache(maxsize=64)
def arrowhead(colour: str, rim: str, degrees: int) -> Image.Image:
    """Pointing `degrees` clockwise from north."""
    pen = Pen(54)
    corners = ((42, 0), (42, 0.37), (14, 0.5), (42, 0.63))
    pen.shape([polar(radius, turns + degrees / 360) for radius, turns in corners], colour, rim, 6)
    return pen.done()
