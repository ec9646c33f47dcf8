"""Decodes each kind of picture file near the size that is needed, in as little memory as it can."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from io import BytesIO

import numpy as np
from PIL import ExifTags, Image, ImageFile
from PIL.AvifImagePlugin import AvifImageFile
from PIL.BmpImagePlugin import BmpImageFile
from PIL.GifImagePlugin import GifImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.TiffImagePlugin import TiffImageFile
from PIL.WebPImagePlugin import WebPImageFile
from pillow_heif import open_heif

MAX_PIXELS = 64_000_000

_BAND = 64
_SMALL_WEBP = 4_000_000


@dataclass(frozen=True)
class Decoded:
    image: Image.Image
    """L, RGB, RGBA or CMYK, and less than twice as large as was asked."""
    size: tuple[int, int]
    """Of the original, before it is turned."""
    orientation: int
    """As EXIF numbers them."""
    profile: bytes | None


Decoder = Callable[[bytes, int], Decoded]
"""Takes a file and the longer side that is needed."""


def _pillow(kind: type[ImageFile.ImageFile], data: bytes, side: int) -> Decoded:
    with kind(BytesIO(data)) as file:
        size = file.size
        if isinstance(file, JpegImageFile):
            # It is decoded at reduced size, though a progressive one still buffers every pixel.
            _check_pixels(size, MAX_PIXELS * (2 if file.info.get("progressive") else 4))
            width, height = (max(1, length * side // max(size)) for length in size)
            file.draft(None, (width, height))
        else:
            _check_pixels(size)
        file.load()
        image = _reduced(lambda top, end: file.crop((0, top, file.width, end)), file.size, side)
        return Decoded(image, size, _orientation(file), file.info.get("icc_profile"))


def _heif(data: bytes, side: int) -> Decoded:
    """Straight from libheif's upright pixels, of which Pillow would make a larger copy."""
    file = open_heif(BytesIO(data), remove_stride=False)
    _check_pixels(file.size)
    pixels = memoryview(file.data)

    def rows(top: int, end: int) -> Image.Image:
        band = pixels[top * file.stride : end * file.stride]
        return Image.frombytes(
            file.mode, (file.size[0], end - top), band, "raw", file.mode, file.stride
        )

    return Decoded(_reduced(rows, file.size, side), file.size, 1, file.info.get("icc_profile"))


def _webp(data: bytes, side: int) -> Decoded:
    """Pillow holds four full-size copies of a WebP. libvips shrinks one as it decodes."""
    with WebPImageFile(BytesIO(data)) as file:
        size, orientation, profile = file.size, _orientation(file), file.info.get("icc_profile")
    if size[0] * size[1] <= _SMALL_WEBP:
        return _pillow(WebPImageFile, data, side)
    _check_pixels(size)
    # Imported late, so that only a process that meets a large WebP pays for libvips.
    import pyvips

    pyvips.cache_set_max(0)
    small = pyvips.Image.webpload_buffer(data, scale=min(1, side / max(size)), fail_on="error")
    return Decoded(Image.fromarray(small.numpy()), size, orientation, profile)


# The decoders are named here, not registered with Pillow, so that no other one is ever reached.
DECODERS: tuple[tuple[bytes, Decoder], ...] = (
    (rb"\xff\xd8\xff", partial(_pillow, JpegImageFile)),
    (rb"\x89PNG", partial(_pillow, PngImageFile)),
    (rb"GIF8[79]a", partial(_pillow, GifImageFile)),
    (rb"RIFF....WEBP", _webp),
    (rb"BM.{12}[\x0c-\x7c]\0\0\0", partial(_pillow, BmpImageFile)),
    (rb"II[*+]\0|MM\0[*+]", partial(_pillow, TiffImageFile)),
    (rb"....ftyp(....){0,8}avi[fs]", partial(_pillow, AvifImageFile)),
    (rb"....ftyp(hei[cxms]|hev[cxms]|mif[12]|msf1)", _heif),
)


def _check_pixels(size: tuple[int, int], limit: int = MAX_PIXELS) -> None:
    if size[0] * size[1] > limit:
        raise Image.DecompressionBombError(size)


def _orientation(file: Image.Image) -> int:
    try:
        return int(file.getexif().get(ExifTags.Base.Orientation, 1))
    except Exception:  # A damaged tag is no reason to refuse a good picture.
        return 1


def _reduced(
    rows: Callable[[int, int], Image.Image], size: tuple[int, int], side: int
) -> Image.Image:
    """A band of rows at a time, since converting a large picture whole would double its memory."""
    factor = max(size) // side
    if factor < 2:
        return _eight_bit(rows(0, size[1]))
    step = factor * _BAND
    bands = [
        _eight_bit(rows(top, min(top + step, size[1]))).reduce(factor)
        for top in range(0, size[1], step)
    ]
    image = Image.new(bands[0].mode, (bands[0].width, sum(band.height for band in bands)))
    for at, band in enumerate(bands):
        image.paste(band, (0, at * _BAND))
    return image


def _eight_bit(image: Image.Image) -> Image.Image:
    """As L, RGB, RGBA or CMYK. Pillow's own conversion clips deep greys instead of scaling them."""
    if image.mode.startswith(("I", "F")):
        white = 1 if image.mode == "F" else 65535
        # Only 32-bit modes can be scaled, whatever the byte order of the file.
        deep = image if image.mode == "F" else image.convert("I")
        grey = deep.point(lambda value: value * (255 / white) + 0.5).convert("L")
        if "transparency" not in image.info:
            return grey
        grey.info.clear()
        grey.putalpha(Image.fromarray(np.asarray(image) != image.info["transparency"]))
        return grey.convert("RGBA")
    if image.has_transparency_data:
        return image if image.mode == "RGBA" else image.convert("RGBA")
    if image.mode in ("L", "RGB", "CMYK"):
        return image
    return image.convert("L" if image.mode == "1" else "RGB")
