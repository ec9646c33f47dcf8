"""Gives every counter, loss, sign and name a box that nothing else covers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from math import hypot

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from engine.men.model.board import Place
from engine.men.model.position import Monster, Position
from engine.men.model.races import Race
from rendering.common.areas import Area, Point, around
from rendering.men.changes import AbilityUse, Piece
from rendering.men.geometry import KEY, NOTES, SIZE, TALLY, WHOLE, geometry, region
from rendering.men.intentions import Intention
from rendering.men.pieces import COUNTER
from rendering.men.signs import ABILITY

_LOSS = 56
_SMALL_LOSS = 36
_REACH = 120
_EDGE = 18
_STRAYING = 0.00016
"""Each further spot of the spiral is as bad as having this share of a box covered."""
_ABROAD = 0.1
"""The same for lying on a neighbour's land."""
_AT_SEA = 0.1
_GRAIN = 8
_SURROUNDINGS = 100
_NARROWEST = 680


@dataclass
class Layout:
    """Where each thing on one map goes."""

    window: Area
    """The part of the map that is shown."""
    panels: Sequence[Area]
    labels: dict[Place, Area]
    men: dict[Place, Area]
    monsters: list[tuple[Monster, Area]]
    losses: list[tuple[Piece, Area]] = field(default_factory=list)
    abilities: list[tuple[AbilityUse, Area]] = field(default_factory=list)
    intentions: list[tuple[Intention, Area]] = field(default_factory=list)

    def boxes(self) -> list[Area]:
        """Every box that is taken."""
        return [*self.panels, *self.labels.values(), *self._pieces()]

    def _pieces(self) -> list[Area]:
        marks = (*self.monsters, *self.losses, *self.abilities, *self.intentions)
        return [*self.men.values(), *(box for _, box in marks)]

    def add_intention(self, intention: Intention, size: tuple[int, int]) -> None:
        """Finds room for a move's sign: in an empty spot of the place, or beside its pieces."""
        place = intention.move.turned_to or intention.move.target
        vacant = self.vacancy(place)
        fits = vacant and vacant.width >= COUNTER
        near = vacant.centre if vacant and fits else _main_spot(place)
        self.intentions.append((intention, self.room_near(near, *size, on=place)))

    def add_names(self, sizes: Mapping[Place, tuple[int, int]]) -> None:
        """Finds room for large names. The small ones that they would cover move aside."""
        small = {place: box for place, box in self.labels.items() if place not in sizes}
        self.labels = {}
        for place, size in sizes.items():
            self.labels[place] = self.room_near(region(place).label.centre, *size, on=place)
        large = list(self.labels.values())
        covered = [place for place in small if any(small[place].overlaps(box) for box in large)]
        self.labels |= {place: box for place, box in small.items() if place not in covered}
        for place in covered:
            self.labels[place] = self.room_near(small[place].centre, *small[place].size, place)

    def add_ability(self, use: AbilityUse) -> None:
        """Finds room for an ability's sign: where it was used, or for Magic beside a monster."""
        homes = (monster.at for monster, _ in self.monsters if monster.race is use.race)
        if place := use.place or next(homes, ""):
            self.abilities.append((use, self.room_near(_main_spot(place), ABILITY, ABILITY)))

    def counter_at(self, race: Race, place: Place) -> Area | None:
        """The race's latest counter there."""
        mine = [box for m, box in self.monsters if m.race is race and m.at == place]
        return mine[-1] if mine else None

    def vacancy(self, place: Place) -> Area | None:
        """One of the location's own boxes that holds no piece."""
        taken = self._pieces()
        own = (*region(place).monsters, region(place).men)
        return next((box for box in own if not any(box.overlaps(t) for t in taken)), None)

    def room_near(self, point: Point, width: int, height: int, on: Place = "") -> Area:
        """The nearest box that is free, or else least covered; if it can be, `on` that land."""
        wanted = around(point, width, height)
        reach, spots = wanted.grown(_REACH), np.add(wanted, _spiral())
        taken = [box for box in self.boxes() if box.overlaps(reach)]
        outside = width * height - _shared_area(spots, [self.window.grown(-_EDGE)])
        cost = (_shared_area(spots, taken) + 9 * outside) / (width * height)
        cost += np.arange(len(spots)) * _STRAYING
        if on:
            cost += _off_land(on, spots) * _ABROAD
        return Area(*spots[np.argmin(cost)].tolist())


