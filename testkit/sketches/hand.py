"""Marks as a hand makes them: wobbling lines, crayon, handwriting, and whole monsters."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from rendering.sketch.arrays import Floats
from testkit.sketches.camera import clouds
from testkit.sketches.drawings import Size

# Each stroke is a run of points, as a digit across and a digit down. Lines of text stand on 6.
_LETTERS = {
    "A": "062046 1434", "B": "0600 003041321333443606", "E": "40000646 0333", "F": "400006 0333",
    "G": "413010020516364423", "K": "0006 400346", "L": "000646", "M": "0600244046",
    "N": "06004640", "O": "20110315263543311020", "R": "060030413303 1346",
    "S": "41200112344526 2605", "T": "0040 2026", "U": "000516364540", "Z": "00400646",
    "a": "33130516343336", "b": "0006 0423342606", "e": "053423130416 1636",
    "g": "3313041534 33382908", "i": "1316 1112", "l": "1016", "m": "0306 04132426 24334446",
    "n": "0306 04233436", "o": "130416263423 2313", "p": "0309 0423342606", "r": "0306 041333",
    "s": "3313043526 2606", "t": "111526 0333", "u": "03051635 3336", "y": "0326 3319",
    "1": "112026", "2": "01203142 420646", "3": "0120322344 442605",
}  # fmt: skip


@dataclass(frozen=True)
class Creature:
    """A monster's lines, in pixels on its page."""

    body: Floats
    limbs: list[Floats]
    face: list[Floats]

    @property
    def lines(self) -> list[Floats]:
        return [*np.array_split(self.body, 3), *self.limbs, *self.face]


def creature(rng: Generator, size: Size, share: float, stubby: bool = False) -> Creature:
    """A random monster that takes up about that share of the page's width and height.

    A stubby one is nearly all body, in the shape of the page.
    """
    radii = rng.uniform(0.55, 1, 2)
    spikes, boxiness = rng.choice([0, 0, 0.2]), rng.choice([2, 2, 3, 8])
    if stubby:
        radii, spikes, boxiness = np.divide(size, max(size)), 0, rng.choice([2, 3, 5, 8])
    body = _loop(rng, np.zeros(2), radii, spikes, boxiness)
    width = radii.min()
    eyes = rng.choice([1, 2, 2, 3])
    face = [
        _loop(rng, width * np.array((0.5 * (at - (eyes - 1) / 2), -0.35)), width * radius)
        for at in range(eyes)
        for radius in (0.17, 0.04)
    ]
    face.append(width * np.array([(x / 8, 0.25 + x % 2 / 5) for x in range(-4, 5)]))
    limbs = []
    for root in rng.choice(body, rng.integers(2, 7)):
        step = root / np.hypot(*root) * rng.uniform(0.05, 0.11) * (0.15 if stubby else 1)
        limb = root + np.cumsum(step + rng.normal(0, 0.2 * np.hypot(*step), (6, 2)), axis=0) - step
        limbs.append(np.vstack([root, limb]))
        for _ in range(rng.choice([0, 3])):
            limbs.append(np.array([limb[-1], limb[-1] + step + rng.normal(0, 0.05, 2)]))
    points = np.vstack([body, *limbs])
    low, span = points.min(axis=0), np.ptp(points, axis=0)
    scale = np.multiply(size, share) / span
    scale = np.minimum(scale, 1.35 * scale.min())
    room = np.multiply(size, 0.94) - span * scale
    origin = np.multiply(size, 0.03) + rng.uniform(0.1, 0.9, 2) * room - low * scale
    placed = [[origin + line * scale for line in lines] for lines in (limbs, face)]
    return Creature(origin + body * scale, *placed)


def traced(lines: list[Floats], size: Size, width: int, rng: Generator) -> Image.Image:
    """A mask of the lines, each pressed a little differently."""
    mask = Image.new("L", size)
    for line in lines:
        pressure = int(rng.integers(190, 256))
        ImageDraw.Draw(mask).line(line.ravel().tolist(), pressure, width, joint="curve")
    return mask


