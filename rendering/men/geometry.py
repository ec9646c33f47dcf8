"""Where things are on the map. What they are always comes from the game's own board."""

from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from math import dist

import numpy as np
from pydantic import TypeAdapter

from engine.men.model.board import Board, Place
from rendering.common.areas import Area, Point, around

Outline = tuple[tuple[Point, ...], ...]

SIZE = 1600
"""The side of the map itself. The standings lie below it."""
WHOLE = Area(0, 0, SIZE, SIZE)
KEY = Area(36, 30, 708, 310)
TALLY = Area(36, 712, 272, 1060)
NOTES = Area(432, 1322, 780, 1570)
"""The key to whichever marks are on this map."""
_MARGIN = 10


@dataclass(frozen=True, eq=False)
class Region:
    """A location's shape, and boxes for its name and pieces that no other box overlaps."""

    outline: Outline
    borders: tuple[Place, ...]
    label: Area
    monsters: tuple[Area, Area]
    men: Area

    @property
    def boxes(self) -> tuple[Area, ...]:
        return (self.label, *self.monsters, self.men)

    @cached_property
    def bounds(self) -> Area:
        """Round the outline, with room for a line drawn along it."""
        xs, ys = zip(*(point for ring in self.outline for point in ring), strict=True)
        return Area(int(min(xs)), int(min(ys)), int(max(xs)), int(max(ys))).grown(_MARGIN)


@dataclass(frozen=True)
class Geometry:
    """The contents of `data/geometry.json`."""

    regions: dict[Place, Region]
    scenery: Outline
    """Land that is not in play."""


@cache
def geometry() -> Geometry:
    text = files("rendering.men").joinpath("data/geometry.json").read_bytes()
    return TypeAdapter(Geometry).validate_json(text)


def region(place: Place) -> Region:
    return geometry().regions[place]


def crossings(board: Board) -> list[tuple[Place, Place]]:
    """Neighbours that share no border."""
    return [
        (location.name, other)
        for location in board.locations
        for other in location.neighbours
        if location.name < other and other not in region(location.name).borders
    ]


def crossing_ends(one: Place, other: Place) -> tuple[Point, Point]:
    """The ends of the shortest crossing that keeps clear of names and pieces."""
    boxes = [box.grown(8) for place in (one, other) for box in region(place).boxes]
    shores = (max(region(place).outline, key=len) for place in (one, other))
    here, there = (
        np.array([p for p in shore if not any(map(around(p, 2, 2).overlaps, boxes))])
        for shore in shores
    )
    lengths = np.linalg.norm(here[:, None] - there[None], axis=2)
    i, j = np.unravel_index(lengths.argmin(), lengths.shape)
    return tuple(here[i]), tuple(there[j])


def arc(start: Point, end: Point, step: float, bow: float = 0.16) -> list[Point]:
    """Points about `step` apart on a gentle curve. It bends left, so a return trip differs."""
    (x, y), (dx, dy) = start, (end[0] - start[0], end[1] - start[1])
    count = max(1, round(dist(start, end) / step))
    shares = (i / count for i in range(count + 1))
    bent = ((t, 4 * t * (1 - t) * bow) for t in shares)
    return [(x + dx * t + dy * side, y + dy * t - dx * side) for t, side in bent]
