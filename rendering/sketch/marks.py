"""Splits the ink into marks, and measures each one."""

from dataclasses import dataclass

import numpy as np

from rendering.sketch.arrays import Floats, Integers, rim
from rendering.sketch.ink import SIDE, Ink

LETTER = 0.065 * SIDE
"""Handwriting is seldom taller than this, unless it is a title."""

_SPECK = 0.012 * SIDE
_SMALLEST_MONSTER = 0.025 * SIDE
_MOST_MARKS = 200


@dataclass(frozen=True, eq=False)
class Mark:
    """Strokes that touch one another."""

    number: int
    points: Floats
    """A sample of its pixels, as columns of row and column."""
    top: int
    left: int
    height: int
    width: int
    area: int
    across: float
    """How many strokes a row meets, on average."""
    down: float
    """The same for a column."""
    darkness: float
    colour: float
    """From 0 for grey to 1 for a pure hue."""
    on_edge: float
    """The share of it that lies along the sheet's edge."""

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def span(self) -> int:
        return max(self.height, self.width)

    @property
    def density(self) -> float:
        return self.area / (self.height * self.width)

    @property
    def thickness(self) -> float:
        return self.area / max(self.across * self.height, self.down * self.width)

    @property
    def is_plain(self) -> bool:
        """A single line or blot, with no loop, fork or hook."""
        return self.across + self.down < 2.3

    @property
    def is_ruled(self) -> bool:
        """Thin and square to the sheet: a piece of a crease, of ruling or of the paper's edge."""
        return min(self.height, self.width) <= 4 + 0.03 * self.span

    @property
    def is_shadow(self) -> bool:
        """A soft grey blot: the tip of a shadow, too narrow to have been evened out."""
        blot = self.is_plain and self.thickness > 4 and self.density > 0.25
        return blot and self.darkness < 0.5 and self.colour < 0.2

    @property
    def is_small(self) -> bool:
        """As small as a letter, or as low and as crowded with strokes as a word."""
        crowded = self.across * self.height > 1.2 * self.width and self.density > 0.2
        word = self.height <= LETTER and crowded and self.width < 8 * self.height
        return self.span <= LETTER or word

    def is_smudge_beside(self, main: "Mark") -> bool:
        """Grain, a wrinkle or a shadow's tip: far paler than the drawing, and not a fine line."""
        is_line = self.span >= _SMALLEST_MONSTER and self.thickness < 3.5
        return self.darkness < 0.35 * main.darkness and self.colour < 0.4 and not is_line

    @property
    def could_be_a_monster(self) -> bool:
        faint = (self.is_ruled and self.darkness < 0.4) or (self.is_shadow and self.is_small)
        return self.span >= _SMALLEST_MONSTER and self.on_edge < 0.9 and not faint

    @property
    def weight(self) -> float:
        """How much it looks like the main thing drawn: large both ways, firm, and on the sheet."""
        bulk = float(np.sqrt(self.height * self.width * self.area * self.darkness))
        return bulk * (1 - self.on_edge) ** 2 * (0.3 if self.is_small or self.is_shadow else 1)

    def is_within(self, reach: float, other: "Mark") -> bool:
        rows = max(self.top - other.bottom, other.top - self.bottom)
        columns = max(self.left - other.right, other.left - self.right)
        if max(rows, columns) > reach:
            return False
        return bool(np.hypot(*(self.points[:, :, None] - other.points[:, None])).min() <= reach)


def find_marks(labels: Integers, ink: Ink) -> list[Mark]:
    """The largest first, without the specks."""
    where = np.flatnonzero(labels)
    numbers = labels.ravel()[where]
    where = where[np.argsort(numbers, kind="stable")]
    areas = np.bincount(numbers)
    ends = np.cumsum(areas)
    edge = rim(labels.shape, round(0.035 * SIDE)).ravel()
    column_starts = (labels != np.roll(labels, 1, axis=0)).ravel()
    marks = []
    for number in np.argsort(-areas)[:_MOST_MARKS]:
        own = where[ends[number] - areas[number] : ends[number]]
        if len(own) < _SPECK:
            break
        points = np.array(np.divmod(own, labels.shape[1]), np.float32)
        top, left = points.min(axis=1)
        height, width = np.ptp(points, axis=1) + 1
        darkness = float(ink.darkness.take(own).mean())
        marks.append(
            Mark(
                number=int(number),
                points=points[:, :: 1 + len(own) // 400],
                top=int(top),
                left=int(left),
                height=int(height),
                width=int(width),
                area=len(own),
                across=float((np.count_nonzero(np.diff(own) > 1) + 1) / height),
                down=float(column_starts[own].sum() / width),
                darkness=darkness,
                colour=float(ink.colour.take(own).mean()) / max(darkness, 0.01),
                on_edge=float(edge[own].mean()),
            )
        )
    return marks
