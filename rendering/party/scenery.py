"""The places that the party moves through, one a turn, and the room of its poster."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from math import sin
from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw

from rendering.common.areas import Area, Size
from rendering.common.painting import paint
from rendering.common.shapes import Shape, curve, flat, oblong, oval, star, tube
from rendering.party.canvas import WIDTH, Canvas
from rendering.party.palette import (
    CORAL,
    CRAYONS,
    CREAM,
    DUSK,
    FLOOR,
    GOLD,
    LILAC,
    LIME,
    NIGHT,
    ORANGE,
    PINK,
    SKY,
    TEAL,
    WHITE,
    mix,
)

_SKIRTING = 116
_SPAN, _SKY = 720, 170
"""The units that a skyline is drawn in: its width, and its height down to the ground."""
_DAY = mix(SKY, WHITE, 0.55)


def _hills(colour: str, height: float, waves: float, shift: float = 0) -> Shape:
    xs = range(0, _SPAN + 1, 12)
    ridge = [complex(x, _SKY - height * (0.65 + 0.35 * sin(x / 115 * waves + shift))) for x in xs]
    return flat([*ridge, complex(_SPAN, _SKY), _SKY * 1j], colour)


def _clouds() -> Iterator[Shape]:
    for at in (110 + 44j, 380 + 30j):
        yield from (flat(oval(at + by, 34, 17), WHITE) for by in (-28, -12j, 30))


def _bunting() -> Iterator[Shape]:
    def string(x: float) -> complex:
        along = x % 240 / 240
        return complex(x, 1 + 44 * along * (1 - along))

    for i, x in enumerate(range(4, _SPAN, 40)):
        a, b = string(x), string(x + 32)
        yield flat([a, b, (a + b) / 2 + (b - a) * 0.85j], CRAYONS[i % len(CRAYONS)])
    yield Shape([string(x) for x in range(0, _SPAN + 1, 8)], None, CREAM, 2)


def _stripes(colour: str) -> Iterator[Shape]:
    return (flat(oblong(x, complex(x + 30, _SKY)), colour) for x in range(15, _SPAN, 60))


def _parlour() -> Iterator[Shape]:
    yield from _stripes(mix(PINK, WHITE, 0.55))
    for x in (130, 520):
        yield Shape(oblong(x + 56j, x + 84 + 136j), _DAY, WHITE, 8)
        yield Shape([x + 42 + 56j, x + 42 + 136j], None, WHITE, 5)
    yield flat(oblong(156j, _SPAN + _SKY * 1j), WHITE)
    yield from _bunting()


def _garden() -> Iterator[Shape]:
    yield from _clouds()
    yield flat(oval(630 + 48j, 30), GOLD)
    yield _hills(mix(LIME, TEAL, 0.45), 80, 1)
    for x in range(6, _SPAN, 30):
        yield flat([x + 170j, x + 128j, x + 10 + 116j, x + 20 + 128j, x + 20 + 170j], WHITE)


def _beach() -> Iterator[Shape]:
    yield flat(oval(250 + 104j, 48), GOLD)
    yield flat(oblong(104j, _SPAN + _SKY * 1j), TEAL)
    yield _hills(WHITE, 16, 9)
    yield flat([470 + 100j, 500 + 44j, 500 + 100j], WHITE)
    yield flat([458 + 104j, 528 + 104j, 514 + 120j, 472 + 120j], CORAL)
    yield flat(tube(curve(40 + 170j, 40 + 90j, 66 + 44j), 9, 6), mix(ORANGE, NIGHT, 0.35))
    for tip in (-62 + 14j, -40 - 30j, 30 - 36j, 66 + 6j):
        yield flat(tube(curve(66 + 44j, 66 + 26j + tip / 2, 66 + 44j + tip), 10, 2), LIME)


def _moon() -> Iterator[Shape]:
    rng = Random(1)
    for x in range(14, _SPAN, 34):
        yield flat(star(complex(x, rng.uniform(8, 130)), rng.uniform(4, 9), 2, 4), CREAM)
    yield flat(oval(580 + 62j, 38), CORAL)
    yield Shape(curve(544 + 62j, 480 + 96j, 580 + 74j, 680 + 30j, 612 + 44j), None, GOLD, 6)
    yield _hills(mix(LILAC, WHITE, 0.25), 40, 3)


def _snow() -> Iterator[Shape]:
    for x, high in ((90, 26j), (330, 50j), (590, 14j)):
        peak = [x - 190 + 170j, x + high, x + 190 + 170j]
        yield flat(peak, mix(SKY, LILAC, 0.5))
        yield Shape(oval(x + high, 70, 44), WHITE, None, within=peak)
    for x in (30, 215, 250, 450, 690):
        for y in (100j, 124j):
            yield flat([x + y, x + 24 + y + 46j, x - 24 + y + 46j], mix(TEAL, NIGHT, 0.35))


def _castle() -> Iterator[Shape]:
    stone = mix(LILAC, NIGHT, 0.3)
    yield flat(oval(360 + 46j, 28), CREAM)
    yield flat(oblong(112j, _SPAN + _SKY * 1j), stone)
    yield from (flat(oblong(x + 94j, x + 26 + 114j), stone) for x in range(10, _SPAN, 48))
    for x in (90, 560):
        yield flat(oblong(x + 54j, x + 70 + 114j), stone)
        yield flat([x - 12 + 56j, x + 35 + 4j, x + 82 + 56j], CORAL)
        yield flat(oval(x + 35 + 88j, 10, 16), GOLD)


def _wall() -> Iterator[Shape]:
    yield from _stripes(DUSK)
    yield from _bunting()


class Setting(NamedTuple):
    """A place: what stands on its horizon, and its colours."""

    skyline: Callable[[], Iterator[Shape]]
    sky: str
    ground: str


SETTINGS = (
    Setting(_parlour, mix(PINK, WHITE, 0.7), mix(FLOOR, CREAM, 0.25)),
    Setting(_garden, _DAY, mix(LIME, WHITE, 0.3)),
    Setting(_moon, mix(NIGHT, SKY, 0.16), mix(LILAC, WHITE, 0.55)),
    Setting(_beach, mix(ORANGE, WHITE, 0.6), mix(GOLD, CREAM, 0.6)),
    Setting(_snow, _DAY, mix(SKY, WHITE, 0.82)),
    Setting(_castle, mix(PINK, ORANGE, 0.45), mix(TEAL, CREAM, 0.6)),
)
HALL = Setting(_wall, NIGHT, SETTINGS[0].ground)


def setting_of(turn: int) -> Setting:
    return SETTINGS[(turn - 1) % len(SETTINGS)]


def landscape(setting: Setting, size: Size, horizon: int) -> Image.Image:
    """A new picture of a setting, with confetti on the ground below `horizon`."""
    image, skyline = Image.new("RGB", size, setting.ground), _skyline(setting, size[0])
    image.paste(setting.sky, (0, 0, size[0], horizon))
    image.paste(skyline, (0, max(0, horizon - skyline.height)))
    image.paste(setting.ground, (0, horizon, size[0], max(horizon, skyline.height)))
    pen, rng, unit = ImageDraw.Draw(image), Random(0), size[0] / _SPAN
    for i, y in enumerate(range(horizon + 20, size[1], round(12 * unit))):
        at, colour = complex(rng.uniform(0, size[0]), y), CRAYONS[i % len(CRAYONS)]
        half = 6 * unit * 1j ** rng.uniform(0, 2)
        ends = [(p.real, p.imag) for p in (at - half, at + half)]
        pen.line(ends, mix(colour, setting.ground, 0.35), round(5 * unit))
    return image


def room(setting: Setting, floor: int, horizon: int, caption: str) -> Canvas:
    """A new picture of a setting, down to `floor`, over a dark band with a caption."""
    band = Area(0, floor, WIDTH, floor + _SKIRTING)
    canvas = Canvas(landscape(setting, (WIDTH, band.bottom), horizon))
    canvas.image.paste(NIGHT, band)
    canvas.write(band.inset(30, 8), caption, 52, GOLD, lines=2, ours=True)
    return canvas


@lru_cache(maxsize=14)
def _skyline(setting: Setting, width: int) -> Image.Image:
    corner = complex(_SPAN, _SKY)
    shapes = [flat(oblong(0, corner), setting.sky), *setting.skyline()]
    painted = paint(shapes, (0, corner), width / _SPAN).convert("RGBA").convert("RGB")
    return painted.quantize(method=Image.Quantize.MAXCOVERAGE)  # In a quarter of the memory.
