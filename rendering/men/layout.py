"""Gives every counter, loss, sign and number a box that nothing else covers."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from math import dist, hypot

import numpy as np
from numpy.typing import NDArray

from engine.men.model.board import Place
from engine.men.model.moves import Move, Verb
from engine.men.model.position import Monster, Position
from engine.men.model.races import Race
from rendering.common.lettering import Box
from rendering.men.changes import AbilityUse, Piece
from rendering.men.geometry import (
    KEY,
    NOTES,
    SAFE,
    TALLY,
    Point,
    around,
    centre,
    grown,
    overlap,
    region,
)
from rendering.men.pieces import COUNTER, NUMBER
from rendering.men.signs import ABILITY

_LOSS = 56
_SMALL_LOSS = 36
_REACH = 150


@dataclass
class Layout:
    """Where each thing on one map goes."""

    labels: dict[Place, Box]
    men: dict[Place, Box]
    monsters: list[tuple[Monster, Box]]
    losses: list[tuple[Piece, Box]]
    numbers: list[tuple[int, Box]]
    abilities: list[tuple[AbilityUse, Box]] = field(default_factory=list)
    pins: dict[Place, Box] = field(default_factory=dict)

    def boxes(self) -> list[Box]:
        """Every box that is taken."""
        marks = [box for _, box in (*self.monsters, *self.losses, *self.numbers, *self.abilities)]
        named = (*self.labels.values(), *self.men.values(), *self.pins.values())
        return [KEY, TALLY, NOTES, *named, *marks]

    def add_pin(self, place: Place) -> None:
        """Finds room for the number of a place to choose, on its own land if there is any."""
        vacant = self.vacancy(place)
        fits = vacant and vacant[2] - vacant[0] >= COUNTER
        near = centre(vacant) if vacant else _main_spot(place)
        self.pins[place] = vacant if vacant and fits else self.room_near(near, NUMBER)

    def add_ability(self, use: AbilityUse) -> None:
        """Finds room for an ability's sign: where it was used, or for Magic beside a monster."""
        homes = (monster.at for monster, _ in self.monsters if monster.race is use.race)
        if place := use.place or next(homes, ""):
            self.abilities.append((use, self.room_near(_main_spot(place), ABILITY)))

    def counter_at(self, race: Race, place: Place) -> Box | None:
        """The race's latest counter there."""
        mine = [box for m, box in self.monsters if m.race is race and m.at == place]
        return mine[-1] if mine else None

    def vacancy(self, place: Place) -> Box | None:
        """One of the location's own boxes that holds no piece. A plan's number may be there."""
        taken = [*self.men.values(), *(box for _, box in (*self.monsters, *self.losses))]
        own = (*region(place).monsters, region(place).men)
        return next((box for box in own if not any(overlap(box, t) for t in taken)), None)

    def room_near(self, point: Point, size: int) -> Box:
        """The nearest free square. On a board with none in reach, the square at the point."""
        spots = np.add(around(point, size, size), _spiral())
        safe = _overlapping(spots, [grown(SAFE, -size)])
        reach = around(point, 2 * _REACH + size, 2 * _REACH + size)
        taken = _overlapping(spots, [box for box in self.boxes() if overlap(box, reach)])
        left, top = spots[np.argmax(safe & ~taken), :2].tolist()
        return left, top, left + size, top + size


@cache
def _spiral() -> NDArray[np.int_]:
    """Shifts to add to a box, the smallest first."""
    steps = range(-_REACH, _REACH + 1, 10)
    shifts = sorted(((x, y) for x in steps for y in steps), key=lambda shift: hypot(*shift))
    return np.tile(shifts, 2)


def _overlapping(spots: NDArray[np.int_], boxes: Sequence[Box]) -> NDArray[np.bool_]:
    """For each spot, whether it overlaps any of the boxes."""
    hit = np.zeros(len(spots), bool)
    left, top, right, bottom = spots.T
    for box in boxes:
        hit |= (left < box[2]) & (box[0] < right) & (top < box[3]) & (box[1] < bottom)
    return hit


def lay_out(
    position: Position,
    losses: Sequence[Piece] = (),
    planner: Race | None = None,
    plan: Sequence[Move] = (),
) -> Layout:
    places = [location.name for location in position.board.locations]
    layout = Layout(
        labels={place: region(place).label for place in places},
        men={place: _men_box(position, place) for place in position.men},
        monsters=[
            pair
            for place in places
            for pair in zip(position.monsters_at(place), region(place).monsters, strict=False)
        ],
        losses=[],
        numbers=[],
    )
    for loss in dict.fromkeys(losses):
        if vacant := layout.vacancy(loss.place):
            size = min(_LOSS, vacant[2] - vacant[0])
            box = around(centre(vacant), size, size)
        else:
            box = layout.room_near(_main_spot(loss.place), _SMALL_LOSS)
        layout.losses.append((loss, box))
    for step, move in enumerate(plan, 1):
        if move.target:
            layout.numbers.append(
                (step, layout.room_near(_spot_for(move, planner, layout), NUMBER))
            )
    return layout


def _men_box(position: Position, place: Place) -> Box:
    """Men who have a location to themselves take its best spot, and stand taller."""
    return region(place).men if position.monsters_at(place) else around(_main_spot(place), 63, 70)


def _main_spot(place: Place) -> Point:
    """Where a lone piece stands."""
    return centre(region(place).monsters[0])


def _spot_for(move: Move, race: Race | None, layout: Layout) -> Point:
    """Beside the piece that the move concerns, on the side of its own location's empty room."""
    piece = layout.counter_at(race, move.target) if race else None
    if move.verb is Verb.MEN:
        piece = layout.men.get(move.target)
    vacant = layout.vacancy(move.target)
    if piece is None or vacant is None:
        return centre(vacant or piece or region(move.target).men)
    (x, y), (to_x, to_y) = centre(piece), centre(vacant)
    share = min(1, 40 / max(1, dist((x, y), (to_x, to_y))))
    return x + (to_x - x) * share, y + (to_y - y) * share
