"""95% intervals for figures measured over whole games."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

RESAMPLES = 2000


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def __format__(self, spec: str) -> str:
        return f"{self.value:{spec}} ({self.low:{spec}} to {self.high:{spec}})"


def estimate(
    games: Sequence[Sequence[float]], figure: Callable[[NDArray[np.float64]], float]
) -> Estimate:
    """A figure of the games' column sums.

    The bootstrap draws whole games, because the seats at one table share their fate.
    """
    rows = np.array(games, dtype=np.float64)
    random = np.random.default_rng(0)
    draws = (random.integers(len(rows), size=len(rows)) for _ in range(RESAMPLES))
    low, high = np.percentile([figure(rows[draw].sum(axis=0)) for draw in draws], (2.5, 97.5))
    return Estimate(float(figure(rows.sum(axis=0))), float(low), float(high))


def share(games: Sequence[Sequence[bool]]) -> Estimate:
    """The percentage of true values, given those of each game."""
    counts = [(sum(values), len(values)) for values in games if values]
    return estimate(counts, lambda sums: float(100 * sums[0] / sums[1]))
