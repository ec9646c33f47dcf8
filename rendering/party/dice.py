"""Dice: rolled ones with pips, and counted ones with a numeral."""

from PIL import Image

from rendering.common.areas import Area
from rendering.common.painting import lay, paint
from rendering.common.shapes import Shape, curve, flat, oval
from rendering.party.cache import remembered
from rendering.party.canvas import Canvas
from rendering.party.palette import INK, LILAC, NIGHT, WHITE

_PAIRS = (-1 + 1j, 1 + 1j, 1)


@remembered
def die(pips: int, side: int, dark: bool) -> Image.Image:
    """A monster's dice are white, and the dice that it must beat are dark."""
    corner = curve(46 + 22j, 46 + 46j, 22 + 46j)
    outline = [p * 1j**turn for turn in range(4) for p in corner]
    spots = [0] * (pips % 2) + [sign * p for p in _PAIRS[: pips // 2] for sign in (1, -1)]
    radius = 14 if pips == 1 else 10
    shapes = [
        Shape(outline, NIGHT if dark else WHITE, LILAC if dark else INK, 6),
        *(flat(oval(spot * 23.5, radius), WHITE if dark else INK) for spot in spots),
    ]
    # Painted large and shrunk, so that all the pips come out alike.
    return paint(shapes, (-50 - 50j, 50 + 50j)).resize((side, side), Image.Resampling.HAMMING)


def draw_heap(canvas: Canvas, area: Area, count: int) -> None:
    """A monster's Stuff dice: a heap, and how many are in it."""
    ninths = (5, 4, 2)[min(2, len(str(count)) - 1)]
    icon, number = area.split_across(min(area.height, area.width * ninths // 9))
    canvas.stick(_heap(icon.width), icon)
    number = number.split_across(area.width // 14)[1]
    canvas.write(number, str(count), area.height * 3 // 4, align="left")


@remembered
def _heap(side: int) -> Image.Image:
    heap = Image.new("RGBa", (128, 128))
    for pips, corner in ((2, (0, 64)), (3, (64, 64)), (1, (32, 2))):
        lay(heap, die(pips, 64, True), corner)
    return heap.resize((side, side), Image.Resampling.HAMMING)
