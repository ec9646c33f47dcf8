"""A phone's photo of a sheet on a table."""

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from rendering.sketch.arrays import Floats
from testkit.sketches.drawings import Size

_COLOURS = {
    "dark": (50, 48, 55),
    "wood": (165, 115, 70),
    "pale": (222, 216, 205),
    "white": (238, 238, 238),
    "planks": (205, 170, 125),
    "speckled": (170, 170, 165),
    "cloth": (235, 230, 225),
}
TABLES = tuple(_COLOURS)
BLACK = (22, 21, 24)
"""A table for special scenes, which is never picked at random."""
_UNIT = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])


def clouds(rng: Generator, size: Size, cells: Size, low: float, high: float) -> Image.Image:
    """Smooth noise between two shares of white, with that many cells across and down."""
    levels = rng.uniform(255 * low, 255 * high, cells[::-1]).astype(np.uint8)
    return Image.fromarray(levels).resize(size, Image.Resampling.BILINEAR)


def photograph(
    page: Image.Image,
    rng: Generator,
    *,
    on: str = "wood",
    zoom: float = 0.75,
    shadow: str = "soft",
    careless: bool = False,
) -> Image.Image:
    """Past a zoom of 1 the page overflows the frame.

    A careless photo is more askew, dimmer, noisier and less sharp, with a pen lying about.
    """
    size = (900, 1200) if page.height > page.width else (1200, 900)
    corners = _corners(page.size, rng, zoom, (2 if careless else 1) * (1 if zoom < 0.9 else 0.3))
    corners += np.multiply(size, 0.5)
    scene = _table(on, size, rng)
    shade = Image.new("L", size)
    ImageDraw.Draw(shade).polygon((corners + rng.normal(0, 2, 2)).ravel().tolist(), 60)
    scene.paste("black", mask=shade.filter(ImageFilter.BoxBlur(3)))
    if careless and rng.random() < 0.4:
        pen = rng.uniform(0, size) + rng.normal(0, 150, (2, 2))
        ImageDraw.Draw(scene).line(pen.ravel().tolist(), (30, 40, 110), 24)
    laid = _laid(page, corners, size)
    scene.paste(laid, mask=laid)
    light = clouds(rng, size, (2, 2), 0.72, 0.96)
    if shadow != "no":
        light = ImageChops.multiply(light, _shadow(size, rng, 3 if shadow == "hard" else 25))
    lamp = (1, 1, 1) - rng.uniform(-0.3 * careless, 1) * np.array((0, 0.13, 0.3))
    exposure = rng.uniform(0.55, 1.1) if careless else 1
    if careless:
        scene = scene.filter(ImageFilter.GaussianBlur(rng.uniform(0.4, 1.3)))
    levels = np.asarray(scene) * np.asarray(light, np.float32)[..., None]
    levels *= (lamp * exposure / 255).astype(np.float32)
    levels += 2 / exposure**1.5 * rng.standard_normal((size[1], size[0], 1), np.float32)
    return Image.fromarray(levels.clip(0, 255).astype(np.uint8))


def _corners(size: Size, rng: Generator, zoom: float, askew: float) -> Floats:
    """Through a pinhole, from the middle of the photo."""
    angle, tilt = (
        rng.uniform(-0.12, 0.12) * askew,
        rng.uniform((-0.08, -0.05), (0.08, 0.25)) * askew,
    )
    spin = np.array([(np.cos(angle), np.sin(angle)), (-np.sin(angle), np.cos(angle))])
    flat = (_UNIT - 0.5) * size * zoom @ spin + rng.normal(0, 12, 2)
    corners: Floats = flat * np.cos(tilt) / (1 - flat @ np.sin(tilt) / 1000)[:, None]
    return corners


def _laid(page: Image.Image, corners: Floats, size: Size) -> Image.Image:
    rows = []
    for (x, y), (u, v) in zip(corners, _UNIT * page.size, strict=True):
        rows += [(x, y, 1, 0, 0, 0, -u * x, -u * y), (0, 0, 0, x, y, 1, -v * x, -v * y)]
    mapping = np.linalg.solve(rows, (_UNIT * page.size).ravel()).tolist()
    return page.convert("RGBA").transform(
        size, Image.Transform.PERSPECTIVE, mapping, Image.Resampling.BILINEAR
    )


def _table(kind: str, size: Size, rng: Generator) -> Image.Image:
    cells, depth = ((150, 150), 0.4) if kind == "speckled" else ((6, 200), 0.1 * (kind != "white"))
    grain = clouds(rng, size, cells, 1 - depth, 1).convert("RGB")
    top = ImageChops.multiply(
        Image.new("RGB", size, BLACK if kind == "black" else _COLOURS[kind]), grain
    )
    draw, pitch = ImageDraw.Draw(top, "RGBA"), int(rng.integers(50, 200))
    for at in range(int(rng.integers(pitch)), max(size), pitch):
        if kind == "planks":
            draw.line((0, at, size[0], at + 30), (60, 35, 20, 170), 4)
        elif kind == "cloth":
            for stripe in ((0, at, size[0], at), (at, 0, at, size[1])):
                draw.line(stripe, (190, 40, 50, 110), pitch // 2)
    return top


def _shadow(size: Size, rng: Generator, softness: float) -> Image.Image:
    """Of a phone, and the arm and finger that hold it."""
    shadow, depth = Image.new("L", size, 255), int(rng.integers(115, 200))
    draw = ImageDraw.Draw(shadow)
    x, y = rng.uniform((0.1, 0.55), (0.9, 0.95)) * size
    draw.regular_polygon((x, y, rng.uniform(130, 260)), 4, rng.uniform(0, 90), depth)
    draw.line((x, y, x + rng.normal(0, 300), size[1] + 200), depth, 190)
    draw.line((x, y, *rng.normal((x, y), 180)), depth, 45)
    return shadow.filter(ImageFilter.GaussianBlur(softness))
