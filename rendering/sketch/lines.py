"""Long straight lines: paper edges, creases and ruling.

Everything here looks for lines that run roughly across. Transpose to find those that run down.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from rendering.sketch.arrays import Floats, Integers, Mask, grow


@dataclass(frozen=True)
class Fan:
    """Every line through a picture, by its slope and its row at the middle column."""

    slopes: Floats
    columns: Floats
    """The middle of each block of columns, measured from the middle of the picture."""
    shifts: Integers
    """By slope and block, how many rows a line has dropped."""
    block: int

    @classmethod
    def over(cls, width: int, *, steepest: float, block: int, step: float) -> "Fan":
        """The ends of neighbouring lines are `step` pixels further apart on one side."""
        count = round(steepest * width / step)
        slopes = np.arange(-count, count + 1) * step / width
        columns = (np.arange(width // block) + 0.5) * block - width / 2
        return cls(slopes, columns, np.rint(np.outer(slopes, columns)).astype(int), block)

    def blocks(self, values: Floats | Mask) -> Floats:
        """The means, by block and row."""
        used = values[:, : len(self.columns) * self.block].astype(np.float32, copy=False)
        share = np.full(self.block, 1 / self.block, np.float32)
        split = used.reshape(len(used), -1, self.block)
        means: Floats = np.einsum("rbc,c->br", split, share, order="C")
        return means

    def along(self, blocks: NDArray[Any]) -> NDArray[Any]:
        """What each line meets, by slope, block and row. Outside the picture that is 0."""
        reach = int(np.abs(self.shifts).max())
        wide = np.pad(blocks, ((0, 0), (reach, reach)))
        windows = sliding_window_view(wide, blocks.shape[1], axis=1)
        return windows[np.arange(len(blocks)), self.shifts + reach]

    def trace(self, blocks: Floats, slope: int, row: int) -> Floats:
        """What one line meets, by block. Outside the picture that is NaN."""
        rows = self.shifts[slope] + row
        met = blocks[np.arange(len(blocks)), rows.clip(0, blocks.shape[1] - 1)]
        return np.where((rows >= 0) & (rows < blocks.shape[1]), met, np.nan)

    def fit(self, blocks: Floats, slope: int, row: int, used: Mask) -> tuple[float, float]:
        """The slope and offset from the middle row of the crest that a line roughly follows."""
        index = np.flatnonzero(used)
        if len(index) < 2:
            return float(self.slopes[slope]), row + 0.5 - blocks.shape[1] / 2
        rows = (self.shifts[slope, index] + row)[:, None] + np.arange(-3, 4)
        weights = blocks[index[:, None], rows.clip(0, blocks.shape[1] - 1)] ** 2 + 1e-9
        crest = (rows * weights).sum(axis=1) / weights.sum(axis=1) + 0.5 - blocks.shape[1] / 2
        columns = self.columns[index]
        spread = columns - columns.mean()
        gradient = spread @ crest / (spread @ spread)
        return float(gradient), float(crest.mean() - gradient * columns.mean())


def peaks(scores: NDArray[Any], *, least: float, apart: int) -> list[tuple[int, int]]:
    """The slope and row of each line that beats its neighbours, best first."""
    best = scores.max(axis=0)
    rows = np.flatnonzero((best >= grow(best, apart, (0,))) & (best > least))
    found: list[tuple[int, int]] = []
    for row in rows[np.argsort(-best[rows], kind="stable")]:
        if all(abs(row - other) > apart for _, other in found):
            # A thick line scores alike over several slopes, of which the middle one is true.
            slopes = np.flatnonzero(scores[:, row] >= best[row] * 0.995)
            found.append((int(slopes[len(slopes) // 2]), int(row)))
    return found
