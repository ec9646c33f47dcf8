"""Drawings whose own colours and shading are easily taken for the table or for shadow."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from rendering.sketch.arrays import Floats
from testkit.sketches.camera import BLACK, clouds, photograph
from testkit.sketches.drawings import PORTRAIT, Colour
from testkit.sketches.hand import crayoned, creature, sketched, traced

Artwork = tuple[Image.Image, Image.Image, Image.Image]
"""The photo, the monster alone on white, and a mask of the monster."""

_INK = (25, 25, 30)
_PAINTS = ((235, 60, 50), (250, 140, 30), (60, 160, 70), (50, 110, 210), (130, 70, 160))


def scissors(rng: Generator) -> Artwork:
    """Cut out round its outline, and laid on a black table."""
    drawing, figure = _monster(
        rng, rng.uniform(0.55, 0.8), _paint(rng) if rng.integers(2) else None
    )
    piece = figure.filter(ImageFilter.BoxBlur(10)).point(lambda level: 255 * (level > 8))
    page = Image.composite(drawing, Image.new("RGB", PORTRAIT, BLACK), piece)
    return photograph(page, rng, on="black", zoom=1, shadow="no"), drawing, figure


def shading(rng: Generator) -> Artwork:
    """Shaded in soft grey that is rubbed smooth."""
    monster = creature(rng, PORTRAIT, rng.uniform(0.5, 0.8))
    body, lines = _filled(monster.body), traced(monster.lines, PORTRAIT, 3, rng)
    rubbed = body.filter(ImageFilter.GaussianBlur(rng.uniform(2, 14)))
    drawing = Image.new("RGB", PORTRAIT, "white")
    uneven = ImageChops.multiply(rubbed, clouds(rng, PORTRAIT, (5, 7), 0.7, 1))
    drawing.paste((int(rng.integers(140, 205)),) * 3, mask=uneven)
    drawing.paste((90, 90, 95), mask=lines)
    return _on_a_table(drawing, rng), drawing, _union(body, lines)


def pencil_legs(rng: Generator) -> Artwork:
    """A body in strong crayon, on faint legs that do not quite reach it."""
    left, top = int(rng.integers(120, 320)), int(rng.integers(100, 220))
    body = Image.new("L", PORTRAIT)
    ImageDraw.Draw(body).ellipse((left, top, left + 400, top + 340), 255)
    leg = np.array([*((0, down) for down in range(0, 440, 20)), (20, 425), (50, 425)])
    legs = [leg + np.array((left + across, top + 332)) for across in (110, 290)]
    lines = traced([each + rng.normal(0, 1.5, leg.shape) for each in legs], PORTRAIT, 3, rng)
    drawing = Image.new("RGB", PORTRAIT, "white")
    drawing.paste(_paint(rng), mask=Image.blend(crayoned(body, rng), body, 0.7))
    drawing.paste((int(rng.integers(175, 205)),) * 3, mask=lines)
    return _on_a_table(drawing, rng), drawing, _union(body, lines)


def dim_pencil(rng: Generator) -> Artwork:
    """Faint pencil, in a dark and grainy photo."""
    monster = creature(rng, PORTRAIT, rng.uniform(0.5, 0.8))
    lines = sketched(monster.lines, PORTRAIT, 3, rng)
    drawing = Image.new("RGB", PORTRAIT, "white")
    drawing.paste((int(rng.integers(135, 175)),) * 3, mask=lines)
    levels = np.asarray(_on_a_table(drawing, rng)) * rng.uniform(0.4, 0.55)
    levels += rng.normal(0, rng.uniform(3, 6), levels.shape)
    photo = Image.fromarray(levels.clip(0, 255).astype(np.uint8))
    return photo, drawing, _union(_filled(monster.body), lines)


def scenery(rng: Generator) -> Artwork:
    """Under a crayon sky and on crayon grass, which both reach the paper's edges."""
    drawing, figure = _monster(rng, rng.uniform(0.5, 0.7), _paint(rng) if rng.integers(2) else None)
    page, (width, height) = Image.new("RGB", PORTRAIT, "white"), PORTRAIT
    for colour, edge, inward in (((110, 175, 240), 0, 1), ((80, 175, 80), height, -1)):
        band, depth = Image.new("L", PORTRAIT), rng.uniform(130, 260)
        ends = edge + inward * rng.normal(depth, rng.choice([0, 4, 10]), 30)
        ragged = zip(np.linspace(0, width, 30), ends, strict=True)
        ImageDraw.Draw(band).polygon([(0, edge), *ragged, (width, edge)], 255)
        page.paste(colour, mask=Image.blend(crayoned(band, rng), band, rng.choice([0, 0.5, 0.8])))
    page.paste(drawing, mask=figure)
    return _on_a_table(page, rng), drawing, figure


def flat_colour(rng: Generator) -> Artwork:
    """A body in one even colour, which fills most of a greyish sheet."""
    drawing, figure = _monster(rng, rng.uniform(0.8, 0.92), _paint(rng), stubby=True)
    grey = Image.new("RGB", PORTRAIT, (int(rng.integers(185, 225)),) * 3)
    return _on_a_table(ImageChops.multiply(drawing, grey), rng), drawing, figure


ARTWORK: dict[str, Callable[[Generator], Artwork]] = {
    make.__name__.replace("_", " "): make
    for make in (scissors, shading, pencil_legs, dim_pencil, scenery, flat_colour)
}


def _monster(
    rng: Generator, share: float, paint: Colour | None, stubby: bool = False
) -> tuple[Image.Image, Image.Image]:
    monster = creature(rng, PORTRAIT, share, stubby)
    body = _filled(monster.body)
    lines = traced(monster.face if stubby and rng.integers(2) else monster.lines, PORTRAIT, 6, rng)
    drawing = Image.new("RGB", PORTRAIT, "white")
    drawing.paste(paint or "white", mask=body)
    drawing.paste(_INK, mask=lines)
    return drawing, _union(body, lines)


def _paint(rng: Generator) -> Colour:
    return _PAINTS[rng.integers(len(_PAINTS))]


def _filled(outline: Floats) -> Image.Image:
    mask = Image.new("L", PORTRAIT)
    ImageDraw.Draw(mask).polygon(outline.ravel().tolist(), 255)
    return mask


def _union(body: Image.Image, lines: Image.Image) -> Image.Image:
    return ImageChops.lighter(body, lines).point(lambda level: 255 * (level > 0))


def _on_a_table(page: Image.Image, rng: Generator) -> Image.Image:
    """One in three is so close that the page fills the photo."""
    zoom = 1.08 if rng.random() < 1 / 3 else rng.uniform(0.7, 0.9)
    table, shadow = rng.choice(["dark", "wood", "pale", "white"]), rng.choice(["no", "no", "soft"])
    return photograph(page, rng, on=str(table), zoom=zoom, shadow=str(shadow))
