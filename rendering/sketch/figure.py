"""Tells the monster from the name, the numbers and the stray marks around it."""

from dataclasses import dataclass

import numpy as np

from rendering.sketch.arrays import Floats, Integers, Mask, between, close, filled, grow, label, rim
from rendering.sketch.ink import SIDE, Ink

_SPECK = 0.012 * SIDE
_SMALLEST_MONSTER = 0.025 * SIDE
_LETTER = 0.065 * SIDE
"""Handwriting is seldom taller than this."""
_TOUCHING = 0.012 * SIDE
_CLOSE = 0.025 * SIDE
_NEAR = 0.08 * SIDE
_AT_EDGE = 0.6
_MOST_MARKS = 200


@dataclass(frozen=True)
class Figure:
    body: Mask
    """Its strokes, and all that they enclose."""
    trimmings: Mask
    """Marks in or beside it: as likely eyes or toes as numbers, so shown but not counted."""
    others: Mask
    """Large drawings that stand apart from it."""


@dataclass(frozen=True)
class _Mark:
    """Strokes that touch one another."""

    number: int
    points: Floats
    """A sample of its pixels, as columns of row and column."""
    height: int
    width: int
    area: int
    crossings: float
    """How many strokes a row meets, for each length of the mark's own height."""
    darkness: float
    on_edge: float
    """The share of it that lies along the sheet's edge."""

    @property
    def span(self) -> int:
        return max(self.height, self.width)

    @property
    def is_ruled(self) -> bool:
        """Thin and square to the sheet: a piece of a crease, of ruling or of the paper's edge."""
        return min(self.height, self.width) <= 4 + 0.03 * self.span

    @property
    def is_writing(self) -> bool:
        """As small as a letter, or as low and as crowded with strokes as a word."""
        word = self.height <= _LETTER and self.crossings > 1.2 and self.width < 8 * self.height
        return self.span <= _LETTER or (word and self.area > 0.2 * self.height * self.width)

    @property
    def could_be_a_monster(self) -> bool:
        faint_line = self.is_ruled and self.darkness < 0.4
        return self.span >= _SMALLEST_MONSTER and self.on_edge < 0.9 and not faint_line

    @property
    def weight(self) -> float:
        """How much it looks like the main thing drawn: large both ways, firm, and on the sheet."""
        bulk = float(np.sqrt(self.height * self.width * self.area * self.darkness))
        return bulk * (1 - self.on_edge) ** 2 * (0.3 if self.is_writing else 1)

    def gap(self, other: "_Mark") -> float:
        apart = self.points[:, :, None] - other.points[:, None, :]
        return float(np.sqrt((apart**2).sum(axis=0).min()))


def find_figure(ink: Ink) -> Figure | None:
    """None when nothing is drawn."""
    labels = label(grow(ink.strokes, 1)) * ink.strokes
    marks = _marks(labels, ink)
    main = max(
        (mark for mark in marks if mark.could_be_a_monster),
        key=lambda mark: mark.weight,
        default=None,
    )
    if main is None:
        return None
    parts = _gather(main, marks)
    rest = [mark for mark in marks if mark.number not in parts and mark.on_edge < _AT_EDGE]
    strokes = np.isin(labels, list(parts))
    drawings = [mark for mark in rest if not (mark.is_writing or mark.is_ruled)]
    around = grow(strokes, round(_CLOSE)) | between(strokes, 0) | between(strokes, 1)
    close_by = set(np.unique(labels[around & ink.strokes]))
    return Figure(
        body=filled(close(strokes, 3)),
        trimmings=np.isin(labels, [mark.number for mark in rest if mark.number in close_by]),
        others=np.isin(labels, [mark.number for mark in drawings]),
    )


def _marks(labels: Integers, ink: Ink) -> list[_Mark]:
    where = np.flatnonzero(labels)
    numbers = labels.ravel()[where]
    where = where[np.argsort(numbers, kind="stable")]
    areas = np.bincount(numbers)
    ends = np.cumsum(areas)
    edge = rim(labels.shape, round(0.035 * SIDE)).ravel()
    marks = []
    for number in np.argsort(-areas)[:_MOST_MARKS]:
        own = where[ends[number] - areas[number] : ends[number]]
        if len(own) < _SPECK:
            break
        points = np.array(np.divmod(own, labels.shape[1]), np.float32)
        height, width = np.ptp(points, axis=1) + 1
        marks.append(
            _Mark(
                number=int(number),
                points=points[:, :: 1 + len(own) // 400],
                height=int(height),
                width=int(width),
                area=len(own),
                crossings=float(np.count_nonzero(np.diff(own) > 1) / width),
                darkness=float(ink.darkness.take(own).mean()),
                on_edge=float(edge[own].mean()),
            )
        )
    return marks


def _gather(main: _Mark, marks: list[_Mark]) -> set[int]:
    """Grows the figure outwards from its main mark."""
    parts = {main.number}
    growing = [main]
    while growing:
        part = growing.pop()
        for mark in marks:
            if mark.number not in parts and mark.gap(part) <= _reach(mark, main):
                parts.add(mark.number)
                if not mark.is_writing:
                    growing.append(mark)
    return parts


def _reach(mark: _Mark, main: _Mark) -> float:
    """How far from the figure a mark may lie and still be part of it."""
    stray = mark.is_ruled or mark.on_edge > _AT_EDGE or mark.darkness < 0.4 * main.darkness
    if stray or mark.is_writing:
        return _TOUCHING
    return _NEAR * (2 if mark.weight > 0.3 * main.weight else 1)
