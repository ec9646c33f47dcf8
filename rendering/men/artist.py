"""Puts the map together, from the sea up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from PIL import Image

from engine.men.model.board import Place
from engine.men.model.events import Event, RoundBegan
from engine.men.model.frozen import replace
from engine.men.model.moves import Move, Verb
from engine.men.model.view import View
from engine.men.rules.frontier import Frontier, frontier
from engine.men.text.picker import LIKELIEST, Effect, PlaceOption
from rendering.common.jpeg import jpeg
from rendering.common.painting import stamp
from rendering.men import alt, ground, land, marks, panels, pieces, standings
from rendering.men.changes import Changes, Journey, of_events, of_plan
from rendering.men.geometry import centre, crossings, extent
from rendering.men.layout import lay_out
from rendering.men.palette import DANGER, INK, PAPER, PLAN, WHITE
from rendering.picture import Picture, Scene

_MOST_OUTLINES = 3
_MOST_ARROWS = 6
_MOST_ABILITIES = 4
_QUALITIES = (72, 60, 45)


@dataclass(frozen=True)
class _Purpose:
    """What a private map adds to the public one."""

    banner: str = ""
    plan: Sequence[Move] = ()
    lit: Sequence[Place] = ()
    """If there are any, the rest of the map lies in shadow."""
    pins: Mapping[Place, tuple[int, str, str]] = field(default_factory=dict)
    """Each place to choose: its number, and the colours of its disc and of its digits."""


class MenArtist:
    """Draws the board: for a post, a plan, a choice of places, one place, or a time-lapse."""

    def draw(self, scene: Scene[View, Event]) -> Picture:
        changes = of_events(scene.events)
        data = jpeg(_paint(scene, changes, _Purpose()), _QUALITIES)
        return Picture(data, "map.jpg", alt.describe(_as_shown(scene), changes.places))

    def preview(self, scene: Scene[View, Event], moves: Sequence[Move]) -> Picture:
        """A secret plan, numbered in order. `scene.view` is the planner's view after the moves."""
        changes = of_plan(scene.view.race, moves)
        changes.abilities.clear()
        data = jpeg(_paint(scene, changes, _Purpose("Your plan", moves)), _QUALITIES)
        return Picture(data, "plan.jpg", alt.describe(scene.view, changes.places, moves))

    def picker(self, scene: Scene[View, Event], options: Sequence[PlaceOption]) -> Picture:
        """The places where a card can go, lit and numbered as their buttons are."""
        pins: dict[Place, tuple[int, str, str]] = {}
        for rank, option in enumerate(options):
            colours = (PLAN, WHITE) if rank < LIKELIEST else (WHITE, PLAN)
            if option.effect is Effect.ENDANGERS:
                colours = (DANGER, WHITE)
            pins.setdefault(option.move.target, (option.number, *colours))
        journeys = [
            Journey(scene.view.race, move.place, move.to, move.verb is Verb.TELEPORT)
            for move in (option.move for option in options[:LIKELIEST])
            if move.to
        ]
        purpose = _Purpose("Choose", lit=list(pins), pins=pins)
        image = _paint(scene, Changes(list(pins), journeys), purpose)
        return Picture(jpeg(image, _QUALITIES), "choose.jpg", alt.describe_choices(options))

    def place(self, scene: Scene[View, Event], place: Place) -> Picture:
        """One location, ringed, with only its neighbours lit."""
        lit = scene.view.position.board.around[place]
        image = _paint(scene, Changes([place]), _Purpose(lit=lit))
        words = f"Map of {place} and its neighbours: {', '.join(lit[1:])}."
        return Picture(jpeg(image, _QUALITIES), "place.jpg", words)

    def frame(self, scene: Scene[View, Event]) -> Image.Image:
        return _paint(scene, of_events(scene.events), _Purpose()).reduce(2)


def _as_shown(scene: Scene[View, Event]) -> View:
    """The scene's view. A replay shows a round as it closed, though the next has been dealt."""
    view = scene.view
    dealt = any(isinstance(event, RoundBegan) for event in scene.events)
    if scene.replayed and dealt and view.round > 1 and not view.result:
        return replace(view, round=view.round - 1, due=())
    return view


def _paint(scene: Scene[View, Event], changes: Changes, purpose: _Purpose) -> Image.Image:
    view = _as_shown(scene)
    position, own = view.position, None if view.seat is None else view.race
    live = not (view.result or scene.replayed)
    at_risk = position.endangered() if live else []
    ink = PLAN if purpose.banner else INK
    layout = lay_out(position, changes.losses, own, purpose.plan)
    for place in purpose.pins:
        layout.add_pin(place)
    for use in list(dict.fromkeys(changes.abilities))[-_MOST_ABILITIES:]:
        layout.add_ability(use)

    threats = frontier(view) if live else Frontier([], [])
    below = standings.height(len(view.standings))
    image = ground.draw(position, threats, purpose.lit, below)
    # Only a few changes are ringed, so that a busy round stays calm. All get a ribbon.
    if len(changes.places) <= _MOST_OUTLINES:
        for place in changes.places:
            land.outline(image, place, WHITE, ink)
    for place in dict.fromkeys(m.at for m in at_risk if own in (None, m.race)):
        land.outline(image, place, DANGER, WHITE, wash=128)
    land.draw_frame(image, ink, PAPER)

    for pair in crossings(position.board):
        marks.draw_crossing(image, *pair)
    marks.draw_auras(image, view, layout, at_risk)
    for journey in changes.journeys[-_MOST_ARROWS:]:
        marks.draw_arrow(image, journey, layout)
    for location in position.board.locations:
        ribbon = ink if location.name in changes.places else None
        stamp(image, marks.label(location, ribbon), centre(layout.labels[location.name]))
    marks.draw_pieces(image, view, layout, changes, at_risk)
    for place, (number, disc, digits) in purpose.pins.items():
        box = layout.pins[place]
        stamp(image, pieces.number(number, extent(box)[0] + 10, disc, digits), centre(box))

    banner = purpose.banner or ("Game over" if view.result else "Truce" if view.truce else "")
    panels.draw_tally(image, view, banner, ink)
    panels.draw_notes(image, layout, at_risk)
    standings.draw(image, view, scene.names, live=live)
    return image
