"""The drawing as it goes on cards: cut out like a sticker, or plainly cropped."""

from io import BytesIO

import numpy as np
from PIL import Image, ImageFilter, ImageOps

from rendering.sketch.arrays import Mask, blur, filled, grow, surrounded
from rendering.sketch.figure import Figure, find_figure
from rendering.sketch.files import fitted, open_picture
from rendering.sketch.ink import Ink, find_ink, firmed

_SIDE = 640
_BORDER = 14
_MARGIN = 2 * _BORDER
_FAINTEST_DETAIL = 0.045
_WIDEST_GAP = 44
"""An outline left open by this much still holds its paper."""

_Bounds = tuple[float, float, float, float]


def portrait(sheet: bytes, *, cut_out: bool) -> bytes:
    """A WebP. A cut-out is transparent around a white border; a plain crop is opaque."""
    image = open_picture(sheet).image
    ink = find_ink(image)
    if (figure := find_figure(ink)) is None:
        return _webp(_crop(image, (0, 0, 1, 1), _SIDE))
    return sticker(image, ink, figure) if cut_out else cropped(image, figure)


def sticker(sheet: Image.Image, ink: Ink, figure: Figure) -> bytes:
    shape = figure.body | figure.trimmings | figure.company
    bounds = _bounds(shape, 0.01)
    drawing = _crop(firmed(sheet, ink, shape), bounds, _SIDE - 2 * _MARGIN)

    def enlarged(mask: Mask) -> Image.Image:
        soft = Image.fromarray(mask).convert("L").filter(ImageFilter.BoxBlur(0.7))
        return ImageOps.expand(_crop(soft, bounds, _SIDE).resize(drawing.size), _MARGIN)

    if ink.on_dark:
        # Pale lines need some of their ground round them.
        drawn = grow(shape, 2)
    else:
        # Within the figure, shading and details count that were too faint to be strokes.
        within = surrounded(shape) & ~grow(figure.writing, 2)
        detail = within & (ink.wash | (blur(ink.darkness, 1) > _FAINTEST_DETAIL))
        drawn = grow(shape & (ink.strokes | ink.backdrop) | detail, 1)
    result = ImageOps.expand(drawing, _MARGIN, "white")
    result.paste("white", mask=ImageOps.invert(enlarged(drawn)))
    result.putalpha(_die_cut(enlarged(shape)))
    return _webp(result)


def cropped(sheet: Image.Image, figure: Figure) -> bytes:
    drawn = figure.body | figure.trimmings | figure.company | figure.others
    return _webp(_crop(sheet, _bounds(drawn, 0.5 if figure.doubtful else 0.1), _SIDE))


def _webp(image: Image.Image) -> bytes:
    out = BytesIO()
    image.save(out, "WEBP", quality=90, method=2)
    return out.getvalue()


def _bounds(mask: Mask, margin: float) -> _Bounds:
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


def _crop(image: Image.Image, bounds: _Bounds, side: int) -> Image.Image:
    left, top, right, bottom = (share * image.size[i % 2] for i, share in enumerate(bounds))
    size = fitted((right - left, bottom - top), side)
    return image.resize(size, Image.Resampling.BICUBIC, (left, top, right, bottom))


def _die_cut(shape: Image.Image) -> Image.Image:
    """A smooth border round the shape, which also takes in whatever it nearly encloses."""
    room = ImageOps.expand(shape, _WIDEST_GAP)
    inside = Image.fromarray(surrounded(np.asarray(room) > 127)).convert("L")
    sealed = Image.fromarray(filled(np.asarray(_swollen(inside, _WIDEST_GAP / 2)) > 127))
    outside = _swollen(ImageOps.invert(sealed.convert("L")), _WIDEST_GAP / 2 - _BORDER)
    smooth = ImageOps.invert(outside).filter(ImageFilter.GaussianBlur(4))
    return ImageOps.crop(smooth.point(lambda level: 128 + (level - 128) * 7), _WIDEST_GAP)


def _swollen(shape: Image.Image, reach: float) -> Image.Image:
    """Grown by about that many pixels with round corners, as a blur's fringe is."""
    for _ in range(2):
        blurred = shape.filter(ImageFilter.GaussianBlur(reach / 3.4))
        shape = blurred.point(lambda level: 255 * (level > 10))
    return shape
