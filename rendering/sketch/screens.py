"""Finds the canvas that a screenshot shows among an app's bars."""

import numpy as np

from rendering.sketch.arrays import Floats, Mask, rim
from rendering.sketch.light import flat_ground

_THICKEST_DIVIDER = 3
_DEEPEST_BAR = 0.3
_SMALLEST_CANVAS = 0.2


def find_canvas(levels: Floats) -> Floats | None:
    """Its corners, as `find_paper` gives them. None for a photo, or for a canvas with no bars."""
    height, width = levels.shape[1:]
    for colour in _flat_colours(levels):
        bare = np.abs(levels - colour).max(axis=0) <= 3
        top, bottom = _between_bars(bare)
        left, right = _between_bars(bare[top:bottom].T)
        if right - left < width:
            # A side panel in the canvas's own colour may have hidden a bar.
            top, bottom = _between_bars(bare[:, left:right])
        canvas = bare[top:bottom, left:right]
        margin = rim(canvas.shape, 8) & ~rim(canvas.shape, 2)
        if _SMALLEST_CANVAS < canvas.size / bare.size < 1 and canvas[margin].mean() > 0.8:
            corners: Floats = np.array([(left, top), (right, top), (right, bottom), (left, bottom)])
            return corners / (width, height)
    return None


def _flat_colours(levels: Floats) -> list[Floats]:
    """Exact colours that cover much of the picture, as none does in a photo. Likeliest first."""
    if (ground := flat_ground(levels)) is not None:
        return [ground]
    samples = levels[:, ::3, ::3].reshape(3, -1)
    codes = np.array([1 << 16, 1 << 8, 1]) @ samples.astype(np.int32)
    _, first, counts = np.unique(codes, return_index=True, return_counts=True)
    common = [at for at in np.argsort(-counts)[:3] if counts[at] > 0.12 * len(codes)]
    colours = [samples[:, first[at], None, None] for at in common]
    return sorted(colours, key=lambda colour: bool(colour.min() < 250))


def _between_bars(bare: Mask) -> tuple[int, int]:
    """The longest run of rows that no bar or divider crosses, if its ends are dead straight."""
    share, count = bare.mean(axis=1), len(bare)
    crossed = np.flatnonzero(np.diff(share < 0.03, prepend=False, append=False)).reshape(-1, 2)
    thin = crossed[:, 1] - crossed[:, 0] <= _THICKEST_DIVIDER
    inner = np.abs(crossed.mean(axis=1) / count - 0.5) < 0.5 - _DEEPEST_BAR
    if (thin & inner).any():
        # Lines across the middle are ruling or folds, and so are any others like them.
        crossed = crossed[~thin]
    runs = np.concatenate([[0], crossed.ravel(), [count]]).reshape(-1, 2)
    start, end = runs[np.ptp(runs, axis=1).argmax()].tolist()
    if start >= 0.55 * count or end <= 0.45 * count or end - start <= 0.22 * count:
        return 0, count
    usual = 0.8 * share[start:end].max()
    return start * bool(share[start + 2] > usual), end if share[end - 3] > usual else count
