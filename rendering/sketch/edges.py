"""Finds the edges of the paper in a photo.

An edge is a straight step with clean paper on its inner side. Where the paper runs out of the
photo, the frame stands in for it. The four sides that best meet at their corners win.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from rendering.sketch.arrays import Floats, Mask, blur, close, grow, padded, rim
from rendering.sketch.lines import Fan, peaks
from rendering.sketch.outline import (
    CLEAR_STEP,
    Outline,
    along_margin,
    extent,
    holds_the_paper,
    is_cut,
    is_plausible,
    runs_on,
)

_CANDIDATES = 7
_COLOURED = 0.15
_FAINT_EDGE_WORTH = 0.5
_OVERSHOOT_BLOCKS = 8


@dataclass(frozen=True)
class _Side:
    """The candidates for one side, each running across as row = offset + slope * column.

    Rows and columns are measured from the middle. The first candidate is the frame.
    """

    offsets: Floats
    slopes: Floats
    columns: Floats
    support: Floats
    """By candidate and block: from -1, plainly no edge, to 1; 0 outside the photo."""
    contrast: Floats
    """By candidate and block: from 0 to 1, how unlike the paper the far side is."""


def find_outline(levels: Floats) -> Outline:
    """From the channels of a photo about 400 pixels long."""
    # Closing removes strokes, ruling and the dark line of a crease.
    logs = np.log(close(levels, 5) + 8)
    whiteness = logs.min(axis=0)
    middle = ~rim(whiteness.shape, min(whiteness.shape) // 4)
    margin = ~rim(whiteness.shape, min(whiteness.shape) // 20)
    paper = middle & (whiteness >= np.percentile(whiteness[middle], 85))
    palest = margin & (whiteness >= np.percentile(whiteness[margin], 90))
    paler = np.median(logs[:, palest], axis=1) - np.median(logs[:, paper], axis=1)
    outline = _round_paper(levels, logs, paper)
    size = extent(outline.corners)
    is_whole = all(outline.seen) and is_cut(outline, levels)
    if is_whole and not runs_on(outline, levels):
        return outline
    # Paper may be darker than its table, or coloured to its edges, but they are still cut straight.
    for cut in islice(_outlines(levels, logs, None), 5):
        # A mat or a cloth's check may lie all round the sheet, but a sky shares its width.
        surrounds = sum(outline.seen) > 2 and all(extent(cut.corners) > 1.04 * size)
        is_fuller = sum(cut.seen) > max(2, sum(outline.seen) - 1) and not surrounds
        if is_fuller and is_cut(cut, levels) and not runs_on(cut, levels):
            return cut
    if not is_whole and (np.ptp(paler) > _COLOURED or paler.min() > 3 * _COLOURED):
        # The middle is all monster.
        outer = _round_paper(levels, logs, palest)
        if extent(outer.corners).prod() > size.prod() or not any(outline.seen):
            return outer
    return outline


def _round_paper(levels: Floats, logs: Floats, sample: Mask) -> Outline:
    """The outline of paper that looks like most of the sample."""
    brightness = logs.mean(axis=0)
    paper_tint = np.median((logs - brightness)[:, sample], axis=1)[:, None, None]
    foreign = np.abs(logs - brightness - paper_tint).max(axis=0)
    light = np.median(brightness[sample])
    paper = (foreign < 0.05) & (brightness > light - 0.4)
    # Before closing, which would wipe out crayon, or a fine check on a tablecloth.
    raw = np.log(levels + 8)
    off = raw - raw.mean(axis=0) - paper_tint
    stained = (np.abs(off).max(axis=0) > _COLOURED) | grow((logs - raw).max(axis=0) > 0.7, 3)
    ground = np.stack([foreign, _sky_and_grass(blur(off, 2)) & (logs.max(axis=0) > light - 0.55)])
    # The frame itself always passes, so this ends.
    return next(
        each
        for each in _outlines(levels, logs, ground)
        if holds_the_paper(each, paper, logs)
        # A cloth's stripes and a cut-out monster have edges too, but no clean margin.
        and not (any(each.seen) and along_margin(each, stained[::4, ::4]) > 0.45)
    )


def _outlines(levels: Floats, logs: Floats, ground: Floats | None) -> Iterator[Outline]:
    """The best first. `ground` is how far each point is from the paper's tint, and the scenery."""
    height, width = logs.shape[1:]
    pen = grow((logs - np.log(levels + 8)).mean(axis=0), 3)
    top, bottom = _sides(logs, pen, ground)
    left, right = _sides(logs.mT, pen.T, None if ground is None else ground.mT)
    scores = (
        _scores(top, left, right)[:, None]
        + _scores(bottom, left, right)[None]
        + _scores(left, top, bottom).transpose(1, 2, 0)[..., None]
        + _scores(right, top, bottom).transpose(1, 2, 0)[:, :, None]
    )
    first, second = _meeting(top, left), _meeting(top, right)
    third, fourth = _meeting(bottom, right), _meeting(bottom, left)
    for best in np.argsort(-scores, axis=None):
        t, b, l, r = np.unravel_index(best, scores.shape)  # noqa: E741
        corners = first[:, t, l], second[:, t, r], third[:, b, r], fourth[:, b, l]
        outline = Outline(np.array(corners) / (width, height) + 0.5, (t > 0, r > 0, b > 0, l > 0))
        if is_plausible(outline):
            yield outline


