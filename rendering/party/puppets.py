"""Moves a flat cut-out of any shape, with no skeleton: it hops, squashes, stretches and leans."""

from cmath import rect
from collections.abc import Callable
from math import ceil, cos, floor, pi, sin, tau
from typing import NamedTuple

from PIL import Image

from engine.party.model.monster import Monster
from rendering.common.painting import lay, premultiplied
from rendering.party.generated.limbs import moving


class Pose(NamedTuple):
    """Where a puppet is and how it is bent. A point is x + yj, with y downwards."""

    at: complex
    """The ground under its middle."""
    scale: float = 1
    lift: float = 0
    """Its height above the ground, before scaling."""
    stretch: float = 1
    """Over 1 it is tall and thin, and under 1 squashed."""
    lean: float = 0
    """Clockwise about its middle, in radians."""

    def towards(self, other: "Pose", share: float) -> "Pose":
        bends = (a + (b - a) * share for a, b in zip(self[1:], other[1:], strict=True))
        return Pose(self.at + (other.at - self.at) * share, *bends)

    def bent(self, lift: float = 0, stretch: float = 1, lean: float = 0) -> "Pose":
        return Pose(self.at, self.scale, self.lift + lift, self.stretch * stretch, self.lean + lean)

    def moved(self, by: complex) -> "Pose":
        return self._replace(at=self.at + by)


def arc(share: float) -> float:
    """Rises from 0 to 1 and falls back, as `share` goes from 0 to 1."""
    return 4 * share * (1 - share)


Gait = Callable[[float], tuple[float, float, float]]
"""The lift, stretch and lean of a puppet heading right, some share of the way along."""
GAITS: dict[str, Gait] = {
    "legs": lambda t: (22 * abs(sin(3 * pi * t)), 1, 0.17 * sin(3 * pi * t) + 0.1 * arc(t)),
    "wings": lambda t: (95 * arc(t), 1 + 0.16 * sin(3 * tau * t), 0.25 * arc(t)),
    "balloons": lambda t: (85 * arc(t), 1, 0.2 * sin(tau * t)),
    "rockets": lambda t: (45 * arc(t), 1 + 0.2 * arc(t), 1.1 * arc(t)),
    "fins": lambda t: (40 * arc(t) + 24 * sin(2 * tau * t), 1, 0.5 * arc(t) * cos(2 * tau * t)),
    "wheels": lambda t: (0, 1, tau * (t % 1)),
    "springs": lambda t: (110 * abs(sin(tau * t)), 1 - 0.25 * arc(t) * cos(2 * tau * t), 0),
    "drills": lambda t: (0, 1 - 0.55 * min(1, 2 * arc(t)), 0.08 * sin(4 * tau * t)),
    "tentacles": lambda t: (0, 1 - 0.32 * abs(sin(tau * t)), 0),
    "shuffle": lambda t: (0, 1, 0.06 * sin(3 * tau * t)),
}


def gait_of(monster: Monster) -> Gait:
    """That of the way of moving that it has most dice in."""
    ways = moving(monster)
    return GAITS[max(ways, key=ways.__getitem__, default="shuffle")]


def walk(start: Pose, end: Pose, share: float, gait: Gait) -> Pose:
    if share >= 1 or start == end:
        return end
    lift, stretch, lean = gait(share)
    heading = 1 if end.at.real >= start.at.real else -1
    return start.towards(end, share).bent(lift, stretch, heading * lean)


class Puppet:
    """A sticker that can be drawn in any pose."""

    def __init__(self, sticker: Image.Image) -> None:
        self.width, self.height = sticker.size
        self._sizes = [premultiplied(sticker)]
        self._doubled: dict[int, Image.Image] = {}
        self._last: tuple[tuple[float, ...], Image.Image] | None = None

    def draw(self, frame: Image.Image, pose: Pose) -> None:
        across, down = pose.scale / pose.stretch, pose.scale * pose.stretch
        if not self._last or self._last[0] != (across, down, pose.lean):
            self._last = (across, down, pose.lean), self._bent(across, down, pose.lean)
        image = self._last[1]
        middle = pose.at - 1j * (pose.lift * pose.scale + self.height * down / 2)
        corner = round(middle.real - image.width / 2), round(middle.imag - image.height / 2)
        lay(frame, image, corner)

    def _bent(self, across: float, down: float, lean: float) -> Image.Image:
        width, height = max(1.0, self.width * across), max(1.0, self.height * down)
        halvings = min(2, floor(0.6 / max(across, down, 0.01)))
        while len(self._sizes) <= halvings:
            self._sizes.append(self._sizes[-1].reduce(2))
        source = self._sizes[halvings]
        if abs(lean) < 0.01:
            return source.resize((ceil(width), ceil(height)), Image.Resampling.BILINEAR)
        if halvings not in self._doubled:
            twice = source.width * 2, source.height * 2
            self._doubled[halvings] = source.resize(twice, Image.Resampling.BILINEAR)
        # The nearest pixel of a doubled copy is as smooth as interpolating, and ten times faster.
        source = self._doubled[halvings]
        turn = rect(1, lean)
        c, s = turn.real, turn.imag
        size = ceil(width * abs(c) + height * abs(s)), ceil(width * abs(s) + height * abs(c))
        x, y = source.width / width, source.height / height
        back = complex(*size) / 2 / turn
        matrix = (
            *(c * x, s * x, source.width / 2 - back.real * x),
            *(-s * y, c * y, source.height / 2 - back.imag * y),
        )
        return source.transform(size, Image.Transform.AFFINE, matrix)
