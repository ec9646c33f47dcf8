"""Words and drawings that are each used once, and can be recognised wherever they end up.

A drawing is four stripes of pure colours, in an order of its own. That survives cropping,
turning, shrinking and JPEG, and none of the bot's artwork looks like it.
"""

import io
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import groupby, pairwise, product
from typing import NamedTuple

import numpy as np
import pypdfium2
from PIL import Image, ImageDraw, ImageSequence

from testkit.sketches.drawings import opened, saved

_IN_TEXT = re.compile(r"zq\d+x|(?<!\d)\d{19}(?!\d)")
"""A marked word, or a Discord id."""
_PAINTS = {"b": "blue", "g": "lime", "c": "cyan", "r": "red", "m": "magenta", "y": "yellow"}
"""In the order of their red, green and blue as the bits of a number, from 1."""
_STRIPES = [
    "".join(order)
    for order in product(_PAINTS, repeat=4)
    if all(a != b for a, b in pairwise(order)) and order < order[::-1]
]
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF")
_THINNEST_STRIPE, _LINES_APART = 3, 5
"""In pixels."""


class Origin(NamedTuple):
    owner: int
    table: int | None
    """The one game that it belongs to. A monster, or a name, may go to many."""


class Marks:
    """Hands out marks, and remembers where each came from and which must be gone."""

    def __init__(self) -> None:
        self.origins: dict[str, Origin] = {}
        self.erased: dict[str, str] = {}
        """How each was erased."""
        self._stripes = iter(_STRIPES)

    def word(self, origin: Origin) -> str:
        self.origins[word := f"zq{len(self.origins)}x"] = origin
        return word

    def drawing(self, origin: Origin) -> bytes:
        """A PNG. Once the orders of stripes run out, it has none."""
        page = Image.new("RGB", (160, 226), "white")
        if stripes := next(self._stripes, ""):
            self.origins[mark := f"drawing {stripes}"] = origin
            paint(page, mark, (25, 40, 135, 160))
        ImageDraw.Draw(page).rectangle((23, 38, 137, 162), outline="black", width=3)
        return saved(page)

    def of(self, owner: int) -> list[str]:
        return [mark for mark, origin in self.origins.items() if origin.owner == owner]


def paint(page: Image.Image, drawing: str, box: tuple[int, int, int, int]) -> None:
    left, top, right, bottom = box
    edges = pairwise(range(top, bottom + 1, (bottom - top) // 4))
    for colour, (upper, lower) in zip(drawing[-4:], edges, strict=True):
        page.paste(_PAINTS[colour], (left, upper, right, lower))


def kind(mark: str) -> str:
    return "an id" if mark.isdecimal() else "a word" if mark.startswith("zq") else "a drawing"


def in_text(text: str) -> set[str]:
    return set(_IN_TEXT.findall(text.lower()))


@lru_cache(4096)
def in_file(data: bytes) -> frozenset[str]:
    """The marks in a picture or any frame of it, a PDF, or text."""
    if data.startswith(_PICTURES):
        with suppress(OSError):  # Some uploads are cut off on purpose.
            frames = ImageSequence.Iterator(opened(data))
            return frozenset(mark for frame in frames for mark in _drawings_in(frame))
    if data.startswith(b"%PDF"):
        found: set[str] = set()
        for page in pypdfium2.PdfDocument(io.BytesIO(data)):
            found |= in_text(page.get_textpage().get_text_range())
            for part in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
                found.update(_drawings_in(part.get_bitmap().to_pil()))
        return frozenset(found)
    return frozenset(in_text(data.decode("latin-1")))


def _drawings_in(picture: Image.Image) -> Iterator[str]:
    whole = np.asarray(picture.convert("RGBA"))
    for pixels in (whole[::_LINES_APART], whole[:, ::_LINES_APART].swapaxes(0, 1)):
        red, green, blue = (pixels[..., channel] for channel in range(3))
        is_pure = np.logical_and.reduce([(c < 50) | (c > 205) for c in (red, green, blue)])
        paints = (4 * (red > 127) + 2 * (green > 127) + (blue > 127)) % 7 * is_pure
        for line in paints[np.count_nonzero(paints, axis=1) >= 4 * _THINNEST_STRIPE]:
            yield from _stripes_along(line.tolist())


def _stripes_along(paints: list[int]) -> Iterator[str]:
    """Runs that are too thin for a stripe are the blur between two."""
    runs = [(paint, len([*run])) for paint, run in groupby(paints)]
    wide = [paint for paint, length in runs if length >= (_THINNEST_STRIPE if paint else 12)]
    for order in "".join(f" {''.join(_PAINTS)}"[paint] for paint, _ in groupby(wide)).split():
        if len(order) == 4:
            yield f"drawing {min(order, order[::-1])}"
