"""Where everything goes in a turn's picture: the monsters in a ring, clockwise by seat."""

from dataclasses import dataclass

from rendering.party.canvas import WIDTH, Area

WALL = 212
SKIRTING = 116
_MARGIN = 10
_WIDEST_SEAT = 352
# How many sit above the Stuff and below it. One more sits on each side.
_ABOVE_AND_BELOW = {
    2: (0, 0),
    3: (0, 1),
    4: (0, 2),
    5: (0, 3),
    6: (2, 2),
    7: (2, 3),
    8: (3, 3),
    9: (3, 4),
    10: (4, 4),
}
_ROW_HEIGHTS = {1: 560, 2: 500, 3: 440}


@dataclass(frozen=True)
class Seating:
    height: int
    stuff: Area
    seats: tuple[Area, ...]


def seating(count: int) -> Seating:
    above, below = _ABOVE_AND_BELOW[count]
    rows = 1 + bool(above) + bool(below)
    step = _ROW_HEIGHTS[rows]
    top = Area(_MARGIN, WALL + _MARGIN, WIDTH - _MARGIN, WALL + _MARGIN + step)
    middle = top.moved(0, step if above else 0)
    left, stuff, right = middle.columns(3, _WIDEST_SEAT)
    if below == 1:
        left, right = left.moved(0, step // 3), right.moved(0, step // 3)
    ring = (
        left,
        *(top.columns(above, _WIDEST_SEAT) if above else ()),
        right,
        *(reversed(middle.moved(0, step).columns(below, _WIDEST_SEAT)) if below else ()),
    )
    height = WALL + rows * step + 2 * _MARGIN + SKIRTING
    return Seating(height, stuff, tuple(seat.inset(5, 5) for seat in ring))
