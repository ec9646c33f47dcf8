"""Outlined shapes that can be painted at any size. A point is x + yj, with y downwards."""

from cmath import rect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from math import ceil, tau

from PIL import Image, ImageColor, ImageDraw

from rendering.party.palette import INK

Points = Sequence[complex]
Window = tuple[complex, complex]
"""The top left and bottom right corners of what is painted."""

PEN = 3.2
_OVERSAMPLING = 2


@dataclass(frozen=True)
class Shape:
    """A filled outline or, with no fill, an open stroke."""

    points: Points
    fill: str | None = None
    line: str | None = INK
    width: float = PEN
    within: Points = ()
    """An outline that it is clipped to."""


def flat(points: Points, fill: str) -> Shape:
    return Shape(points, fill, None)


def oval(centre: complex, across: float, down: float | None = None) -> list[complex]:
    steps = 16 + int(across / 2)
    circle = (rect(1, tau * i / steps) for i in range(steps))
    return [centre + complex(p.real * across, p.imag * (down or across)) for p in circle]


def oblong(corner: complex, opposite: complex) -> list[complex]:
    return [
        corner,
        complex(opposite.real, corner.imag),
        opposite,
        complex(corner.real, opposite.imag),
    ]


def star(centre: complex, outer: float, inner: float, tips: int) -> list[complex]:
    corners = range(2 * tips)
    return [centre - 1j * rect(inner if i % 2 else outer, tau * i / len(corners)) for i in corners]


def rounded(points: Points, passes: int = 3) -> list[complex]:
    """A closed outline with its corners cut, by Chaikin's method."""
    for _ in range(passes):
        points = _cut_corners([*points, points[0]])
    return list(points)


def curve(*points: complex) -> list[complex]:
    """A smooth open line from the first point to the last, drawn towards the others."""
    line = list(points)
    for _ in range(3):
        line = [line[0], *_cut_corners(line)[1:-1], line[-1]]
    return line


def _cut_corners(points: Points) -> list[complex]:
    return [a + (b - a) * t for a, b in pairwise(points) for t in (0.25, 0.75)]


def tube(spine: Points, root: float, tip: float) -> list[complex]:
    """The outline of a limb that tapers along a line."""
    last = len(spine) - 1
    sides = []
    for i in range(last + 1):
        along = spine[min(i + 1, last)] - spine[max(i - 1, 0)]
        sides.append(along / abs(along) * 1j * (root + (tip - root) * i / last))
    cap = [spine[-1] + sides[-1] * rect(1, -tau * i / 8) for i in (1, 2, 3)]
    left = [p + side for p, side in zip(spine, sides, strict=True)]
    right = [p - side for p, side in zip(spine, sides, strict=True)]
    return [*left, *cap, *reversed(right)]


def placed(
    shapes: Iterable[Shape], at: complex, turn: complex = 1, *, mirror: bool = False
) -> list[Shape]:
    """Shapes drawn about the origin: scaled and turned by `turn`, mirrored, and moved."""

    def move(points: Points) -> Points:
        return [at + (-(p * turn).conjugate() if mirror else p * turn) for p in points]

    return [
        replace(s, points=move(s.points), within=move(s.within), width=s.width * abs(turn) ** 0.6)
        for s in shapes
    ]


def bounds(points: Points, margin: float = 0) -> Window:
    xs, ys = [p.real for p in points], [p.imag for p in points]
    return complex(min(xs) - margin, min(ys) - margin), complex(max(xs) + margin, max(ys) + margin)


def paint_to_fit(shapes: Sequence[Shape], room: tuple[int, int]) -> Image.Image:
    window = bounds([p for s in shapes if not s.within for p in s.points], PEN)
    span = window[1] - window[0]
    return paint(shapes, window, min((room[0] - 1) / span.real, (room[1] - 1) / span.imag))


def paint(shapes: Iterable[Shape], window: Window, scale: float = 1) -> Image.Image:
    """Smooth-edged, on a transparent ground."""
    span = (window[1] - window[0]) * scale
    size = (ceil(span.real) * _OVERSAMPLING, ceil(span.imag) * _OVERSAMPLING)
    scale *= _OVERSAMPLING

    def pixels(points: Points) -> list[tuple[float, float]]:
        return [((q := (p - window[0]) * scale).real, q.imag) for p in points]

    image = Image.new("RGBA", size)
    for clip, batch in groupby(shapes, key=lambda shape: shape.within):
        layer = image.copy() if clip else image
        for shape in batch:
            _trace(ImageDraw.Draw(layer), shape, pixels(shape.points), shape.width * scale)
        if clip:
            mask = Image.new("1", size)
            ImageDraw.Draw(mask).polygon(pixels(clip), 1)
            image.paste(layer, mask=mask)
    return image.reduce(_OVERSAMPLING)


def _trace(
    pen: ImageDraw.ImageDraw, shape: Shape, points: list[tuple[float, float]], width: float
) -> None:
    if shape.fill:
        pen.polygon(points, shape.fill)
        points = [*points, points[0]]
    if shape.line:
        pen.line(points, shape.line, max(1, round(width)))
        # Round joints by hand, which is several times faster than Pillow's `joint="curve"`.
        r = width / 2 - 0.5
        if r > 1:
            ink = ImageColor.getrgb(shape.line)
            for x, y in points:
                pen.ellipse((x - r + 0.5, y - r + 0.5, x + r, y + r), ink)
