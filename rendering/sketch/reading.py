"""Reads a sketch from end to end."""

from dataclasses import dataclass

from PIL import Image

from rendering.sketch.arrays import Floats
from rendering.sketch.figure import find_figure
from rendering.sketch.files import Unreadable, encode, fitted, open_picture
from rendering.sketch.ink import find_ink
from rendering.sketch.light import even_light
from rendering.sketch.paper import SHEET_SIDE, find_paper, straighten
from rendering.sketch.squares import touched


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


def read_sketch(data: bytes, *, whole: bool = False) -> Reading:
    """With `whole`, the picture is the sheet, and no paper is looked for in it."""
    photo = open_picture(data)
    sheet = _sheet(photo.image, None if whole else find_paper(photo.image))
    figure = find_figure(find_ink(sheet))
    if figure is None:
        raise Unreadable(
            "That looks like a blank page. If your monster is on it, "
            "go over it with a darker pen or move closer, and send it again."
        )
    return Reading(encode(photo.image), encode(sheet), *touched(figure), *photo.size)


def _sheet(photo: Image.Image, corners: Floats | None) -> Image.Image:
    if corners is None:
        size = fitted(photo.size, min(SHEET_SIDE, max(photo.size)))
        return even_light(photo.resize(size, Image.Resampling.HAMMING))
    paper, unseen = straighten(photo, corners)
    sheet = even_light(paper)
    sheet.paste("white", mask=unseen)
    return sheet


def is_portrait(sheet: bytes) -> bool:
    width, height = open_picture(sheet).size
    return height > width
