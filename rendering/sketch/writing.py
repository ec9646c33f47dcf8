"""Finds lines of writing: marks of a like height that stand side by side, as letters do."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np

from rendering.sketch.ink import SIDE
from rendering.sketch.marks import LETTER, Mark

_TALLEST = 0.18 * SIDE
_LOWEST = 0.01 * SIDE
_LETTERHEAD = 0.17
"""How far a pad's printing reaches from its top or its foot, as a share of its height."""


@dataclass(frozen=True, eq=False)
class Line:
    letters: tuple[Mark, ...]
    """Each may be several, if they are joined up."""

    @property
    def top(self) -> int:
        return min(letter.top for letter in self.letters)

    @property
    def bottom(self) -> int:
        return max(letter.bottom for letter in self.letters)

    @property
    def height(self) -> int:
        return max(letter.height for letter in self.letters)

    @property
    def width(self) -> int:
        return max(each.right for each in self.letters) - min(each.left for each in self.letters)

    @property
    def is_legible(self) -> bool:
        """Long and intricate enough for a word, as two eyes or a row of legs are not."""
        strokes = sum(letter.across for letter in self.letters)
        intricate = sum(letter.width for letter in self.letters if not letter.is_plain)
        enough = len(self.letters) >= 3 or (strokes > 3 and strokes * self.width > 9 * self.height)
        return enough and intricate > 0.45 * self.width and self.width > 1.4 * self.height

    def is_letterhead(self, page_height: int) -> bool:
        """Print, which is denser than handwriting, at the very top or foot of the page."""
        depth = min(self.bottom, page_height - self.top) / page_height
        density = np.median([letter.density for letter in self.letters])
        return bool(depth < _LETTERHEAD and density > 0.33)


def find_writing(marks: list[Mark]) -> list[Line]:
    letters = [mark for mark in marks if _could_be_letters(mark)]
    groups = {letter: [letter] for letter in letters}
    for first, second in combinations(letters, 2):
        if groups[first] is not groups[second] and _side_by_side(first, second):
            joined = groups[first] + groups[second]
            groups.update(dict.fromkeys(joined, joined))
    lines = (Line(tuple(group)) for letter, group in groups.items() if letter is group[0])
    return [line for line in lines if line.is_legible]


def _could_be_letters(mark: Mark) -> bool:
    """Letters have at least one upright stroke for each length of their own height."""
    sparse = mark.width > LETTER and mark.across * mark.height < 0.9 * mark.width
    blot = mark.is_shadow or (mark.thickness > 10 and mark.colour > 0.3)
    return _LOWEST <= mark.height <= _TALLEST and not (sparse or blot)


def _side_by_side(first: Mark, second: Mark) -> bool:
    low, tall = sorted((first.height, second.height))
    shared = min(first.bottom, second.bottom) - max(first.top, second.top)
    gap = max(first.left - second.right, second.left - first.right)
    inside = gap < -0.7 * min(first.width, second.width)
    alike = tall < 2.8 * low and 0.45 < first.darkness / second.darkness < 2.2
    return alike and shared > 0.5 * low and gap < 0.55 * (low + tall) and not inside
