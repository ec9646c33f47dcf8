"""Pictures as files that are small enough for a phone."""

from collections.abc import Callable, Sequence
from io import BytesIO
from typing import Any

from PIL import Image

from rendering.picture import Picture

_MOST_STILL_BYTES, _MOST_MOVING_BYTES = 600_000, 1_000_000


def still(image: Image.Image, name: str, alt: str, quality: int = 85) -> Picture:
    """A JPEG, because at our sizes PNG and WebP each take many times longer than the drawing."""
    qualities = (quality, quality - 12, 45, 25)
    return Picture(_within(_MOST_STILL_BYTES, image, qualities, format="JPEG"), f"{name}.jpg", alt)


def animation(
    draw: Callable[[int], Image.Image], durations: Sequence[int], name: str, alt: str
) -> Picture:
    """A WebP loop, given each frame by its number and how many milliseconds it lasts."""
    # With no key frames, only the part of each frame that changed is encoded.
    options = {"format": "WEBP", "save_all": True, "duration": durations, "method": 0, "kmax": 0}
    data = _within(_MOST_MOVING_BYTES, _Frames(draw, len(durations)), (62, 30, 5), **options)
    return Picture(data, f"{name}.webp", alt)


def _within(limit: int, image: Image.Image, qualities: Sequence[int], **options: Any) -> bytes:
    """At the first of the qualities that keeps to the limit, or else the last."""
    for quality in qualities:
        image.save(file := BytesIO(), quality=quality, **options)
        if file.tell() <= limit:
            break
    return file.getvalue()


class _Frames(Image.Image):
    """Draws each frame as the encoder seeks it, so that only one is in memory."""

    def __init__(self, draw: Callable[[int], Image.Image], count: int) -> None:
        super().__init__()
        self._draw, self.n_frames, self._at = draw, count, -1
        self.seek(0)

    def seek(self, frame: int) -> None:
        if frame != self._at:
            image, self._at = self._draw(frame), frame
            self.im, self._mode, self._size = image.im, image.mode, image.size

    def tell(self) -> int:
        return self._at
