"""Finds the strokes on a whitened sheet, without its creases and ruled lines."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image, ImageFilter, ImageOps

from rendering.sketch import arrays
from rendering.sketch.files import working_copy
from rendering.sketch.light import even_light, has_dark_ground
from rendering.sketch.lines import Fan, peaks

SIDE = 540
"""Strokes are found with the sheet's longer side at this many pixels."""

_FAINTEST = 0.085
_FIRM_PEN = 0.75
_DARKEST_RULING = 0.45
_FEWEST_RULED_LINES = 8


@dataclass(frozen=True)
class Ink:
    darkness: arrays.Floats
    """From 0 to 1 in the darkest channel, so that yellow counts."""
    colour: arrays.Floats
    """How far the channels differ, on the same scale."""
    strokes: arrays.Mask
    wash: arrays.Mask
    """Pale colouring-in, which is too faint for a stroke but too wide for ruling."""
    backdrop: arrays.Mask
    noise: float
    """The darkness that the grain of the paper and the photo reaches."""
    on_dark: bool
    """The ground is dark, so all of this was measured on a negative."""


def find_ink(sheet: Image.Image) -> Ink:
    small = working_copy(sheet, SIDE, least=64)
    if on_dark := has_dark_ground(sheet):
        small = even_light(ImageOps.invert(small))
    depths = 1 - arrays.planes(small).astype(np.float32) / 255
    backdrop = _backdrop(depths)
    raw = np.where(backdrop, depths.min(), depths.max(axis=0))
    grain = min(raw.min() + 0.05, np.percentile(raw[::3, ::3], 30))
    (across, folds_across), (down, folds_down) = _ruling(raw), _ruling(raw.T)
    ruling = across + down.T
    darkness = np.maximum(raw - ruling - grain, 0)
    # A sliver of table or of the paper's own shadow is left along the edge.
    darkness[arrays.rim(darkness.shape, 5)] = 0
    smooth = (darkness + _along_lines(darkness)) / 2
    clear = ruling == 0
    marks = smooth[clear & (smooth > _FAINTEST)]
    pen = float(np.percentile(marks, 75)) if marks.size else 1.0
    # Evening out dark paper, or a dim photo, brings up its noise as well.
    noise = float(np.percentile(arrays.grow(smooth, 4)[::3, ::3], 35))
    faintest = min(max(_FAINTEST, 2.7 * noise), 0.22)
    firm = smooth > np.clip(0.5 * pen, faintest, max(faintest, 0.1))
    faint = smooth > np.clip(0.23 * pen, 0.4 * faintest, max(0.5 * faintest, 0.05))
    # A low threshold would fatten firm strokes, until letters ran together.
    core = (darkness + arrays.blur(darkness, 1)) / 2
    faint &= core > np.minimum(0.3 * arrays.grow(core, 2), 0.13)
    # What is left of a crease is a stroke only where one leads into it.
    off_folds = ~(folds_across | folds_down.T)
    faint &= off_folds | arrays.grow(firm & clear, 12) | (smooth > min(0.6 * pen, _DARKEST_RULING))
    # Mends a stroke where the ruling was taken out from under it.
    faint |= arrays.close(faint, 3) & ~clear & (raw > 0.6 * pen)
    wash = ~arrays.close(raw < grain + 0.04, 3)
    strokes = arrays.pieces_with(faint, firm)
    return Ink(darkness, np.ptp(depths, axis=0), strokes, wash, backdrop, noise, on_dark)


def firmed(sheet: Image.Image, ink: Ink, shape: arrays.Mask) -> Image.Image:
    """Darkens faint lines so that they show on a phone. Colouring-in keeps its strength."""
    coloured = arrays.grow(ink.wash | ink.backdrop, 5)
    lines = ink.darkness[ink.strokes & shape & ~coloured]
    if ink.on_dark or not lines.size:
        return sheet
    power = np.log(1 - _FIRM_PEN) / np.log(1 - np.percentile(lines, 90).clip(0.25, _FIRM_PEN))
    firm = sheet.point(lambda level: round(255 * min(1, level / 250) ** power))
    fade = Image.fromarray(coloured).convert("L").filter(ImageFilter.BoxBlur(4))
    return Image.composite(sheet, firm, fade.resize(sheet.size))


def _along_lines(darkness: arrays.Floats) -> arrays.Floats:
    """The mean along whichever short line through each point is darkest. Grain has no such line."""
    windows = sliding_window_view(np.pad(darkness, 2), (5, 5))
    diagonals = (windows[..., ::step].diagonal(0, 2, 3) for step in (1, -1))
    lines = (windows[..., 2], windows[..., 2, :], *diagonals)
    means: arrays.Floats = np.max([np.einsum("hwl->hw", line) for line in lines], axis=0) / 5
    return means


def _backdrop(depths: arrays.Floats) -> arrays.Mask:
    """Colour that runs along a side of the sheet: sky, grass, or a strip of the table."""
    backdrop = np.zeros(depths.shape[1:], bool)
    for turn in range(4):
        side = np.rot90(depths, turn, (1, 2))
        side = side[:, : side.shape[1] // 3]
        strip = np.median(side[:, 4:11], axis=1)
        coloured = strip.max(axis=0) > _FAINTEST
        if coloured.mean() > 0.5:
            colour = np.median(strip[:, coloured], axis=1)
            # Crayon is one colour at many strengths, so feet in another still stand out.
            strength = (np.einsum("c,chw->hw", colour, side) / (colour @ colour)).clip(0, 2.5)
            alike = np.abs(side - strength * colour[:, None, None]).max(axis=0) < 0.1
            band = arrays.shrink(arrays.close(alike & (strength > 0.25), 3), 2)
            band = arrays.pieces_with(band, np.arange(len(band))[:, None] == 6)
            np.rot90(backdrop, turn)[: len(band)] |= arrays.grow(band, 6) & alike
    return backdrop


def _ruling(darkness: arrays.Floats) -> tuple[arrays.Floats, arrays.Mask]:
    """The darkness that is due to lines which cross most of the sheet, and which may be folds."""
    height, width = darkness.shape
    fan = Fan.over(width, steepest=0.1, block=16, step=2)
    blocks = fan.blocks(darkness)
    blocks += arrays.close(-blocks, 4, (1,))  # Leaves only what is thin, so not the colouring-in.
    thick = arrays.grow(blocks, 1, (1,))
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
            nearby = sliding_window_view(arrays.padded(met, 3, 0), 7)
            level = np.minimum(np.sort(nearby)[:, 3], most) * 1.25
            for offset in range(-2, 3):
                rows = (fan.shifts[slope] + row + offset).clip(0, height - 1)
                own = np.minimum(level, thick[index, rows] * 1.25)
                ruling[index, rows] = np.maximum(ruling[index, rows], own)
                folds[index, rows] |= is_fold
    columns = np.minimum(np.arange(width) // fan.block, len(blocks) - 1)
    return ruling.T[:, columns], folds.T[:, columns]
