"""Reads a picture of Stuff, which may be a drawing or a photo of a real thing."""

from dataclasses import dataclass

from PIL import Image

from rendering.sketch.files import KEPT_SIDE, encode, fitted, open_picture
from rendering.sketch.page import read_page
from rendering.sketch.sticker import cropped, sticker
from rendering.sketch.subject import Subject, judge_subject


@dataclass(frozen=True)
class StuffReading:
    crop: bytes
    """Opaque: a drawing with a margin of paper (WebP), or all of what may be a photo (JPEG)."""
    cut_out: bytes | None = None
    """A WebP that is transparent around a white border. A photo has none."""
    doubtful: bool = False
    """The cut-out may be spoiled, so the crop should be shown first."""


def read_stuff(data: bytes) -> StuffReading:
    """Refuses only a file that cannot be opened, since anything at all may be Stuff."""
    photo = open_picture(data).image
    page = read_page(photo)
    subject = judge_subject(page)
    if page.figure is None or subject is Subject.REAL:
        return StuffReading(_whole(photo))
    cut_out = sticker(page.sheet, page.ink, page.figure)
    if subject is Subject.EITHER:
        return StuffReading(_whole(photo), cut_out, doubtful=True)
    # Stuff may be several things, which a cut-out would scatter or leave behind.
    doubtful = page.figure.doubtful or bool(page.figure.others.any())
    return StuffReading(cropped(page.sheet, page.figure), cut_out, doubtful)


def _whole(photo: Image.Image) -> bytes:
    return encode(photo.resize(fitted(photo.size, min(KEPT_SIDE, max(photo.size)))))
