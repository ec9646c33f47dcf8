"""The surface that a party picture is put together on."""

from functools import lru_cache

from PIL import Image, ImageDraw

from rendering.common.areas import Area, Size
from rendering.common.fonts import ROUND, ROUND_BOLD
from rendering.common.lettering import Align, Lettering, lettered, write
from rendering.common.painting import Disc, lay, paint
from rendering.common.shapes import star
from rendering.party.palette import INK, PAPER, WHITE, mix

WIDTH = 1080
"""Three times a small phone's width, so text of 30 px reads there as 10."""
_SMALLEST_TEXT = 27
_EDGE = 4


class Words:
    """Words, measured so that a tag or a bubble can be cut to fit them."""

    def __init__(self, text: str, style: Lettering, room: Size, padding: Size) -> None:
        self.text, self.style, self.room = text, style, room
        wide, tall = lettered(text, self.style, room).size
        self.width, self.height = max(64, wide + 2 * padding[0]), tall + 2 * padding[1]


class Canvas:
    """A picture in the making, with the party's panels and lettering."""

    def __init__(self, image: Image.Image) -> None:
        self.image = image
        self.cast: list[tuple[Image.Image, Area]] = []
        """The figures and their places. They are laid last, so that they can dance instead."""

    def finished(self) -> Image.Image:
        for figure, place in self.cast:
            lay(self.image, figure, place[:2])
        return self.image

    def stand(self, figure: Image.Image, area: Area) -> Area:
        """Stands a figure on the bottom edge of an area, and returns its place."""
        place = area.split_down(-figure.height)[1].centred(*figure.size)
        self.cast.append((figure, place))
        return place

    def panel(self, area: Area, fill: str, radius: int = 22, edge: str | None = None) -> None:
        """A rectangle with smooth round corners."""
        radius = min(radius, area.width // 2, area.height // 2)
        for colour, by in ((edge, 0), (fill, _EDGE)) if edge else ((fill, 0),):
            self.image.paste(colour, area.inset(by, radius))
            self.image.paste(colour, area.inset(radius, by))
        xs, ys = (area.left, area.right - radius), (area.top, area.bottom - radius)
        for i, corner in enumerate(_corners(radius, fill, edge)):
            self.image.paste(corner, (xs[i % 2], ys[i // 2]), corner)

    def stick(self, image: Image.Image, area: Area) -> Area:
        """Centres a picture in an area, and returns its place."""
        place = area.centred(*image.size)
        lay(self.image, image, place[:2])
        return place

    def write(
        self,
        area: Area,
        text: str,
        size: int,
        fill: str = INK,
        *,
        bold: bool = True,
        lines: int = 1,
        align: Align = "centre",
        smallest: int = _SMALLEST_TEXT,
        ours: bool = False,
    ) -> Area:
        face = ROUND_BOLD if bold else ROUND
        style = Lettering(size, face, lines, align, max(smallest, size // 2), ours)
        return write(self.image, area, text, style, fill)

    def label(self, area: Area, words: Words, fill: str, ink: str, edge: str | None = None) -> Area:
        """Centres words on a panel that fits them, and returns the panel's place."""
        panel = area.centred(words.width, words.height)
        self.panel(panel, fill, 18, edge)
        write(self.image, panel.centred(*words.room), words.text, words.style, ink)
        return panel

    def burst(self, area: Area, colour: str, within: Area | None = None) -> None:
        """Draws a flash to go behind whatever matters most, cut off above and below `within`."""
        pen, limits = ImageDraw.Draw(self.image), within or area
        for outer, inner, fill in ((0.5, 0.39, colour), (0.39, 0.31, mix(colour, PAPER, 0.55))):
            tips = star(0.5 + 0.5j, outer, inner, 14)
            points = (
                (area.left + p.real * area.width, area.top + p.imag * area.height) for p in tips
            )
            pen.polygon([(x, min(max(y, limits.top), limits.bottom)) for x, y in points], fill)

    def badge(self, area: Area, text: str) -> None:
        """Draws a few characters on a dark pill, over whatever is there."""
        self.panel(area, INK, area.height // 2)
        write(self.image, area.inset(4, 0), text, Lettering(28, ROUND_BOLD), WHITE)


@lru_cache(maxsize=64)
def _corners(radius: int, fill: str, edge: str | None) -> tuple[Image.Image, ...]:
    discs = [Disc(0, radius, edge or fill), Disc(0, radius - _EDGE, fill)]
    corners = (complex(x, y) for y in (-radius, 0) for x in (-radius, 0))
    return tuple(paint(discs, (at, at + radius * (1 + 1j)), oversampling=4) for at in corners)
