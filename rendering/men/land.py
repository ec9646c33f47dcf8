"""Paints the sea, each location's land, and the rings and frame that go round them."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from random import Random
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from engine.men.model.board import Place
from engine.men.model.races import Terrain
from rendering.common.areas import Area, Point, around
from rendering.common.painting import stamp, toned
from rendering.common.shapes import polar
from rendering.men import palette, symbols
from rendering.men.geometry import SIZE, WHOLE, Outline, geometry, region

Mask = NDArray[np.bool_]

_COMPASS: Point = (640, 478)
_BORDER = "#4d3a24"
_SPACING = {Terrain.PLAINS: 36, Terrain.DOWNLAND: 37, Terrain.DEEP_FOREST: 25}
_PEAKS = 3
_STRIPE = 32
_BLUR = 3
_RING = [round(255 * NormalDist(0, _BLUR).cdf(depth)) for depth in (-6, -5, -4, -3, 3, 4, 5, 6)]
"""The levels of a blurred shape at these distances inside its border."""


class Threat(Enum):
    """How soon Men can arrive in a location."""

    NOW = auto()
    AFTER_DEFOREST = auto()


def _mask(outline: Outline, box: Area, line: float = 0, scale: int = 2) -> Image.Image:
    """The shape filled, or else a line of that thickness along its edge."""
    width, height = box.size
    image = Image.new("L", (width * scale, height * scale))
    draw = ImageDraw.Draw(image)
    for ring in outline:
        points = [((x - box[0]) * scale, (y - box[1]) * scale) for x, y in ring]
        if line:
            draw.line(points + points[:2], 255, round(line * scale))
        else:
            draw.polygon(points, 255)
    return image.reduce(scale)


def _faint(mask: Image.Image, strength: float) -> Image.Image:
    return mask.point([min(255, round(level * strength)) for level in range(256)])


def _aged(image: Image.Image, seed: int) -> Image.Image:
    """Mottled like old paper. The blotches are broad, because fine grain is costly to encode."""
    random = np.random.default_rng(seed)
    coarse = random.integers(244, 256, (image.height // 22 + 2, image.width // 22 + 2), np.uint8)
    stains = Image.fromarray(coarse).resize(image.size, Image.Resampling.BICUBIC)
    return ImageChops.multiply(image, stains.convert("RGB"))


def sea() -> Image.Image:
    """The water, the land that is not in play, and the seaward half of every coastline."""
    playable = tuple(ring for each in geometry().regions.values() for ring in each.outline)
    scenery = geometry().scenery
    land = _mask(playable + scenery, WHOLE, scale=1)
    image = Image.new("RGB", land.size, palette.SEA)
    image.paste(palette.SHALLOWS, mask=land.filter(ImageFilter.BoxBlur(26)).point(lambda v: v * 2))
    rays = (polar(2 * SIZE, i / 32, complex(*_COMPASS)) for i in range(32))
    rhumbs = tuple((_COMPASS, (ray.real, ray.imag)) for ray in rays)
    image.paste(palette.SEA_INK, mask=_faint(_mask(rhumbs, WHOLE, 1), 0.2))
    for strength in (0.42, 0.28, 0.16):
        # Each ripple is a contour of the last one, blurred.
        blurred = land.filter(ImageFilter.GaussianBlur(5))
        ripple = [round(max(0, 1 - abs(level - 26) / 13) * 255 * strength) for level in range(256)]
        image.paste(palette.SEA_INK, mask=blurred.point(ripple))
        land = blurred.point(lambda level: min(255, max(0, (level - 13) * 10)))
    image.paste(palette.SCENERY, mask=_mask(scenery, WHOLE))
    image.paste(_BORDER, mask=_faint(_mask(scenery, WHOLE, 1.5), 0.5))
    image.paste(_BORDER, mask=_mask(playable, WHOLE, 3))
    stamp(image, symbols.compass(), _COMPASS)
    return _aged(image, 0)


def draw_frame(image: Image.Image) -> None:
    """Draws the chequered degrees round the edge of a chart."""
    across = Image.new("RGB", (SIZE, 16), palette.INK)
    for start in range(16, SIZE - 16, 64):
        across.paste(palette.PAPER, (start, 4, start + 32, 12))
    down = across.transpose(Image.Transpose.TRANSPOSE)
    for offset in (0, SIZE - across.height):
        image.paste(across, (0, offset))
        image.paste(down, (offset, 0))


def _scatter(size: tuple[int, int], spacing: int, random: Random) -> Iterator[Point]:
    """Staggered rows, a little uneven, from the top down."""
    jitter = spacing * 0.2
    for row, y in enumerate(range(spacing // 3, size[1], spacing * 7 // 8)):
        for x in range(spacing // 3 + row % 2 * spacing // 2, size[0], spacing):
            yield x + random.uniform(-jitter, jitter), y + random.uniform(-jitter, jitter)


def _is_inland(box: Area, inside: Mask) -> bool:
    left, top, right, bottom = box
    fits = min(left, top, inside.shape[1] - right, inside.shape[0] - bottom) >= 0
    return fits and bool(inside[top:bottom, left:right].all())


def _peaks(inside: Mask, label: Area, pieces: list[Area], random: Random) -> list[Area]:
    """A range of mountains, where possible in the open rather than under the pieces."""
    size = inside.shape[1], inside.shape[0]
    spots = [around(point, 48, 36) for point in _scatter(size, 12, random)]
    spots = [box for box in spots if _is_inland(box.grown(-4), inside) and not box.overlaps(label)]
    random.shuffle(spots)
    spots.sort(key=lambda box: sum(box.grown(-6).overlaps(piece) for piece in pieces))
    chosen: list[Area] = []
    for box in spots:
        if not any(map(box.grown(-9).overlaps, chosen)):
            chosen.append(box)
    return sorted(chosen[: max(_PEAKS, len(chosen) // 3)], key=lambda box: box[1])


@lru_cache(maxsize=48)
def shape(place: Place) -> Image.Image:
    """A mask of the location, as large as its bounds."""
    return _mask(region(place).outline, region(place).bounds, scale=1).convert("1")


def shade(image: Image.Image, shape: Image.Image, box: Area, threat: Threat | None) -> None:
    """Stripes all over where Men can settle now, and only round the edge where they soon can."""
    if threat is Threat.AFTER_DEFOREST:
        depth = min(22, min(image.size) // 5)
        land = ImageOps.expand(shape.convert("L"), depth)
        inland = ImageOps.crop(land.filter(ImageFilter.BoxBlur(depth)), depth)
        rim = inland.point(lambda level: min(217, max(0, (250 - level) * 10)))
        wash = ImageChops.multiply(_stripes(box), rim)
    elif threat is Threat.NOW:
        wash = _stripes(box).point(lambda level: 34 + level * 0.36)
    else:
        return
    # Ink stays dark, so that the border shows through.
    wash = ImageChops.multiply(wash, image.convert("L").point(lambda level: (level - 60) * 6))
    image.paste(palette.THREAT, mask=wash)


def _stripes(box: Area) -> Image.Image:
    """Diagonal, and in step across the whole map."""
    diagonal = np.add.outer(np.arange(box[1], box[3]), np.arange(box[0], box[2])) % _STRIPE
    levels = np.clip(_STRIPE / 4 + 0.5 - abs(diagonal - _STRIPE / 2), 0, 2) * 127
    return Image.fromarray(levels.astype(np.uint8))


def paint_location(place: Place, terrain: tuple[Terrain, ...], cleared: bool) -> Image.Image:
    """A location's land, to be laid on the map through its `shape`.

    A cleared location keeps its coloured edge, as it still counts as a favourite terrain.
    """
    here = region(place)
    inside, size = np.asarray(shape(place)), shape(place).size
    kinds = [kind for kind in terrain if kind in palette.TERRAIN_COLOURS] or [Terrain.PLAINS]
    band = _faint(_mask(here.outline, here.bounds, 4, 1).filter(ImageFilter.GaussianBlur(6)), 3.2)
    label, *pieces = (box.moved(-here.bounds.left, -here.bounds.top) for box in here.boxes)
    random = Random(place)
    peaks = _peaks(inside, label, pieces, random) if Terrain.MOUNTAIN in terrain else []
    avoided = [label, *(box.grown(-10) for box in peaks)]
    image = Image.new("RGB", size)
    for i, kind in enumerate(kinds):
        layer = Image.new(
            "RGB", size, palette.CLEARED if cleared else palette.TERRAIN_COLOURS[kind].ground
        )
        layer.paste(palette.TERRAIN_COLOURS[kind].edge, mask=band)
        for point in _scatter(size, _SPACING[kind] + 6 * cleared, random):
            box = around(point, 14, 20)
            if _is_inland(box.grown(3), inside) and not any(map(box.overlaps, avoided)):
                stamp(layer, symbols.vegetation(kind, cleared), point)
        # Where a location has several terrains, they lie in bands from west to east.
        left = round(image.width * 0.8 * i / len(kinds))
        ramp = np.clip((np.arange(image.width) - left + 8) * 16, 0 if i else 255, 255)
        image.paste(layer, mask=Image.fromarray(np.tile(ramp.astype(np.uint8), (image.height, 1))))
    for box in peaks:
        stamp(image, symbols.peak(random.choice((50, 56, 62))), box.centre)
    image.paste(_BORDER, mask=_mask(here.outline, here.bounds, 3))
    return _aged(image, random.getrandbits(32))


def outline(image: Image.Image, place: Place, colour: str, edge: str, wash: int = 0) -> None:
    """Rings a location with a bold line, and washes it with that colour at an opacity to 255."""
    beyond = f"{colour if wash else edge}{wash:02x}"
    inks = (f"{edge}00", edge, edge, colour, colour, edge, edge, beyond)
    stamp(
        image, toned(_blurred(place), *zip(_RING, inks, strict=True)), region(place).bounds.centre
    )


@lru_cache(maxsize=48)
def _blurred(place: Place) -> Image.Image:
    """The location's shape, blurred, so that each level lies at one distance from its border."""
    return shape(place).convert("L").filter(ImageFilter.GaussianBlur(_BLUR))
