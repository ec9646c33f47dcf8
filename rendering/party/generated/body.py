"""A generated body: one lump for each group of claimed squares that share sides."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from math import tau
from random import Random

import numpy as np
from numpy.typing import NDArray

from engine.party.model.monster import Monster
from engine.party.model.parts import KIND_OF, PARTS
from rendering.common.shapes import PEN, Points, Shape, bounds, oval, rounded
from rendering.party.palette import CRAYONS, INK, WHITE, mix

Square = tuple[int, int]
"""Column and row on the sheet."""

_CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))
_ACROSS_THE_SIDE = ((0, -1), (1, 0), (0, 1), (-1, 0))
_FUR = 4.0
_STEP = 5


class Picks:
    """Settles a part of each kind: the player's choice, or else the one that chance offers.

    Callers roll either way, so that a choice shifts no later roll.
    """

    def __init__(self, chosen: tuple[str, ...]) -> None:
        self.made = {KIND_OF[part]: part for part in chosen}
        self._chosen = dict(self.made)

    def __call__(self, by_chance: str) -> str:
        part = self._chosen.get(KIND_OF[by_chance], by_chance)
        self.made.setdefault(KIND_OF[by_chance], part)
        return part


@dataclass(frozen=True)
class Coat:
    main: str
    accent: str

    @property
    def dark(self) -> str:
        return mix(self.main, INK, 0.16)

    @property
    def pale(self) -> str:
        return mix(self.main, WHITE, 0.55)


@dataclass(frozen=True)
class Lump:
    squares: frozenset[Square]
    outline: Points
    cell: complex
    """The width and height of a square."""

    @property
    def bulk(self) -> float:
        """How much to enlarge features, so that they suit the body."""
        return 0.82 + 0.09 * len(self.squares)

    @property
    def rows(self) -> range:
        rows = [row for _, row in self.squares]
        return range(min(rows), max(rows) + 1)

    def at(self, column: float, row: float) -> complex:
        return complex(column * self.cell.real, row * self.cell.imag)

    def span(self, row: int) -> tuple[float, float]:
        """Left and right of the first unbroken run of squares in a row."""
        first = last = min(c for c, r in self.squares if r == row)
        while (last + 1, row) in self.squares:
            last += 1
        return first * self.cell.real, (last + 1) * self.cell.real

    def top(self, x: float) -> complex:
        return min(self._near(x), key=lambda p: p.imag)

    def bottom(self, x: float) -> complex:
        return max(self._near(x), key=lambda p: p.imag)

    def flank(self, height: float, *, left: bool) -> complex:
        """The outermost point, a fraction of the way down."""
        xs, ys = self._array.real, self._array.imag
        y = ys.min() + np.ptp(ys) * height
        return self.outline[int((3 * abs(ys - y) + (xs if left else -xs)).argmin())]

    def _near(self, x: float) -> Points:
        gaps = abs(self._array.real - x)
        return [self.outline[int(i)] for i in np.flatnonzero(gaps < gaps.min() + 9)]

    @cached_property
    def _array(self) -> NDArray[np.complex128]:
        return np.array(self.outline)


def cell_of(monster: Monster) -> complex:
    return 92 + 112j if monster.wide else 116 + 92j


def accent_of(monster: Monster) -> str:
    return CRAYONS[(monster.look + 1 + monster.look // len(CRAYONS) % 3) % len(CRAYONS)]


def coat_of(monster: Monster, pick: Picks) -> Coat:
    colours = PARTS["colour"]
    return Coat(
        CRAYONS[colours.index(pick(colours[monster.look % len(CRAYONS)]))], accent_of(monster)
    )


def lumps(monster: Monster, rng: Random, pick: Picks) -> list[Lump]:
    """Largest first."""
    cell, hide = cell_of(monster), pick(rng.choice(("smooth", "smooth", "furry", "woolly")))
    across = 4 if monster.wide else 2
    squares = {((number - 1) % across, (number - 1) // across) for number in monster.squares}
    groups = sorted(_groups(squares), key=len, reverse=True)
    return [Lump(group, _roughened(_outline(group, cell, rng), hide), cell) for group in groups]


def _groups(squares: set[Square]) -> Iterator[frozenset[Square]]:
    while squares:
        group = [min(squares)]
        squares = squares - {group[0]}
        for column, row in group:
            beside = squares & {(column + x, row + y) for x, y in _ACROSS_THE_SIDE}
            group += sorted(beside)
            squares -= beside
        yield frozenset(group)


def _outline(squares: frozenset[Square], cell: complex, rng: Random) -> Points:
    """Walks round the squares, pulls each corner inwards, and rounds the result."""
    onward = {}
    for column, row in squares:
        corners = [(column + x, row + y) for x, y in _CORNERS]
        for side, (x, y) in enumerate(_ACROSS_THE_SIDE):
            if (column + x, row + y) not in squares:
                onward[corners[side]] = corners[(side + 1) % 4]
    walk = [min(onward)]
    while onward[walk[-1]] != walk[0]:
        walk.append(onward[walk[-1]])
    # Each row of corners has one waist, which makes pears, peanuts and barrels.
    waists = [rng.uniform(0, 0.3) for _ in range(5)]
    points = []
    for column, row in walk:
        touching = [(x, y) for x, y in _CORNERS if (column - x, row - y) in squares]
        right = sum(1 - 2 * x for x, _ in touching)
        down = sum(1 - 2 * y for _, y in touching)
        inward = 1 if right > 0 else -1
        broad = all((column - x + inward, row - y) in squares for x, y in touching)
        if len(touching) == 3:  # Rounding bulges by an eighth into the empty square.
            pull = 0.2 + 0.2j
        elif len(touching) == 2:
            pull = complex(0.07 + waists[row] * (0.6 if broad else 0.15), 0.07) / 2
        else:
            pull = complex(0.07 + waists[row] * (1 if broad else 0.2), rng.uniform(0.07, 0.13))
        across, along = column + right * pull.real, row + down * pull.imag
        points.append(complex(across * cell.real, along * cell.imag))
    return rounded(points, 4)


def _roughened(outline: Points, hide: str) -> Points:
    ring = np.array([*outline, outline[0]])
    walked = np.cumsum(abs(np.diff(ring, prepend=ring[0])))
    steps = np.arange(int(walked[-1] / _STEP))
    spaced = np.interp(steps * _STEP, walked, ring)
    along = np.roll(spaced, -1) - np.roll(spaced, 1)
    lift = {
        "smooth": 0.15 * np.sin(steps / 2.3),
        "furry": np.array((-0.8, 0.1, 1))[steps % 3],
        "woolly": 1.7 * abs(np.sin(tau * steps / 12)) - 1,
    }[hide]
    return list(map(complex, spaced - 1j * along / abs(along) * lift * _FUR))


def skin(lump: Lump, coat: Coat, rng: Random, pick: Picks) -> list[Shape]:
    """The lump, coloured in as if with crayons."""
    high, low = bounds(lump.outline)
    span = low - high
    shade = span / 22
    marks = [Shape([p - shade for p in lump.outline], coat.main, None)]
    pattern = pick(rng.choice(("spots", "stripes", "pale belly", "pale belly")))
    if pattern == "spots":
        for column, row in sorted(lump.squares):
            for x, y in ((0.2, 0.3), (0.55, 0.8), (0.85, 0.35)):
                spot = lump.at(column + x + rng.uniform(-0.1, 0.1), row + y)
                marks.append(Shape(oval(spot, rng.uniform(5, 13)), coat.pale, None))
    elif pattern == "stripes":
        for y in range(int(high.imag + span.imag * 0.4), int(low.imag), 30):
            stripe = oval(complex(high.real + span.real / 2, y - 40), span.real, 50)
            marks.append(Shape(stripe[: len(stripe) // 2], None, coat.pale, 11))
    else:
        middle = complex(sum(lump.span(lump.rows[-1])) / 2, low.imag - span.imag * 0.08)
        marks.append(Shape(oval(middle, span.real * 0.29, span.imag * 0.36), coat.pale, None))
    for column, row in sorted(lump.squares):
        start = lump.at(column + rng.uniform(0.1, 0.5), row + rng.uniform(0.3, 0.7))
        scribble = [start + i * 4 + (9 - 15j) * (i % 2) + rng.uniform(-3, 3) * 1j for i in range(8)]
        marks.append(Shape(scribble, None, mix(coat.main, WHITE, 0.3), 2))
    return [
        Shape(lump.outline, coat.dark, None),
        *(replace(mark, within=lump.outline) for mark in marks),
        Shape([*lump.outline, lump.outline[0]], width=PEN * lump.bulk),
    ]
