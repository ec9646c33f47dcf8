"""Reads a picture of Stuff, which may be a drawing or a photo of a real thing."""

from dataclasses import dataclass

from rendering.sketch.files import KEPT_SIDE, encode, fitted, open_picture
from rendering.sketch.page import read_page
from rendering.sketch.sticker import cropped, sticker


@dataclass(frozen=True)
class StuffReading:
    crop: bytes
    """Opaque: a drawing with a margin of paper (WebP), or the whole of a photo (JPEG)."""
    cut_out: bytes | None = None
    """A WebP that is transparent around a white border. A photo has none."""
    doubtful: bool = False
    """The cut-out may be spoiled, so the crop should be shown first."""

    @property
    def is_photo(self) -> bool:
        """Of a real thing, or anything else with no drawing to be found in it."""
        return self.cut_out is None

    @property
    def best(self) -> bytes:
        """The picture to lead with."""
        return self.crop if self.cut_out is None or self.doubtful else self.cut_out


def read_stuff(data: bytes) -> StuffReading:
    """Refuses only a file that cannot be opened, since anything at all may be Stuff."""
    photo = open_picture(data).image
    page = read_page(photo)
    if page.figure is None or not page.is_drawing:
        return StuffReading(
            encode(photo.resize(fitted(photo.size, min(KEPT_SIDE, max(photo.size)))))
        )
    figure = page.figure
    return StuffReading(
        crop=cropped(page.sheet, page.ink, figure),
        cut_out=sticker(page.sheet, page.ink, figure),
        doubtful=page.doubtful or bool(figure.others.any()),
    )
