"""Finds the folds, which place the grid when the paper's edges are out of the photo."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np

from rendering.sketch.arrays import Floats, close, grow
from rendering.sketch.lines import Fan, peaks

_FAINTEST = 0.012
_CANDIDATES = 12


@dataclass(frozen=True)
class Crease:
    ends: Floats
    """Two points on it, as x and y in shares of the picture."""
    axis: int
    """0 if it fixes x, and so runs down; 1 if it fixes y."""
    place: float
    """Where it belongs on the sheet, as a share."""


@dataclass(frozen=True)
class _Line:
    start: float
    end: float
    strength: float

    @property
    def middle(self) -> float:
        return (self.start + self.end) / 2

    def crease(self, axis: int, place: float) -> Crease:
        ends = np.array([(0, self.start), (1, self.end)])
        return Crease(ends if axis else ends[:, ::-1], axis, place)


def find_creases(levels: Floats) -> list[Crease]:
    """One fold along the sheet and three across it, or none unless all four are found."""
    logs = np.log(levels + 8)
    lines = _lines(logs.swapaxes(1, 2)), _lines(logs)
    long_axis = int(levels.shape[1] > levels.shape[2])
    for axis in (long_axis, 1 - long_axis):
        spine = next((line for line in lines[1 - axis] if abs(line.middle - 0.5) < 0.15), None)
        ribs = _ribs(lines[axis])
        if spine and ribs:
            return [
                spine.crease(1 - axis, 0.5),
                *(rib.crease(axis, place / 4) for place, rib in enumerate(ribs, 1)),
            ]
    return []


def _lines(logs: Floats) -> list[_Line]:
    """Faint grey lines and steps that cross the whole picture, strongest first."""
    height, width = logs.shape[1:]
    fan = Fan.over(width, steepest=0.2, block=8, step=2)
    blocks = np.stack([fan.blocks(plane) for plane in logs])
    surface = close(blocks, 2, (2,))
    # Ruling is coloured, so it hardly shows in one channel; a crease shows alike in all.
    darkness = surface - blocks
    groove = (2 * darkness.min(axis=0) - darkness.max(axis=0)).clip(0)
    step = np.abs(surface[:, :, 4:] - surface[:, :, :-4]).min(axis=0)
    evidence = np.sqrt((groove + np.pad(step, ((0, 0), (2, 2)))).clip(0, 0.12))
    scores = fan.along(evidence).mean(axis=1) ** 2
    found = peaks(scores, least=0, apart=4)
    # On ruled or squared paper a crease has to stand out from the crowd.
    crowd = scores[found[min(7, len(found) - 1)]] if len(found) > 7 else 0
    lines = []
    for slope, row in found[:_CANDIDATES]:
        met = fan.trace(grow(evidence, 1, (1,)), slope, row) ** 2
        if scores[slope, row] > max(_FAINTEST, 1.2 * crowd) and np.mean(met > _FAINTEST) > 0.6:
            rise = fan.slopes[slope] * width / 2
            start, end = (row + 0.5 - rise) / height, (row + 0.5 + rise) / height
            lines.append(_Line(start, end, scores[slope, row]))
    return lines


def _ribs(lines: list[_Line]) -> tuple[_Line, ...]:
    """The strongest three that are evenly spaced about the middle, allowing for perspective."""

    def fit(first: _Line, second: _Line, third: _Line) -> bool:
        gaps = second.middle - first.middle, third.middle - second.middle
        bend = (first.end - first.start + third.end - third.start) / 2 - (second.end - second.start)
        return (
            abs(second.middle - 0.5) < 0.12
            and min(gaps) > 0.17
            and max(gaps) < min(0.4, 1.2 * min(gaps))
            and abs(bend) < 0.025
        )

    trios = combinations(sorted(lines, key=lambda line: line.middle), 3)
    return max(
        (trio for trio in trios if fit(*trio)),
        key=lambda trio: sum(line.strength for line in trio),
        default=(),
    )
