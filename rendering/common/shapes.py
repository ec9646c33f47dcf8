"""Shapes and outlines that can be painted at any size. A point is x + yj, with y downwards."""

import re
from cmath import rect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import tau

Points = Sequence[complex]
Window = tuple[complex, complex]
"""The top left and bottom right corners of what is painted."""

OUTLINE = "#33203f"
PEN = 3.2
"""The colour and the width of a shape's line, unless it names its own."""
MIDDLE = 50 + 50j
"""The middle of the grid, 100 units wide, that small sprites are drawn on."""
_CURVE_STEPS = 10


@dataclass(frozen=True)
class Shape:
    """A filled outline or, with no fill, an open stroke."""

    points: Points
    fill: str | None = None
    line: str | None = OUTLINE
    width: float = PEN
    within: Points = ()
    """An outline that it is clipped to."""


def flat(points: Points, fill: str) -> Shape:
    return Shape(points, fill, None)


def oval(centre: complex, across: float, down: float | None = None) -> list[complex]:
    steps = 16 + int(across / 2)
    ring = (rect(1, tau * i / steps) for i in range(steps))
    return [centre + complex(p.real * across, p.imag * (down or across)) for p in ring]


def oblong(corner: complex, opposite: complex) -> list[complex]:
    width = (opposite - corner).real
    return [corner, corner + width, opposite, opposite - width]


def polar(radius: float, turns: float, centre: complex = MIDDLE) -> complex:
    """A point round a centre, clockwise from the top."""
    return centre - 1j * rect(radius, tau * turns)


def star(centre: complex, outer: float, inner: float, tips: int) -> list[complex]:
    return [polar(inner if i % 2 else outer, i / (2 * tips), centre) for i in range(2 * tips)]


def path(text: str) -> list[complex]:
    """Points written "x,y". One in brackets is the handle of a curve between its neighbours."""
    points: list[complex] = []
    handle = None
    for bracket, across, down in re.findall(r"(\(?)(?<![\d.])(-?[\d.]+),(-?[\d.]+)", text):
        point = complex(float(across), float(down))
        if bracket:
            handle = point
            continue
        points += [point] if handle is None else _bend(points[-1], handle, point)
        handle = None
    return points


def _bend(start: complex, handle: complex, end: complex) -> list[complex]:
    shares = (step / _CURVE_STEPS for step in range(1, _CURVE_STEPS + 1))
    return [(1 - t) ** 2 * start + 2 * t * (1 - t) * handle + t**2 * end for t in shares]


def mirrored(points: Points) -> list[complex]:
    """The points reflected across the middle of the grid."""
    return [2 * MIDDLE.real - point.conjugate() for point in points]


def symmetric(text: str) -> list[complex]:
    """The whole of an outline, from the path of one half of it."""
    half = path(text)
    return half + mirrored(half)[::-1]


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
    """Copies of shapes drawn about the origin: scaled and turned by `turn`, mirrored, moved."""

    def move(points: Points) -> Points:
        if mirror:
            return [at - (p * turn).conjugate() for p in points]
        return [at + p * turn for p in points]

    bolder = abs(turn) ** 0.6
    return [Shape(move(s.points), s.fill, s.line, s.width * bolder, move(s.within)) for s in shapes]


def bounds(points: Points, margin: float = 0) -> Window:
    xs, ys = [p.real for p in points], [p.imag for p in points]
    return complex(min(xs) - margin, min(ys) - margin), complex(max(xs) + margin, max(ys) + margin)
