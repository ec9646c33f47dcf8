"""Opens whatever a player sends as an upright sRGB picture, and writes our own clean copies."""

import re
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO

import numpy as np
from PIL import Image, ImageCms, ImageFilter

from engine.errors import Refused
from engine.language import N_, _
from engine.words import sentences
from rendering.sketch.decoders import MAX_PIXELS, Decoded, NotAPicture, decode

MAX_BYTES = 25 * 1024 * 1024
PHOTO_SIDE = 1600
KEPT_SIDE = 800

_SMALLER = N_("Take a screenshot of it and send that, or use your camera's ordinary photo size.")
_DARK_BACKDROP = (32, 32, 36)

_VIDEO = (
    rb"....(ftyp(?!M4A|crx|hei|hev|mif|msf|avi)|moov|mdat|wide)"
    rb"|\x1aE\xdf\xa3|RIFF....AVI |FLV\x01|\0\0\x01\xba"
)


class Unreadable(Refused):
    """The file gives no drawing; the message names the cause and says what to send instead."""


@dataclass(frozen=True)
class Opened:
    image: Image.Image
    """Upright RGB with no metadata, no larger than was asked."""
    size: tuple[int, int]
    """Of the upright original."""


def open_picture(data: bytes, side: int = PHOTO_SIDE) -> Opened:
    """The picture, or an animation's first frame, as a viewer would show it."""
    if not data:
        raise Unreadable(_("That file is empty. Try sending the picture again."))
    if len(data) > MAX_BYTES:
        _refuse_other_media(data)
        check_bytes(len(data))
    try:
        return _as_shown(decode(data, side), side)
    except NotAPicture:
        _refuse_other_media(data)
        why = _(
            "That file is not a picture that I can open, or it is cut off. Send a photo "
            "or a screenshot (JPEG, PNG, WebP, GIF, HEIC, AVIF, BMP or TIFF)."
        )
        raise Unreadable(why) from None
    except (Image.DecompressionBombError, MemoryError) as error:
        raise _too_many_pixels() from error
    except Exception as error:  # Decoders raise errors of every kind on damaged files.
        why = _(
            "That picture is cut off or damaged, so I can't open it. Send it again, or "
            "send a screenshot of it."
        )
        raise Unreadable(why) from error


def check_bytes(size: int) -> None:
    if size > MAX_BYTES:
        why = _("That file is too big: my limit is {limit} MB.", limit=MAX_BYTES >> 20)
        raise Unreadable(sentences(why, _(_SMALLER)))


def encode(image: Image.Image) -> bytes:
    """A JPEG with full-size colour, which thin coloured strokes need."""
    out = BytesIO()
    image.save(out, "JPEG", quality=90, subsampling=0)
    return out.getvalue()


def rotate(picture: bytes) -> bytes:
    """The picture after a quarter turn clockwise."""
    return encode(open_picture(picture).image.transpose(Image.Transpose.ROTATE_270))


def fitted(size: tuple[float, float], side: float, least: int = 1) -> tuple[int, int]:
    """The same shape with its longer side as given, and taller than wide only if it was."""
    width, height = (max(least, round(length * side / max(size))) for length in size)
    return (max(1, height - 1) if size[1] > size[0] and width == height else width), height


def working_copy(image: Image.Image, side: int, least: int = 1) -> Image.Image:
    """At a known size for measuring, quickly rather than beautifully."""
    reduced = image.reduce(max(1, max(image.size) // side))
    return reduced.resize(fitted(image.size, side, least), Image.Resampling.HAMMING)


def _refuse_other_media(data: bytes) -> None:
    if b"%PDF-" in data[:1024]:
        raise Unreadable(_("That's a PDF, not a picture. Send a screenshot of the page instead."))
    if re.match(_VIDEO, data, re.DOTALL):
        why = _("That's a video. Send a still photo, or pause it and take a screenshot.")
        raise Unreadable(why)


def _too_many_pixels() -> Unreadable:
    limit = MAX_PIXELS // 1_000_000
    why = _("That picture is too large: my limit is {limit} megapixels.", limit=limit)
    return Unreadable(sentences(why, _(_SMALLER)))


def _as_shown(decoded: Decoded, side: int) -> Opened:
    size = fitted(decoded.size, min(side, max(decoded.size)))
    image = decoded.image.resize(size, Image.Resampling.HAMMING)
    image = _flatten(_in_srgb(image, decoded.profile))
    image.info.clear()
    return Opened(image, decoded.size)


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        # Viewers also ignore a profile that is damaged or does not fit the picture.
        with suppress(ImageCms.PyCMSError, OSError, TypeError, ValueError):
            source = ImageCms.ImageCmsProfile(BytesIO(profile))
            if not ImageCms.getProfileDescription(source).startswith("sRGB"):
                srgb = ImageCms.createProfile("sRGB")
                return ImageCms.profileToProfile(image, source, srgb, outputMode=mode) or image
    return image if image.mode == mode else image.convert(mode)


def _flatten(image: Image.Image) -> Image.Image:
    """On white, or on a dark ground when the drawing's outline would vanish into white."""
    if image.mode != "RGBA":
        return image
    alpha = image.getchannel("A")
    opacity = np.asarray(alpha)
    rim = opacity - np.asarray(alpha.filter(ImageFilter.BoxBlur(1)), np.int16) > 16
    pale = rim.any() and np.mean(np.asarray(image)[rim][:, :3].min(axis=1) > 215) > 0.6
    flat = Image.new("RGB", image.size, _DARK_BACKDROP if pale else "white")
    flat.paste(image, mask=alpha)
    return flat
