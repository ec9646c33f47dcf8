"""A sheet of paper for a chart, in the style of the map's panels."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from rendering.common.areas import Area, Point, around
from rendering.common.fonts import BOLD, TITLE
from rendering.common.lettering import Lettering, write
from rendering.common.painting import Mark, lay, paint
from rendering.common.shapes import Shape, bounds
from rendering.men.palette import FADED, INK, SEA
from rendering.men.panels import draw_panel

WIDTH = 1200
_RULE = "#e2d5b4"


class Sheet:
    def __init__(self, title: str, height: int) -> None:
        self.image = Image.new("RGB", (WIDTH, height), SEA)
        draw_panel(self.image, Area(14, 14, WIDTH - 18, height - 18))
        self.write((40, 30, WIDTH - 40, 108), title, Lettering(58, TITLE))

    def write(self, box: Sequence[int], text: str, style: Lettering, ink: str = INK) -> None:
        write(self.image, Area(*box), text, style, ink)

    def figure(self, middle: Point, text: object, size: int, ink: str = FADED) -> None:
        """Centres a number, or a short word, on a point."""
        box = around(middle, 3 * size + 10, size * 3 // 2)
        self.write(box, str(text), Lettering(size, BOLD, smallest=size // 2), ink)

    def rule(self, start: Point, end: Point) -> None:
        ImageDraw.Draw(self.image).line((start, end), _RULE, 3)

    def plot(self, shape: Shape, *more: Mark) -> None:
        """Paints a shape where its points lie, with any small marks on it."""
        window = bounds([complex(int(p.real), int(p.imag)) for p in shape.points], 16)
        lay(self.image, paint([shape, *more], window), (int(window[0].real), int(window[0].imag)))
