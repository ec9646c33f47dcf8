"""Draws the names, crossings, arrows and pieces where the layout puts them."""

from collections.abc import Mapping
from functools import lru_cache
from math import atan2, degrees, dist

from PIL import Image, ImageDraw

from engine.men.model.board import Board, Location, Place
from engine.men.model.events import Played
from engine.men.model.moves import MEN, Verb
from engine.men.model.position import Monster
from engine.men.model.races import Terrain
from engine.men.model.view import View
from rendering.common.areas import Area, Point, around
from rendering.common.fonts import font
from rendering.common.painting import Disc, lay, paint, premultiplied, stamp
from rendering.common.shapes import bounds
from rendering.men import pieces, signs, symbols
from rendering.men.changes import Changes, Piece
from rendering.men.geometry import arc, crossing_ends, crossings, region
from rendering.men.layout import Layout
from rendering.men.palette import INK, PAPER, RACE_COLOURS, SERIF, WHITE

SMALL_NAME = 31
ON_A_PHONE = 236
"""How wide a panel's picture is on a screen of 360 px."""
_LARGE_NAMES = (38, 52, 68)
_LARGEST_GLYPH = 42
_NEAR = 30
_STONE = "#8a3420"
_MOST_NEW = 8
_RIVAL = 58
"""On a private map the other races' counters shrink, so that one's own stand out."""


def name_size(width: int) -> int:
    """The size of a large name on a picture so wide: 10 px once a phone has shrunk it."""
    return next(size for size in _LARGE_NAMES if size * ON_A_PHONE >= 10 * width)


