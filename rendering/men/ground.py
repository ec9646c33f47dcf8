"""The map without its pieces, put together from parts that are painted once and kept.

The parts share one palette. That takes a quarter of the memory, makes them quick to lay, and lets
a darker palette put the whole map in shadow.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product

import numpy as np
from PIL import Image

from engine.men.model.board import Board, Location, Place
from engine.men.model.position import Position
from engine.men.model.races import Terrain
from engine.men.rules.frontier import Frontier
from rendering.men import land
from rendering.men.geometry import SIZE, region
from rendering.men.land import Threat
from rendering.men.palette import INK, TERRAIN_COLOURS

_SAMPLE_PLACE = "Lugia"
_SAMPLE_STATES = (
    (False, Threat.AFTER_DEFOREST),
    (False, Threat.NOW),
    (True, Threat.NOW),
    (True, None),
)
_DUSK = (34, 40, 52)
_DIMMING = 0.46


def draw(position: Position, frontier: Frontier, lit: Sequence[Place], below: int) -> Image.Image:
    """The land as it lies, over a dark margin. If any locations are `lit`, the rest is dim."""
    image = _backdrop(position.board).crop((0, 0, SIZE, SIZE + below))
    cleared = set(position.deforested)
    threats = dict.fromkeys(frontier.now, Threat.NOW)
    threats |= dict.fromkeys(frontier.after_deforest, Threat.AFTER_DEFOREST)
    for location in position.board.locations:
        if location.name in cleared or location.name in threats:
            _lay(image, location, location.name in cleared, threats.get(location.name))
    ground = _spotlight(image, lit) if lit else image.convert("RGB")
    ground.paste(INK, (0, SIZE, *ground.size))
    return ground


def _spotlight(image: Image.Image, lit: Sequence[Place]) -> Image.Image:
    bright = [(region(place).bounds, land.shape(place)) for place in lit]
    parts = [(image.crop(box), box, mask) for box, mask in bright]
    colours = np.reshape(image.getpalette() or [], (-1, 3))
    image.putpalette((colours * _DIMMING + _DUSK).astype(np.uint8).tobytes())
    ground = image.convert("RGB")
    for part, box, mask in parts:
        ground.paste(part, box, mask)
    return ground


@lru_cache(maxsize=1)
def _backdrop(board: Board) -> Image.Image:
    """The map before any forest has been cleared."""
    image = _sea().copy()
    for location in board.locations:
        _lay(image, location, cleared=False, threat=None)
    return image


def _lay(image: Image.Image, location: Location, cleared: bool, threat: Threat | None) -> None:
    patch = _patch(location.name, location.terrain, cleared, threat)
    image.paste(patch, region(location.name).bounds, land.shape(location.name))


@lru_cache(maxsize=176)
def _patch(
    place: Place, terrain: tuple[Terrain, ...], cleared: bool, threat: Threat | None
) -> Image.Image:
    if threat:
        painted = _patch(place, terrain, cleared, None).convert("RGB")
        land.shade(painted, land.shape(place), region(place).bounds, threat)
    else:
        painted = land.paint_location(place, terrain, cleared)
    return painted.quantize(palette=_sea(), dither=Image.Dither.NONE)


@cache
def _sea() -> Image.Image:
    """The sea, in a palette chosen from it and from every kind of land."""
    sea = land.sea()
    samples = [sea.resize((SIZE // 3, SIZE // 3), Image.Resampling.NEAREST)]
    for kind, (cleared, threat) in product(TERRAIN_COLOURS, _SAMPLE_STATES):
        samples.append(land.paint_location(_SAMPLE_PLACE, (kind, Terrain.MOUNTAIN), cleared))
        land.shade(samples[-1], land.shape(_SAMPLE_PLACE), region(_SAMPLE_PLACE).bounds, threat)
    pixels = np.concatenate([np.asarray(sample).reshape(-1, 3)[::11] for sample in samples])
    palette = Image.fromarray(pixels[None]).quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=3)
    return sea.quantize(palette=palette, dither=Image.Dither.NONE)
