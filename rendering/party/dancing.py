"""Sets the monsters of a card or a poster moving on the spot."""

from math import pi, sin, tau

from PIL import Image

from rendering.common.animation import animated_webp
from rendering.party.canvas import Canvas
from rendering.party.puppets import Pose, Puppet

_SHRINK = 2 / 3
"""Still twice a small phone's width, and under half the pixels to encode."""
_FRAMES, _FRAME_MS = 8, 110


def wiggle(canvas: Canvas) -> bytes:
    """A card's hello: the monster stands for a moment, and then rocks from side to side."""
    return _loop(canvas, [1200, *[_FRAME_MS] * (2 * _FRAMES - 1)], hop=0, sway=0.11)


def dance(canvas: Canvas) -> bytes:
    """The poster's dance, in which neighbours lean opposite ways."""
    return _loop(canvas, [_FRAME_MS] * _FRAMES, hop=16, sway=0.13)


def _loop(canvas: Canvas, durations: list[int], hop: float, sway: float) -> bytes:
    size = round(canvas.image.width * _SHRINK), round(canvas.image.height * _SHRINK)
    floor = canvas.image.resize(size, Image.Resampling.HAMMING)
    dancers = [
        (Puppet(sticker), Pose(complex(area.left + area.width / 2, area.bottom) * _SHRINK, _SHRINK))
        for sticker, area in canvas.dancers or ()
    ]

    def frame(number: int) -> Image.Image:
        image, t = floor.copy(), number / _FRAMES
        for i, (puppet, pose) in enumerate(dancers):
            bounce = abs(sin(2 * pi * t))
            lean = sway * sin(tau * t) * (-1) ** i
            puppet.draw(image, pose.bent(hop * bounce, 1 + 0.05 * sin(2 * tau * t), lean))
        return image

    return animated_webp(frame, durations)