def sketched(lines: list[Floats], size: Size, width: int, rng: Generator) -> Image.Image:
    """A mask of the lines in short overlapping pencil strokes, whose pressure comes and goes."""
    strokes: list[Floats] = [
        line[start : start + int(rng.integers(7, 13))] + rng.normal(0, 1.5, 2)
        for line in lines
        for start in range(0, len(line) - 1, 6)
    ]
    return ImageChops.multiply(traced(strokes, size, width, rng), clouds(rng, size, (9, 9), 0.5, 1))


def crayoned(shape: Image.Image, rng: Generator) -> Image.Image:
    """A mask of the shape scribbled in, to and fro, with the paper's tooth showing through."""
    side = int(np.hypot(*shape.size))
    hatching = Image.new("L", (side, side), int(rng.integers(0, 170)))
    pitch = rng.uniform(5, 12)
    for row in np.arange(0, side, pitch):
        stroke = (0, row + rng.normal(0, 7), side, row + rng.normal(0, 7))
        ImageDraw.Draw(hatching).line(stroke, int(rng.integers(150, 256)), 9)
    left, top = (side - shape.width) // 2, (side - shape.height) // 2
    hatching = hatching.rotate(rng.uniform(0, 180))
    hatching = hatching.crop((left, top, left + shape.width, top + shape.height))
    tooth = clouds(rng, shape.size, (shape.width // 3, shape.height // 3), rng.uniform(0.3, 0.8), 1)
    soft = shape.filter(ImageFilter.BoxBlur(2))
    return ImageChops.multiply(ImageChops.multiply(soft, hatching), tooth)


def handwriting(text: str, height: float, rng: Generator, joined: bool = False) -> list[Floats]:
    """The strokes of some lines of text, from near the origin, with capitals of that height."""
    slant, tilt, stretch = rng.uniform(-0.05, 0.3), rng.normal(0, 0.06), rng.uniform(0.8, 1.15)
    strokes: list[Floats] = []
    for row, words in enumerate(text.split("\n")):
        across, last = 0.0, None
        for letter in words:
            if letter == " ":
                across, last = across + 3, None
                continue
            place, scale = np.array((across, row * 10 + rng.normal(0, 0.25))), rng.normal(1, 0.06)
            for run in _LETTERS[letter].split():
                points = np.array(list(run), float).reshape(-1, 2) * scale + place
                strokes.append(_rounded(points + rng.normal(0, 0.1, points.shape)))
                across = max(across, points[:, 0].max())
            if joined and last is not None:
                strokes.append(np.array([last, place + np.array((0.5, 4))]))
            across, last = across + rng.uniform(0.9, 1.8), strokes[-1][-1]
    shear = np.array([(stretch, tilt), (-slant, 1)])
    return [stroke @ shear * height / 6 for stroke in strokes]


def _rounded(points: Floats) -> Floats:
    """The line with its corners cut."""
    cuts = np.stack([0.8 * points[:-1] + 0.2 * points[1:], 0.2 * points[:-1] + 0.8 * points[1:]], 1)
    return np.vstack([points[0], *cuts, points[-1]])


def _loop(
    rng: Generator, middle: Floats, radii: Floats, spikes: float = 0, boxiness: float = 2
) -> Floats:
    turn = np.linspace(0, 2 * np.pi, 91) + rng.uniform(0, 6)
    ring = np.column_stack([np.cos(turn), np.sin(turn)])
    reach = 1.0 + spikes * (np.arange(91) % 6 == 0)
    for waves in (2, 3, 5):
        reach += 0.08 / boxiness * np.sin(waves * turn + rng.uniform(0, 6))
    loop: Floats = middle + ring * radii * (reach / np.linalg.norm(ring, boxiness, axis=1))[:, None]
    return loop
