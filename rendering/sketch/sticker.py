"""The drawing as it goes on cards: cut out like a sticker, or plainly cropped."""

from io import BytesIO

import numpy as np
from PIL import Image, ImageFilter

from rendering.sketch.arrays import Mask, from_planes, grow, planes
from rendering.sketch.figure import find_figure
from rendering.sketch.files import fitted, open_picture
from rendering.sketch.ink import Ink, find_ink

_SIDE = 640


def portrait(sheet: bytes, *, cut_out: bool) -> bytes:
    """A WebP. A cut-out is transparent around a white border; a plain crop is opaque."""
    image = open_picture(sheet).image
    ink = find_ink(image)
    figure = find_figure(ink)
    if figure is None:
        result = image.resize(fitted(image.size, _SIDE), Image.Resampling.LANCZOS)
    elif cut_out:
        result = _cut_out(image, ink, figure.body)
    else:
        result = _crop(image, _bounds(figure.body | figure.doubtful, 0.12))
    out = BytesIO()
    result.save(out, "WEBP", quality=90, method=2)
    return out.getvalue()


def _bounds(mask: Mask, margin: float) -> tuple[float, float, float, float]:
    """With a margin that is a share of the mask's span; all as shares of the sheet."""
    height, width = mask.shape
    rows, columns = np.nonzero(mask)
    extra = margin * (max(np.ptp(rows), np.ptp(columns)) + 1)
    return (
        max(0, (columns.min() - extra) / width),
        max(0, (rows.min() - extra) / height),
        min(1, (columns.max() + 1 + extra) / width),
        min(1, (rows.max() + 1 + extra) / height),
    )


def _crop(image: Image.Image, bounds: tuple[float, float, float, float]) -> Image.Image:
    left, top, right, bottom = (share * image.size[i % 2] for i, share in enumerate(bounds))
    size = fitted((right - left, bottom - top), _SIDE)
    return image.resize(size, Image.Resampling.BICUBIC, (left, top, right, bottom))


def _cut_out(image: Image.Image, ink: Ink, body: Mask) -> Image.Image:
    bounds = _bounds(body, 0.02)
    drawing = _crop(image, bounds)
    shape = _crop(Image.fromarray(body).convert("L"), bounds).resize(drawing.size)
    keep = _crop(Image.fromarray(grow(ink.strokes, 1)).convert("L"), bounds).resize(drawing.size)
    depth = (255 - planes(drawing).astype(np.float32)) * (np.asarray(keep) / 255)
    sticker = from_planes(255 - depth)
    sticker.putalpha(shape.filter(ImageFilter.GaussianBlur(6)).point(lambda v: min(255, v * 12)))
    return sticker
