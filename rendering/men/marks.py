"""Draws the names, crossings, arrows and pieces where the layout puts them."""

from functools import lru_cache
from math import atan2, degrees, dist

from PIL import Image, ImageDraw

from engine.men.model.board import Location, Place
from engine.men.model.moves import MEN
from engine.men.model.position import Monster
from engine.men.model.races import Terrain
from engine.men.model.view import View
from rendering.common.fonts import font
from rendering.common.painting import Disc, paint, stamp
from rendering.men import pieces, signs, symbols
from rendering.men.changes import Changes, Journey, Piece
from rendering.men.geometry import (
    Point,
    arc,
    around,
    centre,
    crossing_ends,
    extent,
    overlap,
    region,
)
from rendering.men.layout import Layout
from rendering.men.palette import INK, PAPER, RACE_COLOURS, SERIF, WHITE

_NAME_SIZE = 31
_GLYPH = 32
_STONE = "#8a3420"
_MOST_NEW = 8
_RIVAL = 58
"""On a private map the other races' counters shrink, so that one's own stand out."""


@lru_cache(maxsize=160)
def label(location: Location, ribbon: str | None) -> Image.Image:
    """A name after its mountain and city signs. A changed place has it on a coloured ribbon."""
    icons = [symbols.peak(_GLYPH, bold=True)] if Terrain.MOUNTAIN in location.terrain else []
    icons += [symbols.city(_GLYPH - 3)] if location.city else []
    room, height = extent(region(location.name).label)
    letters = font(SERIF, _NAME_SIZE)
    width = int(letters.getlength(location.name)) + 16 + _GLYPH * len(icons)
    plate = Image.new("L", (3 * width, 3 * height))
    ImageDraw.Draw(plate).rounded_rectangle((0, 0, *plate.size), 27, 255 if ribbon else 176)
    image = Image.new("RGBA", (width, height), ribbon or PAPER)
    image.putalpha(plate.reduce(3))
    for i, sign in enumerate(icons):
        image.alpha_composite(sign, (4 + i * _GLYPH, (height - sign.height) // 2))
    start = (8 + _GLYPH * len(icons), 24)
    ImageDraw.Draw(image).text(start, location.name, WHITE if ribbon else INK, letters, "ls")
    image.thumbnail((room, height), Image.Resampling.LANCZOS)
    return image


def draw_crossing(image: Image.Image, one: Place, other: Place) -> None:
    """Joins two neighbours across the sea with stepping stones."""
    stamp(image, _crossing(one, other), _midway(*crossing_ends(one, other)))


def _midway(start: Point, end: Point) -> Point:
    return (start[0] + end[0]) / 2, (start[1] + end[1]) / 2


@lru_cache(maxsize=32)
def _crossing(one: Place, other: Place) -> Image.Image:
    start, end = crossing_ends(one, other)
    steps = [complex(*point) for point in arc(start, end, 12, bow=0.08)]
    stones = [Disc(at, radius, ink) for ink, radius in ((PAPER, 7), (_STONE, 4)) for at in steps]
    ends = (steps[0], steps[-1])
    stones += [Disc(at, radius, ink) for ink, radius in ((_STONE, 8), (PAPER, 3.5)) for at in ends]
    middle, reach = complex(*_midway(start, end)), (dist(start, end) / 2 + 10) * (1 + 1j)
    return paint(stones, (middle - reach, middle + reach), oversampling=4)


def draw_arrow(image: Image.Image, journey: Journey, layout: Layout) -> None:
    """In the traveller's colours, and dotted for a Teleport."""
    colour, rim = RACE_COLOURS[journey.race]
    track = _track(journey, layout)
    shaft = track[:: 5 if journey.teleport else 1]
    for ink, size in ((rim, 18), (colour, 12)):
        for point in shaft:
            stamp(image, pieces.dot(ink, size), point)
    for ink, size in ((rim, 30), (colour, 24), (rim, 10)):
        stamp(image, pieces.dot(ink, size), track[0])
    (x, y), (to_x, to_y) = track[max(0, len(track) - 4)], track[-1]
    heading = round(degrees(atan2(to_x - x, y - to_y)) / 5) * 5
    stamp(image, pieces.arrowhead(colour, rim, heading), track[-1])


def _arrow_end(place: Place, other: Place, layout: Layout) -> Point:
    """An end of an arrow where no counter is: an empty box, or the one nearest the other end."""
    far = centre(region(other).label)
    nearest = min(region(place).monsters, key=lambda box: dist(centre(box), far))
    return centre(layout.vacancy(place) or nearest)


def _track(journey: Journey, layout: Layout) -> list[Point]:
    """From where the counter stood to the edge of where it stands, on the clearest curve."""
    # On a picker's map the counter has yet to set out.
    waiting = layout.counter_at(journey.race, journey.start) if layout.pins else None
    start = centre(waiting) if waiting else _arrow_end(journey.start, journey.end, layout)
    arrived = layout.pins.get(journey.end) or layout.counter_at(journey.race, journey.end)
    end = centre(arrived) if arrived else _arrow_end(journey.end, journey.start, layout)
    gap = 54 if arrived else 26
    side = round(dist(start, end)) + 16
    span = around(_midway(start, end), side, side)
    boxes = [box for box in layout.boxes() if overlap(box, span)]

    def hidden(point: Point) -> bool:
        x, y = point
        return any(b[0] - 8 < x < b[2] + 8 and b[1] - 8 < y < b[3] + 8 for b in boxes)

    def track(bow: float) -> list[Point]:
        return [point for point in arc(start, end, 4, bow) if dist(point, end) > gap] or [start]

    def clutter(points: list[Point]) -> float:
        samples = points[:: max(1, len(points) // 8)]
        return sum(map(hidden, samples)) / len(samples) + hidden(points[-1])

    bows = (0.14, -0.14, 0.3, -0.3, 0) if dist(start, end) < 400 else (0.08, -0.08)
    return min(map(track, bows), key=clutter)


def _size(monster: Monster, view: View) -> int:
    return _RIVAL if view.seat is not None and monster.race is not view.race else pieces.COUNTER


def draw_auras(image: Image.Image, view: View, layout: Layout, at_risk: list[Monster]) -> None:
    """Draws what lies under a counter: danger's spikes, or the halo of the viewer's own."""
    for monster, box in layout.monsters:
        own = view.seat is not None and monster.race is view.race
        if monster in at_risk:
            stamp(image, pieces.danger_burst(_size(monster, view) * 7 // 4, own), centre(box))
        elif own:
            stamp(image, pieces.halo(), centre(box))


def draw_pieces(
    image: Image.Image, view: View, layout: Layout, changes: Changes, at_risk: list[Monster]
) -> None:
    """Draws Men, monsters, losses, the signs of abilities and the numbers of a plan."""
    arrivals = changes.arrivals[-_MOST_NEW:]
    for place, box in layout.men.items():
        stamp(image, pieces.men(view.position.men[place], extent(box)[0]), centre(box))
        if Piece(MEN, place) in arrivals:
            # At his feet, where it leaves his head in view.
            stamp(image, pieces.arrival(), (box[2] - 11, box[3] - 13))
    for monster, box in layout.monsters:
        stamp(image, pieces.counter(monster.race, _size(monster, view)), centre(box))
        if monster in at_risk and _size(monster, view) == pieces.COUNTER:
            stamp(image, pieces.warning(), (box[0] + 14, box[1] + 14))
        latest = layout.counter_at(monster.race, monster.at) == box
        new = latest and Piece(monster.race, monster.at) in arrivals
        _draw_badges(image, monster, centre(box), new)
    for loss, box in layout.losses:
        race = None if loss.who == MEN else loss.who
        stamp(image, pieces.lost(race, extent(box)[0]), centre(box))
    for use, box in layout.abilities:
        stamp(image, signs.ability(use.ability, use.race), centre(box))
    for step, box in layout.numbers:
        stamp(image, pieces.number(step), centre(box))


def _draw_badges(image: Image.Image, monster: Monster, middle: Point, new: bool) -> None:
    x, y = middle
    if monster.gold:
        stamp(image, pieces.gold(monster.gold), (x + 22, y + 22))
    if monster.shelter:
        stamp(image, pieces.shelter(monster.shelter), (x - 20, y + 20))
    if new:
        stamp(image, pieces.arrival(), (x + 24, y - 24))
