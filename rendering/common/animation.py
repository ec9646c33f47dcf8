"""Animated WebP, which Discord plays on every device."""

from collections.abc import Callable, Sequence
from io import BytesIO

from PIL import Image

MOST_BYTES = 1_000_000
_QUALITIES = (62, 30, 5)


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


def animated_webp(draw: Callable[[int], Image.Image], durations: Sequence[int]) -> bytes:
    """Encodes a loop, given each frame by its number and how many milliseconds it lasts."""
    for quality in _QUALITIES:
        file = BytesIO()
        # With no key frames, only the part of each frame that changed is encoded.
        _Frames(draw, len(durations)).save(
            file, "WEBP", save_all=True, duration=list(durations), quality=quality, method=0, kmax=0
        )
        if file.tell() <= MOST_BYTES:
            break
    return file.getvalue()
