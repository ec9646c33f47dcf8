"""Outlined shapes that can be painted at any size. A point is x + yj, with y downwards."""

from cmath import phase, rect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby, pairwise
from math import ceil, cos, sin, tau

from PIL import Image, ImageDraw

from rendering.party.palette import INK

Points = Sequence[complex]
Window = tuple[complex, complex]
"""The top left and bottom right corners of what is painted."""

PEN = 3.2
_OVERSAMPLING = 2
_NOTCH = 1.0
"""The widest gap at a bend that does not show, in oversampled pixels."""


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
    x, y, down = centre.real, centre.imag, down or across
    return [complex(x + a * across, y + b * down) for a, b in _circle(16 + int(across / 2))]


@cache
def _circle(steps: int) -> list[tuple[float, float]]:
    return [(cos(tau * i / steps), sin(tau * i / steps)) for i in range(steps)]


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
        if mirror:
            return [at - (p * turn).conjugate() for p in points]
        return [at + p * turn for p in points]

    bolder = abs(turn) ** 0.6
    return [Shape(move(s.points), s.fill, s.line, s.width * bolder, move(s.within)) for s in shapes]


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

    def trace(image: Image.Image, shapes: Iterable[Shape], origin: complex) -> None:
        pen = ImageDraw.Draw(image)
        for shape in shapes:
            _trace(pen, shape, [(p - origin) * scale for p in shape.points], shape.width * scale)

    # Premultiplied, as Pillow would otherwise have to make it before reducing.
    image = Image.new("RGBa", size)
    for clip, batch in groupby(shapes, key=lambda shape: shape.within):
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
    return image.reduce(_OVERSAMPLING).convert("RGBA")


def _trace(pen: ImageDraw.ImageDraw, shape: Shape, points: list[complex], width: float) -> None:
    if shape.fill:
        points.append(points[0])
    pixels = [(p.real, p.imag) for p in points]
    if shape.fill:
        pen.polygon(pixels, shape.fill)
    if shape.line:
        pen.line(pixels, shape.line, max(1, round(width)))
        # Round joints by hand, which is several times faster than Pillow's `joint="curve"`.
        r = width / 2 - 0.5
        if r > 1:
            for p in _joints(points, r):
                pen.ellipse(
                    (p.real - r + 0.5, p.imag - r + 0.5, p.real + r, p.imag + r), shape.line
                )


def _joints(points: Points, radius: float) -> list[complex]:
    """The ends of a line, and the bends that are sharp enough to leave a notch in it."""
    gentle = _NOTCH / radius
    bends = zip(points, points[1:], points[2:], strict=False)
    sharp = [b for a, b, c in bends if abs(phase((c - b) * (b - a).conjugate())) > gentle]
    return [points[0], *sharp, points[-1]]
