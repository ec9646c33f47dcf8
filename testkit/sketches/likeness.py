"""Judges a cut-out against the monster that was truly drawn."""

from io import BytesIO

import numpy as np
from PIL import Image

from rendering.sketch.arrays import Mask, close, filled, grow

_SIDE = 96


def judge_cut_out(sticker: bytes, figure: Image.Image, drawing: Image.Image) -> str:
    """Whether it is "good", "passable" or "ruined", by its outline and by the ink that it keeps.

    Each outline is stretched over its own bounds, so a missing half or an added word lowers the
    overlap sharply, and a photo's perspective does not.
    """
    image = Image.open(BytesIO(sticker)).convert("RGBA")
    alpha = image.getchannel("A").point(lambda level: 255 * (level > 127))
    got, bounds = _stretched(alpha), figure.getbbox()
    bordered = np.pad(filled(close(_stretched(figure), 3)), 2)
    wanted = _stretched(Image.fromarray(grow(bordered, 2)).convert("L"))
    overlap = (got & wanted).sum() / (got | wanted).sum()
    flat = Image.composite(image, Image.new("RGBA", image.size, "white"), alpha)
    kept = _ink(flat) / _ink(drawing.crop(bounds))
    # A face is little ink, so where the ink lies counts as well as how much there is.
    shown = _inked(flat.crop(_within_border(alpha)))
    placed = grow(shown, 5)[_inked(drawing.crop(bounds))].mean()
    if overlap < 0.6 or kept < 0.35 or placed < 0.75:
        return "ruined"
    return "good" if overlap > 0.8 and kept > 0.55 and placed > 0.93 else "passable"


def _within_border(alpha: Image.Image) -> tuple[int, int, int, int]:
    left, top, right, bottom = alpha.getbbox() or (0, 0, *alpha.size)
    inset = min(14, (right - left) // 3, (bottom - top) // 3)
    return left + inset, top + inset, right - inset, bottom - inset


def _inked(image: Image.Image) -> Mask:
    dark = Image.fromarray(np.asarray(image.convert("RGB")).min(axis=2) < 225).convert("L")
    return np.asarray(dark.resize((_SIDE, _SIDE), Image.Resampling.BOX)) > 20


def _stretched(mask: Image.Image) -> Mask:
    small = mask.crop(mask.getbbox()).resize((_SIDE, _SIDE), Image.Resampling.BOX)
    return np.asarray(small) > 20


def _ink(image: Image.Image) -> float:
    return float(255 - np.asarray(image.convert("RGB")).min(axis=2).mean())
