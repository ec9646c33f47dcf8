"""Moves that have yet to be played, and the sprites that show them over the present position."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from engine.men.model.cards import Card
from engine.men.model.moves import Move, Verb
from engine.men.model.races import Race
from rendering.common.painting import Pen, lay
from rendering.common.shapes import MIDDLE, polar
from rendering.men import pieces, signs
from rendering.men.emblems import EMBLEMS
from rendering.men.palette import PLAN, WHITE

_RING = 1.6
_MARK = 1.2
_DASHES = 10


class Intention(NamedTuple):
    """A move of the viewer's, drawn in outline so that it is not taken for a piece."""

    move: Move
    mark: str = ""
    """A number or a letter by which a text refers to it."""
    colour: str = PLAN
    is_minor: bool = False
    """One of many choices: it gets its mark alone, with no sign, arrow or name."""


def sprite(intention: Intention, race: Race, name_size: int) -> Image.Image:
    """The intention's sign and mark, in proportion to the map's names."""
    move, mark, colour, is_minor = intention
    ring, disc = round(name_size * _RING), round(name_size * _MARK)
    if is_minor:
        return pieces.number(mark, disc, WHITE, colour)
    image = Image.new("RGBa", (ring + disc * 2 // 3 * bool(mark), ring))
    image.paste(_ring(move.verb, race, colour, ring), (image.width - ring, 0))
    if mark:
        lay(image, pieces.number(mark, disc, colour))
    return image


@lru_cache(maxsize=96)
def _ring(verb: Verb, race: Race, colour: str, size: int) -> Image.Image:
    """A dashed ring round what the card brings: a Man, a monster, an axe or an ability."""
    pen = Pen(size)
    pen.disc(MIDDLE, 50, WHITE)
    for dash in range(_DASHES):
        pen.line([polar(43, (dash + step / 8) / _DASHES) for step in range(5)], colour, 7)
    if verb is Verb.MEN:
        pieces.man(pen.within(26, 20, 48), colour)
    elif verb in (Verb.GROW, Verb.MOVE, Verb.TELEPORT):
        EMBLEMS[race](pen.within(18, 18, 64), colour, WHITE)
    else:
        signs.SIGNS[Card(verb)](pen.within(23, 23, 54), colour)
    return pen.done()
