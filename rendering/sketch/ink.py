"""Finds the strokes on a whitened sheet, without its creases and ruled lines."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from rendering.sketch.arrays import (
    Floats,
    Mask,
    blur,
    close,
    grow,
    padded,
    pieces_with,
    planes,
    rim,
)
from rendering.sketch.files import working_copy
from rendering.sketch.lines import Fan, peaks

SIDE = 540
"""Strokes are found with the sheet's longer side at this many pixels."""

FAINT_PEN = 0.15

_FAINTEST = 0.085
_FIRM_PEN = 0.8
_DARKEST_RULING = 0.45
_FEWEST_RULED_LINES = 8


@dataclass(frozen=True)
class Ink:
    darkness: Floats
    """From 0 to 1 in the darkest channel, so that yellow counts."""
    colour: Floats
    """How far the channels differ, on the same scale."""
    strokes: Mask
    wash: Mask
    """Pale colouring-in, which is too faint for a stroke but too wide for ruling."""
    pen: float
    """The darkness of a firm stroke."""


def find_ink(sheet: Image.Image, pen: float | None = None) -> Ink:
    """Strokes are judged against the pen that drew most of them, unless another is given."""
    levels = planes(working_copy(sheet, SIDE, least=64))
    raw = 1 - levels.min(axis=0).astype(np.float32) / 255
    grain = float(np.percentile(raw[::3, ::3], 30))
    (across, folds_across), (down, folds_down) = _ruling(raw), _ruling(raw.T)
    ruling = across + down.T
    darkness = np.maximum(raw - ruling - grain, 0)
    # A sliver of table or of the paper's own shadow is left along the edge.
    darkness[rim(darkness.shape, 5)] = 0
    smooth = (darkness + blur(darkness, 1)) / 2
    clear = ruling == 0
    marks = smooth[clear & (smooth > _FAINTEST)]
    if pen is None:
        pen = float(np.percentile(marks, 75)) if marks.size else 1.0
    # Evening out dark paper, or a dim photo, brings up its noise as well.
    noise = float(np.percentile(blur(np.abs(raw - blur(raw, 1)), 2)[::3, ::3], 25))
    faintest = min(max(_FAINTEST, 9 * noise), 0.2)
    firm = smooth > np.clip(0.5 * pen, faintest, 0.3)
    faint = smooth > np.clip(0.23 * pen, 0.4 * faintest, 0.12)
    # What is left of a crease is a stroke only where one leads into it.
    off_folds = ~(folds_across | folds_down.T)
    faint &= off_folds | grow(firm & clear, 12) | (smooth > min(0.6 * pen, _DARKEST_RULING))
    # Mends a stroke where the ruling was taken out from under it.
    faint |= close(faint, 3) & ~clear & (raw > 0.6 * pen)
    wash = ~close(raw < grain + 0.04, 3)
    colour = np.ptp(levels, axis=0) / np.float32(255)
    return Ink(darkness, colour, pieces_with(faint, firm), wash, pen)


def firmed(drawing: Image.Image, ink: Ink, most: float = 3) -> Image.Image:
    """Drops the paper's grain, and darkens faint pencil so that it shows on a phone."""
    gain = min(most, max(1.05, _FIRM_PEN / ink.pen))
    return drawing.point(lambda level: round(255 - max(0, 248 - level) * gain))


def _ruling(darkness: Floats) -> tuple[Floats, Mask]:
    """The darkness that is due to lines which cross most of the sheet, and which may be folds."""
    height, width = darkness.shape
    fan = Fan.over(width, steepest=0.1, block=16, step=2)
    blocks = fan.blocks(darkness)
    blocks += close(-blocks, 4, (1,))  # Leaves only what is thin, so not the colouring-in.
    thick = grow(blocks, 1, (1,))
    covered = fan.along((thick > 0.012).view(np.uint8)).sum(axis=1, dtype=np.uint8)
    strength = fan.along(np.minimum(blocks, 0.15)).mean(axis=1)
    ruling, folds = np.zeros_like(blocks), np.zeros(blocks.shape, bool)
    index = np.arange(len(blocks))
    lines = peaks(strength * (covered > 0.75 * len(blocks)), least=0.006, apart=2)
    traces = [np.nan_to_num(fan.trace(thick, *line)) for line in lines]
    usuals = [np.sort(met)[len(met) // 4] for met in traces]
    is_ruled = len(lines) >= _FEWEST_RULED_LINES
    printed = 1.4 * np.median(usuals) + 0.01 if is_ruled else 0
    for (slope, row), met, usual in zip(lines, traces, usuals, strict=True):
        if usual < _DARKEST_RULING:
            # Printed lines are all alike. A crease fades in and out, but more slowly than a stroke.
            is_fold = not is_ruled or abs((4 * row / height + 0.5) % 1 - 0.5) < 0.03
            most = 2.5 * usual + 0.03 if is_fold else printed
            nearby = sliding_window_view(padded(met, 3, 0), 7)
            level = np.minimum(np.sort(nearby)[:, 3], most) * 1.25
            for offset in range(-2, 3):
                rows = (fan.shifts[slope] + row + offset).clip(0, height - 1)
                own = np.minimum(level, thick[index, rows] * 1.25)
                ruling[index, rows] = np.maximum(ruling[index, rows], own)
                folds[index, rows] |= is_fold
    columns = np.minimum(np.arange(width) // fan.block, len(blocks) - 1)
    return ruling.T[:, columns], folds.T[:, columns]
