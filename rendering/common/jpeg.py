"""JPEG, because at our sizes PNG and WebP each take many times longer than the drawing."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image

MOST_BYTES = 600_000


def jpeg(image: Image.Image, qualities: Sequence[int]) -> bytes:
    """At the first of the qualities that keeps it small, or else the last."""
    for quality in qualities:
        image.save(file := BytesIO(), "JPEG", quality=quality)
        if file.tell() <= MOST_BYTES:
            break
    return file.getvalue()
