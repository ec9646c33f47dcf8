"""Evens out the light on a sheet, so that its paper is white and its colours are kept."""

import numpy as np
from PIL import Image, ImageFilter

from rendering.sketch.arrays import (
    Floats,
    Mask,
    blur,
    close,
    from_planes,
    grow,
    label,
    planes,
    resized,
    rim,
)
from rendering.sketch.files import working_copy

_SIDE = 360
_STROKE_REACH = 6
"""Marks up to twice this wide are taken for strokes; wider ones are shadow or paint."""
_PAINT_TINT = 0.13
_DEEPEST_SHADOW = 0.3
_WHITE = 0.97


def even_light(sheet: Image.Image, unseen: Image.Image | None) -> Image.Image:
    """`unseen` masks the parts of the sheet that are out of the photo, which are left white."""
    small = working_copy(sheet, _SIDE, least=16)
    levels = planes(small)
    if _is_light_on_dark(levels.max(axis=0)):
        sheet, levels = _swap_light_and_dark(sheet), planes(_swap_light_and_dark(small))
    paper = flat_ground(levels.astype(np.float32))
    # A dark ground is a table or a border, and says nothing of the paper.
    if paper is None or paper.max() < 0.6 * np.median(levels.max(axis=0)):
        smooth = planes(from_planes(levels).filter(ImageFilter.BoxBlur(0.5)))
        edge = rim(levels.shape[1:], 3)
        if unseen:
            edge |= grow(np.asarray(unseen.resize(small.size)) > 0, 3)
        paper = _under_paint(close(smooth, _STROKE_REACH).astype(np.float32) + 1, edge)
    lit = from_planes(paper.clip(8)).resize(sheet.size, Image.Resampling.BILINEAR)
    even = np.multiply(np.asarray(sheet), 255 / _WHITE, dtype=np.float32)
    even /= np.asarray(lit)
    result = Image.fromarray(even.clip(0, 255, out=even).astype(np.uint8))
    if unseen:
        result.paste("white", mask=unseen)
    return result


def _is_light_on_dark(brightness: Floats) -> bool:
    """Chalk, or a drawing app in dark mode. A dim photo has nothing far brighter than its paper."""
    low, middle, high = np.percentile(brightness, (0.1, 50, 99.9))
    # An app's bars may be darker still than its canvas.
    darker = max(30, (high - middle) / 4)
    # A black monster that fills a white sheet still leaves it a margin.
    margin = np.median(brightness[rim(brightness.shape, max(1, min(brightness.shape) // 12))])
    return bool(
        middle < 90 and high - middle > 60 and middle - low < darker and margin < middle + 40
    )


def _swap_light_and_dark(image: Image.Image) -> Image.Image:
    """Keeps each hue, so that white on black becomes black on white and red stays red."""
    levels = planes(image).astype(np.int16)
    return from_planes(levels + (255 - levels.max(axis=0) - levels.min(axis=0)))


def flat_ground(levels: Floats) -> Floats | None:
    """The one colour round a picture made on a screen, where anything that differs is drawn."""
    border = levels[:, rim(levels.shape[1:], 3)]
    ground: Floats = np.median(border, axis=1, keepdims=True)
    flat = np.mean(np.abs(border - ground).max(axis=0) <= 2) > 0.85
    return ground[:, :, None] if flat else None


def _under_paint(surface: Floats, edge: Mask) -> Floats:
    """Replaces coloured-in areas with the paper around them. A shadow has the paper's tint."""
    logs = np.log(surface)
    brightness = surface.max(axis=0)
    tint = logs - logs.mean(axis=0)
    off = np.abs(tint - _paper_tint(tint, logs.min(axis=0))).max(axis=0)
    lit = brightness / np.percentile(brightness[::4, ::4], 90)
    paint = _drawn((off > _PAINT_TINT) | (lit < _DEEPEST_SHADOW)) | _grey_paint(lit, edge)
    if not paint.any():
        return surface
    paint = grow(paint, 3)
    return np.where(paint, _spread(surface, ~paint), surface)


def _grey_paint(lit: Floats, edge: Mask) -> Mask:
    """Dark patches with a sharp edge and paper all round. A shadow comes in from outside."""
    paint = np.zeros(lit.shape, bool)
    # The darker level finds black paint that a shadow falls across.
    for level in (0.68, 0.48):
        labels = label(lit < level)
        area = np.bincount(labels.ravel())
        core = np.bincount(labels[lit < 0.8 * level], minlength=len(area))
        kept = (core > 0.85 * area) & (area > 0.02 * lit.size)
        kept[labels[edge]] = kept[0] = False
        paint |= kept.take(labels)
    return paint


def _paper_tint(tint: Floats, whiteness: Floats) -> Floats:
    """A plane fitted to the paper's tint, which drifts between lamp and window."""
    height, width = whiteness.shape
    down, across = np.mgrid[0:height, 0:width].astype(np.float32) / _SIDE
    terms = np.stack([np.ones_like(down), down, across])
    known, samples = terms[:, ::8, ::8].reshape(3, -1), tint[:, ::8, ::8].reshape(3, -1)
    # The monster may cover the middle, but seldom the margins.
    margin = rim(whiteness.shape, min(height, width) // 6)[::8, ::8].ravel()
    model = np.zeros((3, 3))
    model[0] = np.median(samples[:, margin], axis=1)
    # If it covers most of those too, the paper is the whitest of what is left.
    white = whiteness[::8, ::8].ravel()
    whitest = np.median(samples[:, margin & (white >= np.percentile(white[margin], 70))], axis=1)
    if np.abs(whitest - model[0]).max() > _PAINT_TINT:
        model[0] = whitest
    for _ in range(2):
        error = np.abs(samples - model.T @ known).max(axis=0)
        near = error <= max(_PAINT_TINT / 2, np.percentile(error, 10))
        model = np.linalg.lstsq(known[:, near].T, samples[:, near].T)[0]
    return np.einsum("tc,thw->chw", model.astype(np.float32), terms)  # type: ignore[no-any-return]


def _drawn(patches: Mask) -> Mask:
    """Without the patches that come in from the edge: table, thumbs and coloured shadows."""
    labels = label(patches)
    area = np.bincount(labels.ravel())
    on_edge = np.bincount(labels[rim(labels.shape, 1)], minlength=len(area))
    kept = on_edge < 0.6 * np.sqrt(area)
    # A body that fills the sheet may run off it here and there.
    middle = labels[~rim(labels.shape, min(labels.shape) // 4)]
    central = np.bincount(middle, minlength=len(area)) > 0.85 * middle.size
    kept |= central & (on_edge < 0.8 * sum(labels.shape))
    kept[0] = False
    return kept.take(labels)


def _spread(values: Floats, known: Mask) -> Floats:
    """A smooth guess everywhere, led by the nearest known values."""
    height, width = known.shape
    weight = known[::6, ::6].astype(np.float32) + 1e-6
    layers = np.concatenate([values[:, ::6, ::6] * weight, weight[None]])
    total = np.zeros_like(layers)
    for reach, share in ((1, 1), (4, 0.1), (10, 0.01), (20, 0.001)):
        layers = blur(layers, reach)
        total += layers * share
    return np.stack([resized(plane / total[3], (width, height)) for plane in total[:3]])
