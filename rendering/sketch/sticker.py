"""The drawing as it goes on cards: cut out like a sticker, or plainly cropped."""

from dataclasses import replace
from io import BytesIO

import numpy as np
from PIL import Image, ImageChops, ImageFilter, ImageOps

from rendering.sketch.arrays import Mask, between, blur, filled, from_planes, grow, planes
from rendering.sketch.figure import Figure, find_drawing
from rendering.sketch.files import fitted, open_picture
from rendering.sketch.ink import Ink, firmed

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
    ink, figure = find_drawing(image)
    if figure is None:
        return _webp(_crop(image, (0, 0, 1, 1), _SIDE))
    return (sticker if cut_out else cropped)(image, ink, figure)


def sticker(sheet: Image.Image, ink: Ink, figure: Figure) -> bytes:
    shape = figure.body | figure.trimmings
    # Within the figure, shading and details count that were too faint to be strokes.
    within = between(shape, 0) & between(shape, 1) & ~grow(figure.writing, 2)
    detail = within & (blur(ink.darkness, 1) > _FAINTEST_DETAIL)
    pen = float(np.percentile(ink.darkness[shape & ink.strokes], 80))
    drawn = shape & (ink.strokes | ink.wash) | detail
    return _webp(_cut_out(sheet, replace(ink, pen=max(pen, ink.pen / 2, 0.1)), shape, drawn))


def cropped(sheet: Image.Image, ink: Ink, figure: Figure) -> bytes:
    bounds = _bounds(
        figure.body | figure.trimmings | figure.others, 0.25 if figure.is_weak else 0.1
    )
    return _webp(firmed(_crop(sheet, bounds, _SIDE), ink))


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


def _cut_out(image: Image.Image, ink: Ink, figure: Mask, drawn: Mask) -> Image.Image:
    bounds = _bounds(figure, 0.01)
    drawing = firmed(_crop(image, bounds, _SIDE - 2 * _MARGIN), ink, most=4.5)

    def enlarged(mask: Mask) -> Image.Image:
        soft = Image.fromarray(mask).convert("L").filter(ImageFilter.BoxBlur(0.7))
        return _crop(soft, bounds, max(drawing.size)).resize(drawing.size)

    depth = (255 - planes(drawing)) * (np.asarray(enlarged(grow(drawn, 1)), np.float32) / 255)
    result = ImageOps.expand(from_planes(255 - depth), _MARGIN, "white")
    result.putalpha(_die_cut(ImageOps.expand(enlarged(figure), _MARGIN)))
    return result


def _die_cut(shape: Image.Image) -> Image.Image:
    """A smooth border round the shape, which also takes in whatever it nearly encloses."""
    room = ImageOps.expand(shape, _WIDEST_GAP)
    slanted = _surrounded(room.rotate(45, expand=True)).rotate(-45)
    inside = ImageChops.lighter(_surrounded(room), _middle(slanted, room.size))
    sealed = Image.fromarray(filled(np.asarray(_swollen(inside, _WIDEST_GAP / 2)) > 127))
    outside = _swollen(ImageOps.invert(sealed.convert("L")), _WIDEST_GAP / 2 - _BORDER)
    smooth = ImageOps.invert(outside).filter(ImageFilter.GaussianBlur(4))
    return ImageOps.crop(smooth.point(lambda level: 128 + (level - 128) * 7), _WIDEST_GAP)


def _surrounded(shape: Image.Image) -> Image.Image:
    """Whatever has some of the shape above, below and to each side of it."""
    mask = np.asarray(shape) > 127
    return Image.fromarray(between(mask, 0) & between(mask, 1)).convert("L")


def _middle(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    left, top = (image.width - size[0]) // 2, (image.height - size[1]) // 2
    return image.crop((left, top, left + size[0], top + size[1]))


def _swollen(shape: Image.Image, reach: float) -> Image.Image:
    """Grown by about that many pixels with round corners, as a blur's fringe is."""
    for _ in range(2):
        blurred = shape.filter(ImageFilter.GaussianBlur(reach / 3.4))
        shape = blurred.point(lambda level: 255 * (level > 10))
    return shape