def _shifted(values: Floats, rows: int) -> Floats:
    """What lies that many rows further on."""
    reach = abs(rows)
    return padded(values, reach, -1)[..., reach + rows : reach + rows + values.shape[-1]]


def _ramp(values: Floats, low: float, high: float) -> Floats:
    return ((values - low) / (high - low)).clip(0, 1)


def _sides(logs: Floats, pen: Floats, ground: Floats | None) -> tuple[_Side, _Side]:
    """The candidates with the paper below them, and those with the paper above."""
    brightness = logs.mean(axis=0)
    height, width = brightness.shape
    fan = Fan.over(width, steepest=0.6, block=8, step=4)
    light = fan.blocks(brightness)
    colour = np.stack([fan.blocks(plane) for plane in logs]) - light
    near_light, far_light = (_shifted(light, rows) - _shifted(light, -rows) for rows in (2, 5))
    # JPEG smears a stroke's colour beyond it, so a change of tint counts only if it lasts.
    hues = [np.abs(_shifted(colour, rows) - _shifted(colour, -rows)).max(axis=0) for rows in (2, 6)]
    step = np.abs(near_light) + 2 * np.minimum(*hues)
    # A soft shadow changes as much over the next few rows; an edge does not.
    sharp = _ramp(step - np.abs(far_light - near_light) / 3, CLEAR_STEP / 3, CLEAR_STEP)
    drawn = _ramp(fan.blocks(pen), 0.4, 0.7)
    crest = sharp * (0.6 + 0.4 * step / (grow(step, 3, (1,)) + 1e-6))
    if ground is not None:
        crossed = fan.blocks(np.abs(_shifted(brightness, 2) - _shifted(brightness, -2)) > 0.08)
        pattern = blur(grow((crossed > 0.2).astype(np.float32), 1, (0,)), 4, (0,))
        stained, table = _ramp(fan.blocks(ground[0]), 0.07, 0.16), 1 - fan.blocks(ground[1])
        clean = blur((1 - stained) * (1 - _ramp(pattern, 0.45, 0.7)), 2, (1,))
    sides = []
    for inward in (1, -1):
        rise = far_light * inward
        # A step along a pen line is the monster's outline, unless it is far darker outside.
        edge = crest * (1 - drawn * (1 - _ramp(rise, 0.15, 0.3)))
        contrast = np.ones_like(edge)
        if ground is not None:
            edge *= _shifted(clean, 7 * inward) * _shifted(table, -7 * inward)
            edge *= _ramp(rise, -0.4, -0.25)
            # A table goes on being unlike the paper; beyond a thick stroke there is paper again.
            contrast = np.minimum(*(_unlike(light, colour, by, inward) for by in (5, 24)))
        sides.append(_side(fan, edge, contrast, step, -inward * height / 2))
    return sides[0], sides[1]


