"""Reads a sketch from end to end."""

from dataclasses import dataclass

from rendering.sketch.figure import find_figure
from rendering.sketch.files import Unreadable, encode, open_picture
from rendering.sketch.ink import find_ink
from rendering.sketch.light import even_light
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
    sheet = even_light(photo.image)
    figure = find_figure(find_ink(sheet))
    if figure is None:
        raise Unreadable(
            "That looks like a blank page. If your monster is on it, "
            "go over it with a darker pen or move closer, and send it again."
        )
    return Reading(encode(photo.image), encode(sheet), *touched(figure), *photo.size)


def is_portrait(sheet: bytes) -> bool:
    width, height = open_picture(sheet).size
    return height > width