@lru_cache(maxsize=192)
def label(location: Location, ribbon: str | None, size: int = SMALL_NAME) -> Image.Image:
    """A name after its mountain and city signs. A place that stands out has it on a ribbon."""
    glyph = min(size + 1, _LARGEST_GLYPH)
    icons = [symbols.peak(glyph, bold=True)] if Terrain.MOUNTAIN in location.terrain else []
    icons += [symbols.city(glyph - 3)] if location.city else []
    icons = icons if size < _LARGE_NAMES[-1] else []  # The whole map has no room for them.
    letters, height = font(SERIF, size), min(size + 3, size * 3 // 4 + 12)
    width = int(letters.getlength(location.name)) + 16 + glyph * len(icons)
    plate = Image.new("L", (2 * width, 2 * height))
    opacity = 255 if ribbon else 176 if size == SMALL_NAME else 232
    ImageDraw.Draw(plate).rounded_rectangle((0, 0, *plate.size), 18, opacity)
    image = Image.new("RGBA", (width, height), ribbon or PAPER)
    image.putalpha(plate.reduce(2))
    start = (8 + glyph * len(icons), round(height * 0.74))
    ImageDraw.Draw(image).text(start, location.name, WHITE if ribbon else INK, letters, "ls")
    image = premultiplied(image)
    for i, sign in enumerate(icons):
        lay(image, sign, (4 + i * glyph, (height - sign.height) // 2))
    if size == SMALL_NAME:
        image.thumbnail(region(location.name).label.size, Image.Resampling.HAMMING)
    return image


def draw_names(image: Image.Image, names: Mapping[Place, Image.Image], layout: Layout) -> None:
    """Draws the names. One that was pushed off its usual spot has a line back to it."""
    for place, box in layout.labels.items():
        usual = region(place).label
        if box != usual and not box.grown(_NEAR).overlaps(around(usual.centre, 2, 2)):
            ImageDraw.Draw(image).line((box.centre, usual.centre), INK, 6)
            stamp(image, pieces.dot(INK, 20), usual.centre)
    for place, box in layout.labels.items():
        stamp(image, names[place], box.centre)


def draw_crossings(image: Image.Image, board: Board) -> None:
    """Joins neighbours across the sea with stepping stones."""
    for pair in crossings(board):
        stamp(image, *_crossing(*pair))


@lru_cache(maxsize=32)
def _crossing(one: Place, other: Place) -> tuple[Image.Image, Point]:
    steps = [complex(*point) for point in arc(*crossing_ends(one, other), 12, bow=0.08)]
    stones = [Disc(at, radius, ink) for ink, radius in ((PAPER, 7), (_STONE, 4)) for at in steps]
    ends = (steps[0], steps[-1])
    stones += [Disc(at, radius, ink) for ink, radius in ((_STONE, 8), (PAPER, 3.5)) for at in ends]
    window = bounds(steps, 10)
    middle = sum(window) / 2
    return paint(stones, window, oversampling=4), (middle.real, middle.imag)


def draw_journey(image: Image.Image, played: Played, layout: Layout) -> None:
    """Draws a move that was made, in the traveller's colours."""
    move, arrived = played.move, layout.counter_at(played.race, played.move.to)
    start = _arrow_end(move.place, move.to, layout)
    end = arrived.centre if arrived else _arrow_end(move.to, move.place, layout)
    track = _track(start, end, 54 if arrived else 26, layout)
    _draw_arrow(image, track, *RACE_COLOURS[played.race], dotted=move.verb is Verb.TELEPORT)


def draw_intended_journeys(image: Image.Image, view: View, layout: Layout) -> None:
    """Draws an arrow to each intended move's sign, from the monster that would make it."""
    signed: dict[Place, Area] = {}
    for (move, _, colour, is_minor), box in layout.intentions:
        if move.to and not is_minor:
            origin = layout.counter_at(view.race, move.place) or signed.get(move.place)
            start = origin.centre if origin else _arrow_end(move.place, move.to, layout)
            track = _track(start, box.centre, box.width / 2 + 14, layout)
            _draw_arrow(image, track, colour, WHITE, dotted=move.verb is Verb.TELEPORT)
        signed[move.target] = box


def _draw_arrow(
    image: Image.Image, track: list[Point], colour: str, rim: str, *, dotted: bool
) -> None:
    shaft = track[:: 5 if dotted else 1]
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
    far = region(other).label.centre
    nearest = min(region(place).monsters, key=lambda box: dist(box.centre, far))
    return (layout.vacancy(place) or nearest).centre


def _track(start: Point, end: Point, gap: float, layout: Layout) -> list[Point]:
    """The clearest curve between two points, which stops short by the gap."""
    side = round(dist(start, end)) + 16
    span = around(((start[0] + end[0]) / 2, (start[1] + end[1]) / 2), side, side)
    boxes = [box for box in layout.boxes() if box.overlaps(span)]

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
            stamp(image, pieces.danger_burst(_size(monster, view) * 7 // 4, own), box.centre)
        elif own:
            stamp(image, pieces.halo(), box.centre)


def draw_pieces(
    image: Image.Image, view: View, layout: Layout, changes: Changes, at_risk: list[Monster]
) -> None:
    """Draws Men, monsters, losses and the signs of abilities."""
    arrivals = changes.arrivals[-_MOST_NEW:]
    for place, box in layout.men.items():
        stamp(image, pieces.men(view.position.men[place], box.width), box.centre)
        if Piece(MEN, place) in arrivals:
            # At his feet, where it leaves his head in view.
            stamp(image, pieces.arrival(), (box.right - 11, box.bottom - 13))
    for monster, box in layout.monsters:
        stamp(image, pieces.counter(monster.race, _size(monster, view)), box.centre)
        if monster in at_risk and _size(monster, view) == pieces.COUNTER:
            stamp(image, pieces.warning(), (box.left + 14, box.top + 14))
        x, y = box.centre
        if monster.gold:
            stamp(image, pieces.gold(monster.gold), (x + 22, y + 22))
        if monster.shelter:
            stamp(image, pieces.shelter(monster.shelter), (x - 20, y + 20))
        is_latest = layout.counter_at(monster.race, monster.at) == box
        if is_latest and Piece(monster.race, monster.at) in arrivals:
            stamp(image, pieces.arrival(), (x + 24, y - 24))
    for loss, box in layout.losses:
        race = None if loss.who == MEN else loss.who
        stamp(image, pieces.lost(race, box.width), box.centre)
    for use, box in layout.abilities:
        stamp(image, signs.ability(use.ability, use.race), box.centre)
