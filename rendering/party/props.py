"""Small drawings that every party uses: dust, stars, crumbs, a cake stand and the like."""

from collections.abc import Callable
from random import Random

from PIL import Image

from rendering.common.painting import paint
from rendering.common.shapes import Shape, bounds, curve, flat, oval, placed, polar, star
from rendering.party.cache import remembered
from rendering.party.palette import BERRY, CORAL, CREAM, GOLD, INK, ORANGE, PINK, SKY, WHITE, mix


def _cloud(puffs: list[tuple[complex, float]], fill: str) -> list[Shape]:
    """Outlined as one: every outline goes under every fill."""
    discs = [oval(middle, radius) for middle, radius in puffs]
    return [*(Shape(disc, fill, width=8) for disc in discs), *(flat(disc, fill) for disc in discs)]


def _ring(across: float, down: float, puffs: int) -> list[complex]:
    points = (polar(1, i / puffs, 0) for i in range(puffs))
    return [complex(p.real * across, p.imag * down) for p in points]


def _dust() -> list[Shape]:
    puffs = [(at, 46.0 + 7 * (i % 3)) for i, at in enumerate(_ring(135, 50, 11))]
    swirls = [curve(at, at + 30 - 34j, at + 58 + 2j, at + 30 + 14j) for at in (-110, 40 + 30j)]
    return [
        *_cloud([*puffs, (-50, 70), (50, 70)], CREAM),
        *(Shape(swirl, width=5) for swirl in swirls),
        *(Shape(star(at, 26, 12, 5), GOLD) for at in (-150 - 110j, 5 - 30j, 160 - 100j)),
    ]


def _thought() -> list[Shape]:
    puffs = [(at, 36.0) for at in _ring(76, 72, 12)]
    return _cloud([*puffs, (0, 80), (-104 - 88j, 12)], WHITE)


def _crumbs() -> list[Shape]:
    rng = Random(3)
    spots = (at * rng.uniform(0.55, 1) for at in _ring(130, 90, 11))
    return [Shape(oval(at, rng.uniform(7, 13)), rng.choice((ORANGE, GOLD, CREAM))) for at in spots]


def _hearts() -> list[Shape]:
    half = curve(-8j, 14 - 34j, 42 - 14j, 22 + 14j, 30j)
    heart = [Shape([*half, *(-p.conjugate() for p in half[::-1])], PINK)]
    return [*placed(heart, 0, 1.3 - 0.3j), *placed(heart, 70 - 50j, 0.9 + 0.2j)]


def _cake_stand() -> list[Shape]:
    stem = [12, 9 + 24j, 20 + 39j]
    other = [-point.conjugate() for point in stem]
    shapes = [
        Shape(oval(40j, 46, 9), WHITE),
        flat([*stem, *other[::-1]], WHITE),
        Shape(stem),
        Shape(other),
    ]
    shapes += [Shape(oval(x + (11 - x * x / 1400) * 1j, 13, 10), CORAL) for x in range(-96, 97, 24)]
    return placed([*shapes, Shape(oval(0, 112, 12), WHITE)], 0, 1.48)


_PROPS: dict[str, Callable[[], list[Shape]]] = {
    "dust": _dust,
    "thought": _thought,
    "crumbs": _crumbs,
    "hearts": _hearts,
    "cake stand": _cake_stand,
    "smoke": lambda: [
        Shape(curve(x + 96j, x - 22 + 68j, x + 22 + 40j, x - 6 + 8j), None, "#8d8494", 9)
        for x in (20, 52, 84)
    ],
    "bonk": lambda: [Shape(star(0, 74, 40, 9), GOLD, width=5), flat(star(0, 40, 22, 9), BERRY)],
    "dizzy": lambda: [Shape(star(at, 24, 11, 5), GOLD, width=5) for at in (-62, -22j, 62 + 4j)],
    "plate": lambda: [
        Shape(oval(0, 142, 34), WHITE, INK, 4),
        Shape(oval(-2j, 104, 21), mix(SKY, WHITE, 0.8), SKY),
    ],
}


@remembered
def prop(name: str, scale: float = 1) -> Image.Image:
    shapes = _PROPS[name]()
    return paint(shapes, bounds([point for shape in shapes for point in shape.points], 6), scale)
