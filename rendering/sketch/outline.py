"""Four sides that may be a sheet's, and the tests of whether they are."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw

from rendering.sketch.arrays import Floats, Mask, grow

CLEAR_STEP = 0.04
"""In log brightness, as are all the contrasts between paper and table."""

_SMALLEST_SHEET = 0.1
_MOST_PAPER_OUTSIDE = 0.15


@dataclass(frozen=True)
class Outline:
    corners: Floats
    """Clockwise from the top left, as x and y in shares of the photo."""
    seen: tuple[bool, ...]
    """Whether the top, right, bottom and left are edges of the paper, not of the photo."""


def extent(corners: Floats) -> Floats:
    """The mean width and height."""
    lengths: Floats = np.hypot(*(np.roll(corners, -1, axis=0) - corners).T)
    return (lengths[:2] + lengths[2:]) / 2


def is_cut(outline: Outline, levels: Floats) -> bool:
    """Whether each side that is seen is a clean step from corner to corner, with no pen line."""
    sides = _steps(outline, levels, np.linspace(0.02, 0.98, 48))
    # With a side out of the photo, a faint step may well be a crease.
    least = CLEAR_STEP * (1 if all(outline.seen) else 3)
    return all((steps > least).sum() > 0.88 * len(steps) for steps in sides)


def runs_on(outline: Outline, levels: Floats) -> bool:
    """Whether a side goes on past a corner, as those of a panel between two creases do."""
    past = np.linspace(0.03, 0.12, 18)
    sides = (_steps(outline, levels, at) for at in (np.linspace(0, 1, 20), -past, 1 + past))
    return any(
        (beyond > max(CLEAR_STEP, along.sum() / 60)).sum() > 12
        for along, *ends in zip(*sides, strict=True)
        for beyond in ends
    )


def _steps(outline: Outline, levels: Floats, shares: Floats) -> Iterator[Floats]:
    """For each side that is seen, the steps across it that far along. A pen line counts as none."""
    size = np.array(levels.shape[:0:-1])
    corners = outline.corners * size
    for side in np.flatnonzero(outline.seen):
        start, run = corners[side], corners[(side + 1) % 4] - corners[side]
        inward = run[::-1] * (-1, 1) / np.hypot(*run)
        points = start + shares[:, None, None] * run + np.arange(-3, 4)[:, None] * inward
        points = points[((points >= 0) & (points < size)).all(axis=(1, 2))].astype(int)
        across = np.log(levels[:, points[..., 1], points[..., 0]] + 8)
        dip = (np.minimum(across[..., 0], across[..., -1]) - across.min(axis=2)).min(axis=0)
        yield np.abs(across[..., 0] - across[..., -1]).max(axis=0) * (dip < 0.25)


def _inside(outline: Outline, shape: tuple[int, ...]) -> Mask:
    stencil = Image.new("1", (shape[1], shape[0]))
    ImageDraw.Draw(stencil).polygon((outline.corners * stencil.size).ravel().tolist(), 1)
    return np.asarray(stencil)


def along_margin(outline: Outline, marked: Mask) -> float:
    """The share of the band just inside the outline that is marked."""
    inside = np.pad(_inside(outline, marked.shape), 1)
    margin = (inside & grow(~inside, 3))[1:-1, 1:-1]
    return float(marked[margin].sum() / max(1, margin.sum()))


def holds_the_paper(outline: Outline, paper: Mask, logs: Floats) -> bool:
    """What looks like paper may be left out only if it is a pale table all round the sheet."""
    paper, logs = paper[::4, ::4], logs[:, ::4, ::4]
    inside = _inside(outline, paper.shape)
    if np.mean(paper & ~inside) < _MOST_PAPER_OUTSIDE:
        return True
    if not all(outline.seen) or not inside.any():
        return False
    within, without = inside & grow(~inside, 3), ~inside & grow(inside, 3)
    change = np.median(logs[:, within], axis=1) - np.median(logs[:, without], axis=1)
    return bool(np.abs(change).max() > CLEAR_STEP / 3)


def is_plausible(outline: Outline) -> bool:
    corners = outline.corners
    sides = np.roll(corners, -1, axis=0) - corners
    lengths = np.hypot(*sides.T)
    following = np.roll(sides, -1, axis=0)
    turns = sides[:, 0] * following[:, 1] - sides[:, 1] * following[:, 0]
    # Paper that overflows the photo lies nearly square to it; a slanting shadow does not.
    squareness = np.where(outline.seen & np.roll(outline.seen, -1), 0.8, 0.955)
    square = turns > squareness * lengths * np.roll(lengths, -1)
    central = (corners.min(axis=0) < 0.45) & (corners.max(axis=0) > 0.55)
    return bool(square.all() and central.all() and turns.mean() > _SMALLEST_SHEET)
