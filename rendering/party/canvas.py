"""The surface that a party picture is put together on."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from rendering.common.fonts import ROUND, ROUND_BOLD
from rendering.common.jpeg import jpeg
from rendering.common.lettering import Align, Box, Lettering, lettered, write
from rendering.common.painting import lay
from rendering.common.shapes import star
from rendering.party.palette import INK, PAPER, WHITE, mix
from rendering.picture import Picture

WIDTH = 1080
"""Three times a small phone's width, so text of 30 px reads there as 10."""
_SMALLEST_TEXT = 27
_EDGE = 4
_QUALITIES = (85, 70, 50, 25)


class Area(NamedTuple):
    """A rectangle of a picture, which can be cut up to lay things out."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    def inset(self, across: int, down: int) -> "Area":
        return Area(self.left + across, self.top + down, self.right - across, self.bottom - down)

    def moved(self, across: int, down: int) -> "Area":
        return Area(self.left + across, self.top + down, self.right + across, self.bottom + down)

    def zoomed(self, zoom: float) -> "Area":
        return Area(*(round(side * zoom) for side in self))

    def centred(self, width: int, height: int) -> "Area":
        left, top = self.left + (self.width - width) // 2, self.top + (self.height - height) // 2
        return Area(left, top, left + width, top + height)

    def split_down(self, height: int) -> tuple["Area", "Area"]:
        """The parts above and below a cut, which is measured from the bottom if negative."""
        y = height + (self.top if height >= 0 else self.bottom)
        return self._replace(bottom=y), self._replace(top=y)

    def split_across(self, width: int) -> tuple["Area", "Area"]:
        """The parts left and right of a cut, which is measured from the right if negative."""
        x = width + (self.left if width >= 0 else self.right)
        return self._replace(right=x), self._replace(left=x)

    def columns(self, count: int, widest: int) -> list["Area"]:
        width = min(widest, self.width // count)
        first, _ = self.centred(width * count, self.height).split_across(width)
        return [first.moved(i * width, 0) for i in range(count)]


class Words:
    """Bold words, measured so that a tag or a bubble can be cut to fit them."""

    def __init__(
        self,
        text: str,
        size: int,
        room: tuple[int, int],
        padding: tuple[int, int],
        lines: int,
        smallest: int = _SMALLEST_TEXT,
    ) -> None:
        self.text, self.room = text, room
        self.style = Lettering(size, ROUND_BOLD, lines, "centre", smallest)
        wide, tall = lettered(text, self.style, room).size
        self.width, self.height = max(64, wide + 2 * padding[0]), tall + 2 * padding[1]


class Canvas:
    """A picture in the making, with the party's panels and lettering."""

    def __init__(self, image: Image.Image, *, for_dancing: bool = False) -> None:
        self.image = image
        self.dancers: list[tuple[Image.Image, Area]] | None = [] if for_dancing else None
        """For an animation, the monsters that were left out of `image`, and their places."""

    def stand(self, monster: Image.Image, area: Area) -> Area:
        """Stands a monster on the bottom edge of an area, and returns its place."""
        if self.dancers is None:
            return self.stick(monster, area, standing=True)
        place = area.split_down(-monster.height)[1].centred(*monster.size)
        self.dancers.append((monster, place))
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

    def decorate(self, image: Image.Image, area: Area) -> None:
        """Centres something that may overlap other things."""
        lay(self.image, image, area.centred(*image.size)[:2])

    def stick(self, image: Image.Image, area: Area, *, standing: bool = False) -> Area:
        """Centres a picture in an area, or stands it on the bottom edge."""
        left = area.left + (area.width - image.width) // 2
        top = area.top + (area.height - image.height) // (1 if standing else 2)
        lay(self.image, image, (left, top))
        return Area(left, top, left + image.width, top + image.height)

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
        english: bool = False,
    ) -> Box:
        face = ROUND_BOLD if bold else ROUND
        style = Lettering(size, face, lines, align, max(smallest, size // 2), english)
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


def encode(image: Image.Image, name: str, alt: str) -> Picture:
    data = jpeg(image, _QUALITIES)
    return Picture(data, f"{name}.jpg", " ".join(alt.split()))


@lru_cache(maxsize=64)
def _corners(radius: int, fill: str, edge: str | None) -> tuple[Image.Image, ...]:
    large = Image.new("RGBa", (radius * 8, radius * 8))
    bounds = (0, 0, large.width - 1, large.height - 1)
    ImageDraw.Draw(large).ellipse(bounds, fill, edge, 4 * _EDGE)
    disc = large.reduce(4)
    return tuple(
        disc.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius)
    )
