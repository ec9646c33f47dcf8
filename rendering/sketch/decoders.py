"""Decodes a picture file near the size that is needed, a few rows at a time where it can."""

from dataclasses import dataclass
from functools import cache
from io import BytesIO
from typing import Any

from PIL import Image

MAX_PIXELS = 64_000_000
_LOADERS = ("Jpeg", "Png", "Nsgif", "Webp", "Tiff", "Heif")
"""libvips's own for the kinds of file that we take. Its Heif reads AVIF, but not HEIC."""


class NotAPicture(Exception):
    """No decoder knows this kind of file."""


@dataclass(frozen=True)
class Decoded:
    image: Image.Image
    """Upright; L, RGB, RGBA or CMYK; and less than twice as large as was asked."""
    size: tuple[int, int]
    """Of the upright original."""
    profile: bytes | None


def decode(data: bytes, side: int) -> Decoded:
    """Gives the first frame, whose longer side is at least `side` if the original's is."""
    image, size = _load(data, side)
    profile = _field(image, "icc-profile-data")
    is_cmyk, has_alpha = image.interpretation == "cmyk", image.hasalpha()
    if is_cmyk:
        image = image[:4]
    elif has_alpha or image.format != "uchar":
        image = image.colourspace("srgb")[: 4 if has_alpha else 3]
    if (factor := max(image.width, image.height) // side) > 1:
        # Without the weighting, the colour of clear pixels would bleed into the strokes.
        weighted = image.premultiply() if image.hasalpha() else image
        small = weighted.shrink(factor, factor, ceil=True)
        image = small.unpremultiply().rint().cast("uchar") if image.hasalpha() else small
    upright = image.copy_memory().autorot()
    mode = "CMYK" if is_cmyk else {1: "L", 3: "RGB", 4: "RGBA"}[upright.bands]
    pixels = Image.frombytes(mode, (upright.width, upright.height), upright.write_to_memory())
    is_sideways = _field(image, "orientation") in (5, 6, 7, 8)
    return Decoded(pixels, (size[1], size[0]) if is_sideways else size, profile)


def _load(data: bytes, side: int) -> tuple[Any, tuple[int, int]]:
    """Returns a libvips image that is yet to be decoded, and the size of the original."""
    import pillow_heif  # Late, like libvips.

    vips = _vips()
    if pillow_heif.is_supported(data) and b"avif" not in data[:64]:
        return _from_heic(pillow_heif.open_heif(BytesIO(data)))
    options = {"access": "sequential", "fail_on": "error"}
    try:
        image = vips.Image.new_from_buffer(data, "", **options)
    except vips.Error as error:
        if "not in a known format" not in error.detail:
            raise
        return _from_bmp(data)
    size, limit = (image.width, image.height), MAX_PIXELS
    if (loader := image.get("vips-loader")) == "jpegload_buffer":
        # It is decoded at reduced size, though a progressive one still buffers every pixel.
        limit *= 2 if _field(image, "jpeg-multiscan") else 4
        shrink = next((n for n in (8, 4, 2) if max(size) // n >= side and min(size) >= n), 1)
        image = vips.Image.new_from_buffer(data, "", shrink=shrink, **options)
    elif loader == "webpload_buffer" and max(size) > 2 * side:
        image = vips.Image.new_from_buffer(data, "", scale=side / max(size), **options)
    _check_pixels(size, limit)
    return image, size


def _from_heic(file: Any) -> tuple[Any, tuple[int, int]]:
    """Lends libvips the upright pixels from libheif, without a copy."""
    vips = _vips()
    _check_pixels(file.size)
    is_deep = file.mode.endswith(";16")  # Colour is cut to 8 bits for us, but grey is not.
    bands = len(file.mode.removesuffix(";16"))
    depth, grey = ("ushort", "grey16") if is_deep else ("uchar", "b-w")
    image = vips.Image.new_from_memory(file.data, *file.size, bands, depth)
    image = image.copy(interpretation=grey if bands < 3 else "srgb")
    if profile := file.info.get("icc_profile"):
        image.set_type(vips.GValue.blob_type, "icc-profile-data", profile)
    return image, file.size


def _from_bmp(data: bytes) -> tuple[Any, tuple[int, int]]:
    try:
        file = Image.open(BytesIO(data), formats=["BMP"])
    except OSError:
        raise NotAPicture from None
    _check_pixels(file.size)
    return _vips().Image.new_from_array(file.convert("RGBA"), interpretation="srgb"), file.size


def _field(image: Any, name: str) -> Any:
    return image.get(name) if image.get_typeof(name) else None


def _check_pixels(size: tuple[int, int], limit: int = MAX_PIXELS) -> None:
    if size[0] * size[1] > limit:
        raise Image.DecompressionBombError(size)


@cache
def _vips() -> Any:
    """Loads libvips late, so that the bot's own process never pays for it, nor forks with it."""
    import pyvips

    pyvips.cache_set_max(0)
    pyvips.operation_block_set("VipsForeignLoad", True)
    for loader in _LOADERS:
        pyvips.operation_block_set(f"VipsForeignLoad{loader}Buffer", False)
    return pyvips
