"""The room that the party is held in."""

from collections.abc import Iterator
from functools import cache
from random import Random

from PIL import Image

from rendering.common.painting import paint, paint_to_fit
from rendering.common.shapes import Shape, flat, oblong, oval, placed, star
from rendering.party.cache import remembered
from rendering.party.canvas import WIDTH
from rendering.party.palette import CRAYONS, CREAM, DUSK, FLOOR, NIGHT, WHITE, mix

WALL = 212
SKIRTING = 116
_BOARD = 70
_TOP = WALL + 12 * _BOARD
"""The height of the room as it is painted. Below that, the floorboards repeat."""
_STRIP = 240


def room(height: int) -> Image.Image:
    """A new picture of bunting on a wall, confetti on a floor, and a dark band below."""
    wall, floor = _wall_and_floor()
    image = Image.new("RGB", (WIDTH, height), None)
    image.paste(wall)
    for top in range(WALL, height - SKIRTING, floor.height):
        image.paste(floor, (0, top))
    image.paste(NIGHT, (0, height - SKIRTING, WIDTH, height))
    return image


@cache
def _wall_and_floor() -> tuple[Image.Image, Image.Image]:
    floor = mix(FLOOR, CREAM, 0.25)
    shapes = [
        flat(oblong(0, complex(WIDTH, WALL)), NIGHT),
        *(flat(oblong(x, complex(x + 45, WALL)), DUSK) for x in range(22, WIDTH, 90)),
        flat(oblong(WALL * 1j, complex(WIDTH, _TOP)), floor),
        *(
            Shape([y * 1j, WIDTH + y * 1j], None, mix(floor, NIGHT, 0.06), 3)
            for y in range(WALL + _BOARD - 2, _TOP, _BOARD)
        ),
        *_confetti(WALL + 16, _TOP - 24),
        *_bunting(),
    ]
    image = Image.new("RGB", (WIDTH, _TOP))
    # In strips, because painting takes four times the memory of its result.
    for top in range(0, _TOP, _STRIP):
        image.paste(paint(shapes, (top * 1j, complex(WIDTH, top + _STRIP))), (0, top))
    return image.crop((0, 0, WIDTH, WALL)), image.crop((0, WALL, WIDTH, _TOP))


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
