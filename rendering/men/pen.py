"""Smooth little drawings: shapes on a grid 100 units wide, drawn large and then reduced."""

import re
from collections.abc import Sequence
from copy import copy
from math import cos, pi, sin

from PIL import Image, ImageDraw

from rendering.common.fonts import Face, font
from rendering.men.geometry import Point, around

_OVERSAMPLE = 4
_CURVE_STEPS = 10


class Pen:
    def __init__(self, width: int, height: int | None = None) -> None:
        self._image = Image.new("RGBA", (width * _OVERSAMPLE, (height or width) * _OVERSAMPLE))
        self._draw = ImageDraw.Draw(self._image)
        self._unit = self._image.width / 100
        self._origin: Point = (0, 0)

    def within(self, left: float, top: float, width: float) -> "Pen":
        """A pen on the same sheet whose 100 units span only `width` of ours."""
        inner = copy(self)
        inner._origin = self._pixel((left, top))
        inner._unit = self._unit * width / 100
        return inner

    def shape(self, points: Sequence[Point], fill: str, rim: str = "", width: float = 0) -> None:
        """A rim lies outside the shape, `width` thick."""
        if rim:
            self.line([*points, points[0]], rim, 2 * width)
        self._draw.polygon([self._pixel(point) for point in points], fill)

    def line(self, points: Sequence[Point], colour: str, width: float) -> None:
        pixels = [self._pixel(point) for point in points]
        self._draw.line(pixels, colour, max(1, round(width * self._unit)))
        for point in points:
            self.disc(point, width / 2, colour)

    def disc(self, middle: Point, radius: float, fill: str) -> None:
        self._draw.circle(self._pixel(middle), max(0.0, radius * self._unit - 0.5), fill)

    def text(self, middle: Point, text: str, face: Face, size: float, fill: str) -> None:
        lettered = font(face, round(size * self._unit))
        self._draw.text(self._pixel(middle), text, fill, lettered, anchor="mm")

    def done(self) -> Image.Image:
        return self._image.reduce(_OVERSAMPLE)

    def _pixel(self, point: Point) -> Point:
        return self._origin[0] + point[0] * self._unit, self._origin[1] + point[1] * self._unit


def path(text: str) -> list[Point]:
    """Points written "x,y". One in brackets is the handle of a curve between its neighbours."""
    points: list[Point] = []
    handle: Point | None = None
    for bracket, across, down in re.findall(r"(\(?)(-?[\d.]+),(-?[\d.]+)", text):
        point = float(across), float(down)
        if bracket:
            handle = point
            continue
        points += _curve(points[-1], handle, point) if handle else [point]
        handle = None
    return points


def _curve(start: Point, handle: Point, end: Point) -> list[Point]:
    a, b, c = (complex(*point) for point in (start, handle, end))
    shares = (step / _CURVE_STEPS for step in range(1, _CURVE_STEPS + 1))
    along = ((1 - t) ** 2 * a + 2 * t * (1 - t) * b + t**2 * c for t in shares)
    return [(point.real, point.imag) for point in along]


def mirrored(points: Sequence[Point]) -> list[Point]:
    return [(100 - x, y) for x, y in points]


def symmetric(text: str) -> list[Point]:
    """The whole of a shape, from one half of it."""
    half = path(text)
    return half + mirrored(half)[::-1]


def polar(radius: float, turns: float) -> Point:
    """A point round the middle of the grid, clockwise from the top."""
    return 50 + radius * sin(2 * pi * turns), 50 - radius * cos(2 * pi * turns)


def star(radii: Sequence[float], repeats: int) -> list[Point]:
    ring = list(radii) * repeats
    return [polar(radius, i / len(ring)) for i, radius in enumerate(ring)]


def stamp(image: Image.Image, sprite: Image.Image, middle: Point) -> None:
    """Lay a sprite on an opaque picture."""
    image.paste(sprite, around(middle, *sprite.size), sprite)
