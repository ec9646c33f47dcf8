"""Reads a sketch from end to end."""

from dataclasses import dataclass
from io import BytesIO

import numpy as np
from PIL import Image

from engine.language import _
from rendering.sketch.arrays import planes
from rendering.sketch.files import Unreadable, encode, open_picture
from rendering.sketch.page import read_page
from rendering.sketch.squares import NUMBERS, touched
from rendering.sketch.subject import Subject, judge_subject

_WIDEST_SHADING = 160


@dataclass(frozen=True)
class Reading:
    photo: bytes
    """Our own upright copy of the whole picture, without metadata."""
    sheet: bytes
    """The paper alone, straightened and evenly lit."""
    squares: tuple[int, ...]
    """Those that the figure touches, limbs included."""
    unsure: tuple[int, ...]
    """Close calls, whether or not they are among the squares."""
    width: int
    """Of the upright original, as is the height."""
    height: int
    doubtful: bool = False
    """A cut-out may be spoiled, so the crop should be shown first."""


def read_sketch(data: bytes, *, whole: bool = False) -> Reading:
    """With `whole`, the picture is the sheet, and no paper is looked for in it."""
    photo = open_picture(data)
    page = read_page(photo.image, whole=whole)
    sheet = page.sheet
    if page.figure:
        squares, unsure = touched(page.figure)
    elif _is_plain(page.paper):
        why = _(
            "I see no drawing: that looks like a blank page. If your monster is on it, go "
            "over it with a darker pen or move closer, and send it again."
        )
        raise Unreadable(why)
    else:
        # No strokes, yet no blank page either: the player can say which squares count.
        sheet, squares, unsure = page.paper, tuple(NUMBERS), tuple(NUMBERS)
    # Anything cuts out well from a dark ground, whether or not it is drawn.
    is_photo = not page.ink.on_dark and judge_subject(page) is Subject.REAL
    doubtful = not page.figure or page.figure.doubtful or is_photo
    return Reading(encode(photo.image), encode(sheet), squares, unsure, *photo.size, doubtful)


def _is_plain(paper: Image.Image) -> bool:
    """Whether light and shadow alone could account for it."""
    low, high = np.percentile(planes(paper)[:, ::4, ::4], (5, 95), axis=(1, 2))
    return bool((high - low).max() < _WIDEST_SHADING)


def is_portrait(sheet: bytes) -> bool:
    """From the header of a sheet that we wrote. Nothing is decoded."""
    with Image.open(BytesIO(sheet)) as image:
        return image.height > image.width