def _sky_and_grass(off: Floats) -> Mask:
    """What is blue or green, unless that colour lies all round the photo, as a cloth would."""
    scenery = np.zeros(off.shape[1:], bool)
    for channel in (1, 2):
        hued = close(off[channel] >= off.max(axis=0).clip(0.05), 5)
        if min(np.rot90(hued, turn)[0].mean() for turn in range(4)) < 0.3:
            scenery |= hued
    return scenery


def _unlike(light: Floats, colour: Floats, reach: int, inward: int) -> Floats:
    """How far what lies outside each row is darker than the inside, or of another tint."""
    darker = _shifted(light, 5 * inward) - _shifted(light, -reach * inward)
    hue = np.abs(_shifted(colour, 5 * inward) - _shifted(colour, -reach * inward)).max(axis=0)
    return np.maximum(_ramp(darker, 0.2, 0.35), _ramp(hue, 0.015, 0.04))


def _side(fan: Fan, edge: Floats, contrast: Floats, step: Floats, frame: float) -> _Side:
    votes = fan.along(np.rint(edge * (40 + 20 * contrast)).astype(np.int8))
    # The best unbroken stretch of each line, since an edge need not cross the whole photo.
    run = np.zeros(votes[:, 0].shape, np.int16)
    best = run.copy()
    for block in range(votes.shape[1]):
        run += votes[:, block] - 20
        np.maximum(run, 0, out=run)
        np.maximum(best, run, out=best)
    lines, support, unlike = [(0.0, frame)], [np.zeros(len(edge))], [np.ones(len(edge))]
    tolerant = grow(edge, 1, (1,))
    for slope, row in peaks(best, least=100, apart=4)[:_CANDIDATES]:
        met = fan.trace(tolerant, slope, row)
        lines.append(fan.fit(step, slope, row, met > 0.5))
        support.append(np.nan_to_num(2 * met - 1))
        unlike.append(np.nan_to_num(fan.trace(contrast, slope, row)))
    slopes, offsets = np.array(lines).T
    return _Side(offsets, slopes, fan.columns, np.array(support), np.array(unlike))


def _meeting(side: _Side, other: _Side) -> Floats:
    """The column and row, in the first side's terms, where each pair of candidates meets."""
    offsets, slopes = side.offsets[:, None], side.slopes[:, None]
    columns = (other.offsets + other.slopes * offsets) / (1 - other.slopes * slopes)
    return np.array([columns, offsets + slopes * columns])


def _scores(side: _Side, before: _Side, after: _Side) -> Floats:
    """What each candidate is worth between each pair of its neighbours' candidates."""
    start = _meeting(side, before)[0][:, :, None, None]
    end = _meeting(side, after)[0][:, None, :, None]
    support = side.support[:, None, None]
    between = (side.columns > start) & (side.columns < end)
    block = side.columns[1] - side.columns[0]
    past = np.maximum(start - side.columns, side.columns - end) / block
    beyond = (past > 1) & (past < _OVERSHOOT_BLOCKS)
    held = between * support.clip(0)
    plain = (held * side.contrast[:, None, None]).sum(axis=3) > 0.5 * held.sum(axis=3)
    worth = (between * support).sum(axis=3) - (beyond * support.clip(0)).sum(axis=3)
    # A faint step may be a crease, unless it runs from one corner of the paper to another.
    cornered = np.zeros(worth.shape, bool)
    cornered[:, 1:, 1:] = True
    scores = np.where(plain, worth, np.where(cornered, worth * _FAINT_EDGE_WORTH, -np.inf)) - 2
    # Nor may a side that is mostly no edge be taken just to give faint ones their corners.
    scores += 2 * np.minimum(worth, 0)
    scores[0] = 0
    return scores
