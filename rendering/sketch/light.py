"""Evens out the light on a sheet, so that its paper is white and its colours are kept.

Light is measured only on bare paper, and guessed under all that is coloured in. A shadow is told
from shading because it has the paper's tint and comes in from the edge of the sheet.
"""

import numpy as np
from PIL import Image

from rendering.sketch.arrays import (
    Floats,
    Mask,
    blur,
    close,
    from_planes,
    grow,
    label,
    planes,
    rim,
    surrounded,
)
from rendering.sketch.files import working_copy

_SIDE = 360
_STROKE_REACH = 5
"""Marks up to twice this wide are taken for strokes; wider ones are shadow or paint."""
_PAINT_TINT = 0.07
"""In log brightness, as are the next three."""
_DEEPEST_SHADOW = 1.3
_PALEST_SHADING = 0.04
_SHARP_EDGE = 0.03
_EDGE = 18
_BROAD = 100
"""A shadow covers this many points of the edge. A figure that only touches it does not."""
_WHITE = 0.97


def even_light(sheet: Image.Image, unseen: Image.Image | None = None) -> Image.Image:
    """`unseen` masks the parts of the sheet that are out of the photo, which are left white."""
    small = working_copy(sheet, _SIDE, least=16)
    levels = planes(small).astype(np.float32)
    paper = flat_ground(levels)
    if has_dark_ground(small):
        brightest = np.percentile(levels, 99.9, axis=(1, 2), keepdims=True)
        paper = brightest.clip(0.7 * brightest.max())
    # A dark border says nothing of the paper.
    elif paper is None or paper.max() < 0.6 * np.median(levels.max(axis=0)):
        edge = rim(levels.shape[1:], _EDGE)
        if unseen:
            edge |= grow(np.asarray(unseen.resize(small.size)) > 0, _EDGE)
        paper = _bare_paper(levels, edge)
    lit = from_planes(paper.clip(8)).resize(sheet.size, Image.Resampling.BILINEAR)
    even = np.multiply(np.asarray(sheet), 255 / _WHITE, dtype=np.float32)
    even /= np.asarray(lit)
    result = Image.fromarray(even.clip(0, 255, out=even).astype(np.uint8))
    if unseen:
        result.paste("white", mask=unseen)
    return result


def has_dark_ground(sheet: Image.Image) -> bool:
    """Whether it is chalk, an app in dark mode, or a shape cut out and laid on a dark table."""
    brightness = planes(working_copy(sheet, _SIDE, least=16)).max(axis=0)
    low, middle, high = np.percentile(brightness, (0.1, 50, 99.9))
    margin = np.median(brightness[rim(brightness.shape, min(brightness.shape) // 12)])
    # A dim photo has nothing far brighter than its paper, and its ink is darker still.
    is_darkest = middle - low < max(30, (high - middle) / 4)
    return bool(middle < 90 and high - middle > 60 and is_darkest and margin < middle + 40)


def flat_ground(levels: Floats) -> Floats | None:
    """The one colour round a picture made on a screen, where anything that differs is drawn."""
    border = levels[:, rim(levels.shape[1:], 3)]
    ground: Floats = np.median(border, axis=1, keepdims=True)
    flat = np.mean(np.abs(border - ground).max(axis=0) <= 2) > 0.85
    return ground[:, :, None] if flat else None


def _bare_paper(levels: Floats, edge: Mask) -> Floats:
    """The sheet as it would look with nothing drawn on it."""
    # Smoothing quietens the grain, but alone it would leave a line along a hard shadow's edge.
    surface = np.minimum(close(blur(levels, 1), _STROKE_REACH), close(levels, _STROKE_REACH)) + 1
    logs = np.log(surface[:, ::2, ::2] + 6)
    shade = _even_paper(logs) - logs
    paint = _find_paint(shade, edge[::2, ::2])
    paint = grow(paint.repeat(2, 0).repeat(2, 1)[: edge.shape[0], : edge.shape[1]], 2)
    if paint.mean() > 0.85:
        return np.percentile(surface, 98, axis=(1, 2), keepdims=True)
    # The closing rides on the peaks of a photo's grain, which would leave its paper grey.
    grain = 0.99 * float(np.median((surface[1] / (levels[1] + 1))[~paint]))
    paper: Floats = np.maximum(_spread(surface, ~paint) * paint, surface)
    return paper / min(max(grain, 1), 1.1)


def _even_paper(logs: Floats) -> Floats:
    """A plane fitted to the paper, whose light and tint drift between lamp and window."""
    down, across = np.indices(logs.shape[1:], np.float32) / _SIDE
    terms = np.stack([np.ones_like(down), down, across])
    known, samples = terms[:, ::4, ::4].reshape(3, -1), logs[:, ::4, ::4].reshape(3, -1)
    # The monster may cover the middle, but the whitest of the margin is paper.
    margin = samples[:, rim(down.shape, min(down.shape) // 6)[::4, ::4].ravel()]
    white = margin.min(axis=0)
    model = np.zeros((3, 3))
    model[0] = np.median(margin[:, white >= np.percentile(white, 70)], axis=1)
    for _ in range(3):
        shade = model.T @ known - samples
        error = np.ptp(shade, axis=0) + shade.mean(axis=0).clip(0) / 3
        near = error <= max(_PAINT_TINT, np.percentile(error, 10))
        model = np.linalg.lstsq(known[:, near].T, samples[:, near].T)[0]
    return np.einsum("tc,thw->chw", model.astype(np.float32), terms)  # type: ignore[no-any-return]


def _find_paint(shade: Floats, edge: Mask) -> Mask:
    """What is coloured or shaded in, from how much darker than even paper each channel is."""
    grey, depth = shade.mean(axis=0), shade.max(axis=0)
    # A deep shadow is lit by the room, and so takes on some colour.
    paint: Mask = np.abs(shade - grey).max(axis=0) > _PAINT_TINT + 0.25 * np.abs(grey)
    paint |= grey > _DEEPEST_SHADOW
    smooth = np.abs(depth - blur(depth, 2)) < _SHARP_EDGE
    # Paint is walled in by sharp edges; shading is an island that is darker than all round it.
    paint |= ~grow(_pieces_by(smooth, edge, count=_BROAD), 3)
    patches = depth - blur(depth, 10) > _SHARP_EDGE
    for level in (0, 0.03, 0.06, 0.1, 0.15, 0.22, 0.3):
        island = (depth > level) & ~_pieces_by(depth > level, edge, count=_BROAD)
        shaded = grow(island & patches & (depth > 1.4 * level + _PALEST_SHADING), 3)
        paint |= _pieces_by(island, surrounded(shaded), share=0.5)
    return paint


def _pieces_by(mask: Mask, marked: Mask, *, count: int = 0, share: float = 0) -> Mask:
    """The pieces of the mask of which more than that much is marked."""
    labels = label(mask)
    area = np.bincount(labels.ravel())
    kept = np.bincount(labels[marked], minlength=len(area)) > count + share * area
    return mask & kept.take(labels)


def _spread(values: Floats, known: Mask) -> Floats:
    """A smooth guess everywhere, led by the nearest known values."""
    weight = known[::6, ::6].astype(np.float32) + 1e-6
    layers = np.concatenate([values[:, ::6, ::6] * weight, weight[None]])
    total = np.zeros_like(layers)
    for reach, share in ((1, 1), (4, 0.1), (10, 0.01), (20, 0.001)):
        layers = blur(layers, reach)
        total += layers * share
    guess = from_planes(total[:3] / total[3]).resize(known.shape[::-1], Image.Resampling.BILINEAR)
    return planes(guess).astype(np.float32)
