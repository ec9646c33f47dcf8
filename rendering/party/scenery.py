"""The room that the party is held in."""

from collections.abc import Iterator
from random import Random

from PIL import Image

from rendering.common.painting import paint, paint_to_fit
from rendering.common.shapes import Shape, flat, oblong, oval, placed, star
from rendering.party.cache import remembered
from rendering.party.canvas import WIDTH
from rendering.party.palette import CRAYONS, CREAM, DUSK, FLOOR, GOLD, NIGHT, PAPER, WHITE, mix

_STRIP = 240


@remembered
def room(height: int, wall: int, skirting: int) -> Image.Image:
    """Bunting on a wall, a rug on the floor, and a dark band below. Paletted, to be kept small."""
    floor = complex(WIDTH, height - skirting)
    middle, down = (floor + wall * 1j) / 2, (floor.imag - wall) / 2
    rug = (
        (14, mix(FLOOR, CRAYONS[0], 0.45)),
        (32, CREAM),
        (52, mix(CREAM, FLOOR, 0.5)),
        (60, CREAM),
    )
    shapes = [
        flat(oblong(0, complex(WIDTH, height)), NIGHT),
        *(flat(oblong(x, complex(x + 45, wall)), DUSK) for x in range(22, WIDTH, 90)),
        flat(oblong(wall * 1j, floor), FLOOR),
        *(
            Shape([y * 1j, WIDTH + y * 1j], None, mix(FLOOR, NIGHT, 0.07), 3)
            for y in range(wall + 70, int(floor.imag), 70)
        ),
        *(flat(oval(middle, WIDTH / 2 + 20 - rim, down - rim), fill) for rim, fill in rug),
        *_confetti(wall + 16, int(floor.imag) - 16),
        *_bunting(),
    ]
    image = Image.new("RGB", (WIDTH, height))
    # In strips, because painting takes four times the memory of its result.
    for top in range(0, height, _STRIP):
        image.paste(paint(shapes, (top * 1j, complex(WIDTH, top + _STRIP))), (0, top))
    return image.quantize(method=Image.Quantize.FASTOCTREE)


def _bunting() -> Iterator[Shape]:
    swag = WIDTH / 3

    def string(x: float) -> complex:
        along = x % swag / swag
        return complex(x, 2 + 64 * along * (1 - along))

    for i, x in enumerate(range(6, WIDTH, 60)):
        a, b = string(x), string(x + 48)
        yield flat([a, b, (a + b) / 2 + (b - a) * 0.85j], CRAYONS[i % len(CRAYONS)])
    yield Shape([string(x) for x in range(0, WIDTH + 1, 12)], None, CREAM, 3)


def _confetti(top: int, bottom: int) -> Iterator[Shape]:
    rng = Random(0)
    for i in range((bottom - top) // 11):
        scrap = rng.choice((oblong(-8 - 3.5j, 8 + 3.5j), oval(0, 5), star(0, 10, 4.5, 5)))
        at = complex(rng.uniform(0, WIDTH), rng.uniform(top, bottom))
        colour = mix(CRAYONS[i % len(CRAYONS)], CREAM, 0.3)
        yield from placed([flat(scrap, colour)], at, 1j ** rng.uniform(0, 4))


@remembered
def burst(size: tuple[int, int], colour: str = GOLD) -> Image.Image:
    """A flash behind whatever matters most."""
    flashes = ((50, 39, colour), (39, 31, mix(colour, PAPER, 0.55)))
    shapes = [
        flat([complex(p.real * size[0], p.imag * size[1]) for p in star(0, outer, inner, 14)], fill)
        for outer, inner, fill in flashes
    ]
    return paint_to_fit(shapes, size)


@remembered
def cake_stand(width: int) -> Image.Image:
    shapes = [
        Shape(oval(40j, 46, 9), WHITE),
        Shape([-12, -9 + 24j, -20 + 39j, 20 + 39j, 9 + 24j, 12], WHITE, None),
        *(Shape([12 * side, 9 * side + 24j, 20 * side + 39j]) for side in (1, -1)),
        *(
            Shape(oval(x + (11 - x * x / 1400) * 1j, 13, 10), CRAYONS[0])
            for x in range(-96, 97, 24)
        ),
        Shape(oval(0, 112, 12), WHITE),
    ]
    return paint_to_fit(shapes, (width, width))
