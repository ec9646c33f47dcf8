"""The painter that turns shapes into pixels, and a pen for sketching sprites with it.

Sprites are premultiplied ("RGBa"), which Pillow lays three times as fast, and shrinks without
converting. Only resize them with a filter that does not ring, such as Hamming or bilinear.
"""

from cmath import phase
from collections.abc import Iterable, Sequence
from copy import copy
from functools import cache
from itertools import groupby
from math import ceil
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageColor, ImageDraw

from rendering.common.fonts import Face, font
from rendering.common.shapes import PEN, Points, Shape, Window, bounds, flat

_NOTCH = 1.0
"""The widest gap at a bend that does not show, in oversampled pixels."""


class Disc(NamedTuple):
    """A true circle, whose fill may be translucent."""

    middle: complex
    radius: float
    fill: str


class Label(NamedTuple):
    """A few characters of our own. Players' words go through `lettering`."""

    middle: complex
    text: str
    face: Face
    size: float
    fill: str


Mark = Shape | Disc | Label


class Pen:
    """A collector of the marks of one small sprite, on a grid 100 units wide."""

    def __init__(self, width: int, height: int | None = None) -> None:
        self._marks: list[Mark] = []
        self._size = complex(width, height or width)
        self._origin, self._unit = 0j, width / 100

    def within(self, left: float, top: float, width: float) -> "Pen":
        """A pen on the same sheet whose 100 units span only `width` of ours."""
        inner = copy(self)
        inner._origin, inner._unit = self._at(complex(left, top)), self._unit * width / 100
        return inner

    def shape(self, points: Points, fill: str, rim: str = "", width: float = 0) -> None:
        """Fills an outline. A rim lies outside it, `width` thick."""
        if rim:
            self.line([*points, points[0]], rim, 2 * width)
        self._marks.append(flat([self._at(point) for point in points], fill))

    def line(self, points: Points, colour: str, width: float) -> None:
        self._marks.append(Shape([self._at(p) for p in points], None, colour, width * self._unit))
        # A sprite is so small that even a gentle bend shows its notch.
        for point in points:
            self.disc(point, width / 2, colour)

    def disc(self, middle: complex, radius: float, fill: str) -> None:
        self._marks.append(Disc(self._at(middle), radius * self._unit, fill))

    def text(self, middle: complex, text: str, face: Face, size: float, fill: str) -> None:
        self._marks.append(Label(self._at(middle), text, face, size * self._unit, fill))

    def done(self) -> Image.Image:
        return paint(self._marks, (0, self._size), oversampling=4)

    def _at(self, point: complex) -> complex:
        return self._origin + point * self._unit


def premultiplied(image: Image.Image) -> Image.Image:
    if image.mode == "RGB":
        image = image.convert("RGBA")
    return image if image.mode == "RGBa" else image.convert("RGBa")


def lay(image: Image.Image, sprite: Image.Image, corner: tuple[int, int] = (0, 0)) -> None:
    """Lays a sprite, or a photo, over a picture or another sprite."""
    if sprite.mode == image.mode == "RGB":
        image.paste(sprite, corner)
    else:
        sprite = premultiplied(sprite)
        image.paste(sprite, corner, sprite)


def stamp(image: Image.Image, sprite: Image.Image, middle: tuple[float, float]) -> None:
    """Lays a sprite by its middle."""
    lay(image, sprite, (round(middle[0] - sprite.width / 2), round(middle[1] - sprite.height / 2)))


def toned(grey: Image.Image, *stops: tuple[int, str]) -> Image.Image:
    """Colours a grey picture by a gradient, given as some levels and their colours."""
    indexed = grey.copy()
    indexed.putpalette(_gradient(stops), "RGBA")
    return indexed.convert("RGBA")


@cache
def _gradient(stops: tuple[tuple[int, str], ...]) -> bytes:
    levels = [level for level, _ in stops]
    channels = np.transpose([ImageColor.getcolor(colour, "RGBA") for _, colour in stops])
    return (
        np.transpose([np.interp(range(256), levels, it) for it in channels]).astype("B").tobytes()
    )


def paint_to_fit(shapes: Sequence[Shape], room: tuple[int, int]) -> Image.Image:
    window = bounds([p for s in shapes if not s.within for p in s.points], PEN)
    span = window[1] - window[0]
    return paint(shapes, window, min((room[0] - 1) / span.real, (room[1] - 1) / span.imag))


def paint(
    marks: Iterable[Mark], window: Window, scale: float = 1, oversampling: int = 2
) -> Image.Image:
    """A picture of the marks, smooth-edged, on a transparent ground."""
    span = (window[1] - window[0]) * scale
    size = (ceil(span.real) * oversampling, ceil(span.imag) * oversampling)
    scale *= oversampling

    def trace(image: Image.Image, marks: Iterable[Mark], origin: complex) -> None:
        draw = ImageDraw.Draw(image)
        for mark in marks:
            if isinstance(mark, Shape):
                _trace(draw, mark, [(p - origin) * scale for p in mark.points], mark.width * scale)
                continue
            at = (mark.middle - origin) * scale
            if isinstance(mark, Disc):
                radius = max(0.0, mark.radius * scale - 0.5)
                draw.circle((at.real, at.imag), radius, _premultiplied(mark.fill))
            else:
                lettered = font(mark.face, round(mark.size * scale))
                draw.text((at.real, at.imag), mark.text, mark.fill, lettered, anchor="mm")

    image = Image.new("RGBa", size)
    for clip, batch in groupby(marks, key=lambda mark: getattr(mark, "within", ())):
        if not clip:
            trace(image, batch, window[0])
            continue
        near, far = ((corner - window[0]) * scale for corner in bounds(clip))
        box = (int(near.real), int(near.imag), ceil(far.real) + 1, ceil(far.imag) + 1)
        origin = window[0] + complex(*box[:2]) / scale
        layer = image.crop(box)
        mask = Image.new("1", layer.size)
        trace(layer, batch, origin)
        trace(mask, [flat(clip, "white")], origin)
        image.paste(layer, box, mask)
    return image.reduce(oversampling)


def _premultiplied(colour: str) -> tuple[int, ...]:
    *rgb, alpha = (*ImageColor.getrgb(colour), 255)[:4]
    return *(round(level * alpha / 255) for level in rgb), alpha


def _trace(draw: ImageDraw.ImageDraw, shape: Shape, points: list[complex], width: float) -> None:
    if shape.fill:
        points.append(points[0])
    pixels = [(p.real, p.imag) for p in points]
    if shape.fill:
        draw.polygon(pixels, shape.fill)
    if shape.line:
        draw.line(pixels, shape.line, max(1, round(width)))
        # Round joints by hand, which is several times faster than Pillow's `joint="curve"`.
        r = width / 2 - 0.5
        if r > 1:
            for p in _joints(points, r):
                draw.ellipse(
                    (p.real - r + 0.5, p.imag - r + 0.5, p.real + r, p.imag + r), shape.line
                )


def _joints(points: Points, radius: float) -> list[complex]:
    """The ends of a line, and the bends that are sharp enough to leave a notch in it."""
    gentle = _NOTCH / radius
    bends = zip(points, points[1:], points[2:], strict=False)
    sharp = [b for a, b, c in bends if abs(phase((c - b) * (b - a).conjugate())) > gentle]
    return [points[0], *sharp, points[-1]]