@cache
def _spiral() -> NDArray[np.int_]:
    """Shifts to add to a box, the smallest first."""
    steps = range(-_REACH, _REACH + 1, 15)
    shifts = sorted(((x, y) for x in steps for y in steps), key=lambda shift: hypot(*shift))
    return np.tile(shifts, 2)


def _shared_area(spots: NDArray[np.int_], boxes: Sequence[Area]) -> NDArray[np.int_]:
    """For each spot, how much of it the boxes cover."""
    others = np.array(boxes, np.int_).reshape(-1, 4, 1)
    left, top, right, bottom = spots.T
    across = np.minimum(right, others[:, 2]) - np.maximum(left, others[:, 0])
    down = np.minimum(bottom, others[:, 3]) - np.maximum(top, others[:, 1])
    areas: NDArray[np.int_] = (np.maximum(across, 0) * np.maximum(down, 0)).sum(axis=0)
    return areas


def _off_land(place: Place, spots: NDArray[np.int_]) -> NDArray[np.float64]:
    """For each spot: 0 if its middle is on that place's land, 1 on another's, and less at sea."""
    x, y = ((spots[:, :2] + spots[:, 2:]) // 2).clip(0, SIZE - 1).T // _GRAIN
    owners, own = _owners()[y, x], list(geometry().regions).index(place) + 1
    return np.where(owners == 0, _AT_SEA, owners != own)


@cache
def _owners() -> NDArray[np.uint8]:
    """A coarse map of whose land each point is: the region's number from 1, or 0 at sea."""
    image = Image.new("L", (SIZE // _GRAIN,) * 2)
    for number, each in enumerate(geometry().regions.values(), 1):
        for ring in each.outline:
            ImageDraw.Draw(image).polygon([(x / _GRAIN, y / _GRAIN) for x, y in ring], number)
    return np.asarray(image)


def lay_out(
    position: Position,
    losses: Sequence[Piece] = (),
    window: Area = WHOLE,
    panels: Sequence[Area] = (KEY, TALLY, NOTES),
) -> Layout:
    """The pieces and losses. A map with the key also has every place's name, small."""
    places = [location.name for location in position.board.locations]
    layout = Layout(
        window,
        panels,
        labels={place: region(place).label for place in places if KEY in panels},
        men={place: _men_box(position, place) for place in position.men},
        monsters=[
            pair
            for place in places
            for pair in zip(position.monsters_at(place), region(place).monsters, strict=False)
        ],
    )
    for loss in dict.fromkeys(losses):
        if vacant := layout.vacancy(loss.place):
            size = min(_LOSS, vacant.width)
            box = around(vacant.centre, size, size)
        else:
            box = layout.room_near(_main_spot(loss.place), _SMALL_LOSS, _SMALL_LOSS)
        layout.losses.append((loss, box))
    return layout


def window_on(places: Sequence[Place]) -> Area:
    """The part of the map that shows these places, with room round them for their names."""
    corners = np.array([box for place in places for box in region(place).boxes]).reshape(-1, 2)
    box = Area(*corners.min(0).tolist(), *corners.max(0).tolist()).grown(_SURROUNDINGS)
    width = min(SIZE, max(*box.size, _NARROWEST))
    height = min(SIZE, max(box.height, width * 2 // 3))
    left, top, _, _ = around(box.centre, width, height)
    left, top = min(max(left, 0), SIZE - width), min(max(top, 0), SIZE - height)
    return Area(left, top, left + width, top + height)


def _men_box(position: Position, place: Place) -> Area:
    """Men who have a location to themselves take its best spot, and stand taller."""
    return region(place).men if position.monsters_at(place) else around(_main_spot(place), 63, 70)


def _main_spot(place: Place) -> Point:
    """Where a lone piece stands."""
    return region(place).monsters[0].centre
