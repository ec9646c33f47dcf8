"""JPEG, because at our sizes PNG and WebP each take many times longer than the drawing."""

import os
from collections.abc import Sequence
from io import BytesIO
from typing import BinaryIO

from PIL import Image

MOST_BYTES = 600_000


def jpeg(image: Image.Image, qualities: Sequence[int]) -> bytes:
    """At the first of the qualities that keeps it small, or else the last."""
    for quality in qualities:
        with _in_memory() as file:
            image.save(file, "JPEG", quality=quality)
            file.seek(0)
            data = file.read()
        if len(data) <= MOST_BYTES:
            break
    return data


def _in_memory() -> BinaryIO:
    """Pillow lets other threads run while it encodes only if the file has a descriptor."""
    if hasattr(os, "memfd_create"):
        return os.fdopen(os.memfd_create("picture"), "w+b", buffering=0)
    return BytesIO()
