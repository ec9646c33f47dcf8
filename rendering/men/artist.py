"""Puts the map together, from the sea up."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from engine.men.model.board import Board, Location
from engine.men.model.events import Event
from engine.men.model.moves import Move
from engine.men.model.view import View
from rendering.common.jpeg import jpeg
from rendering.common.painting import stamp
from rendering.men import alt, cartouches, land, marks
from rendering.men.changes import Changes, of_events, of_plan
from rendering.men.geometry import centre, crossings, landings, region
from rendering.men.layout import lay_out
from rendering.men.palette import DANGER, INK, PAPER, PLAN, WHITE
from rendering.picture import Picture, Scene

_MOST_OUTLINES = 3
_MOST_ARROWS = 12
_QUALITIES = (80, 68, 50)


class MenArtist:
    def draw(self, scene: Scene[View, Event]) -> Picture:
        changes = of_events(scene.events)
        data = jpeg(_paint(scene, changes), _QUALITIES)
        return Picture(data, "map.jpg", alt.describe(scene.view, changes.places))

    def preview(self, scene: Scene[View, Event], moves: Sequence[Move]) -> Picture:
        """A secret plan, numbered in order. `scene.view` is the planner's view after the moves."""
        changes = of_plan(scene.view.race, moves)
        data = jpeg(_paint(scene, changes, moves), _QUALITIES)
        return Picture(data, "plan.jpg", alt.describe(scene.view, changes.places, moves))

    def frame(self, scene: Scene[View, Event]) -> Image.Image:
        return _paint(scene, of_events(scene.events)).reduce(2)


@lru_cache(maxsize=1)
def _backdrop(board: Board) -> Image.Image:
    """The map before any forest has been cleared."""
    image = land.sea()
    cartouches.draw_panels(image)
    for location in board.locations:
        _lay(image, location, cleared=False)
    return image


def _lay(image: Image.Image, location: Location, *, cleared: bool) -> None:
    patch = land.patch(location.name, location.terrain, cleared)
    image.paste(patch.image, region(location.name).bounds, patch.mask)


def _paint(
    scene: Scene[View, Event], changes: Changes, plan: Sequence[Move] | None = None
) -> Image.Image:
    view, position = scene.view, scene.view.position
    own = None if view.seat is None else view.race
    ink = INK if plan is None else PLAN
    layout = lay_out(position, changes.losses, own, plan or ())
    image = _backdrop(position.board).copy()
    for location in position.board.locations:
        if location.name in position.deforested:
            _lay(image, location, cleared=True)

    # Only a few changes are ringed, so that a busy round stays calm. All get a ribbon.
    if len(changes.places) <= _MOST_OUTLINES:
        for place in changes.places:
            land.outline(image, place, WHITE, ink)
    at_risk = (m.at for m in marks.endangered(view) if own in (None, m.race))
    for place in dict.fromkeys(at_risk):
        land.hatch(image, place, DANGER)
        land.outline(image, place, DANGER, WHITE)
    land.draw_frame(image, ink, PAPER)

    for pair in crossings(position.board):
        marks.draw_crossing(image, *landings(*pair))
    marks.draw_auras(image, view, layout)
    for journey in changes.journeys[-_MOST_ARROWS:]:
        marks.draw_arrow(image, journey, layout)
    for location in position.board.locations:
        ribbon = ink if location.name in changes.places else None
        stamp(image, marks.label(location, ribbon), centre(layout.labels[location.name]))
    marks.draw_pieces(image, view, layout, changes)
    cartouches.draw_standings(image, view, scene.names)
    cartouches.draw_tally(image, view, plan is not None)
    return image
