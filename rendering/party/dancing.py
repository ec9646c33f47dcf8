"""Sets the monsters of a card or a poster moving on the spot."""

from collections.abc import Callable
from math import sin, tau

from PIL import Image

from rendering.common.encoding import animation
from rendering.party.canvas import Canvas
from rendering.party.puppets import Pose, Puppet
from rendering.picture import Picture

_SHRINK = 2 / 3
"""Still twice a small phone's width, and under half the pixels to encode."""
_FRAMES, _FRAME_MS = 8, 110


def wiggle(canvas: Canvas, alt: str) -> Picture:
    """A card's hello: the monster stands for a moment, and then rocks from side to side."""
    durations = [1200, *[_FRAME_MS] * (2 * _FRAMES - 1)]
    return animation(_frames(canvas, hop=0), durations, "monster", alt)


def dance(canvas: Canvas, alt: str) -> Picture:
    """The poster's dance, in which neighbours lean opposite ways."""
    return animation(_frames(canvas, hop=16), [_FRAME_MS] * _FRAMES, "poster", alt)


def _frames(canvas: Canvas, hop: float) -> Callable[[int], Image.Image]:
    size = round(canvas.image.width * _SHRINK), round(canvas.image.height * _SHRINK)
    floor = canvas.image.resize(size, Image.Resampling.HAMMING)
    dancers = [
        (Puppet(sticker), Pose(complex(area.centre[0], area.bottom) * _SHRINK, _SHRINK))
        for sticker, area in canvas.cast
    ]

    def frame(number: int) -> Image.Image:
        image, t = floor.copy(), number / _FRAMES
        for i, (puppet, pose) in enumerate(dancers):
            lean = 0.12 * sin(tau * t) * (-1) ** i
            puppet.draw(
                image, pose.bent(hop * abs(sin(tau * t)), 1 + 0.05 * sin(2 * tau * t), lean)
            )
        return image

    return frame
