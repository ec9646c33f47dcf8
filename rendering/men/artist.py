"""Puts the map together, from the sea up."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from engine.language import _
from engine.men.model.board import Place
from engine.men.model.events import Event, RoundBegan
from engine.men.model.frozen import replace
from engine.men.model.moves import Move
from engine.men.model.position import Monster
from engine.men.model.view import View
from engine.men.rules.frontier import Frontier, frontier
from engine.men.text.picker import Effect, PlaceOption, with_buttons
from engine.words import listed
from rendering.common.encoding import still
from rendering.common.painting import stamp
from rendering.men import alt, ground, intentions, land, marks, panels, standings
from rendering.men.changes import of_events
from rendering.men.geometry import KEY, NOTES, TALLY, WHOLE
from rendering.men.intentions import Intention
from rendering.men.layout import lay_out, window_on
from rendering.men.palette import DANGER, INK, PLAN, WHITE
from rendering.picture import Picture, Scene

_MOST_ARROWS = 6
_MOST_ABILITIES = 4
_MOST_NEWS_NAMED = 4
_WIDEST_DIAGRAM = 1400
_MOST_CHOICES_NAMED = 10
_QUALITY = 72


class _Focus(NamedTuple):
    """What one map is about, beyond what has changed and who is in danger."""

    named: Sequence[Place] = ()
    """The places in play, whose names are large enough for a phone."""
    intentions: Sequence[Intention] = ()
    close_up: Sequence[Place] = ()
    """If there are any, the map is cropped to them, and the rest lies in shadow."""
    is_reference: bool = False
    """Whether it has the keys, and every other place's name in small."""


class MenArtist:
    """Draws the board: for a post, a panel, a choice of places, one place, or a time-lapse."""

    def draw(self, scene: Scene[View, Event]) -> Picture:
        changed = of_events(scene.events).places
        image = _paint(scene, _Focus(_in_the_news(scene), is_reference=True))
        return still(image, "map", alt.describe(_as_shown(scene), changed), _QUALITY)

    def diagram(
        self,
        scene: Scene[View, Event],
        intentions: Sequence[Intention] = (),
        places: Sequence[Place] = (),
        crop: bool = False,
    ) -> Picture:
        """The position as it is, with the viewer's intended moves drawn over it.

        Only the places in play are named: those given, the moves' own, and those in the news.
        `crop` cuts the map down to the first two kinds.
        """
        intentions = [it for it in intentions if it.move.place]
        chief = [it.move for it in intentions if not it.is_minor]
        named = [*(p for move in chief for p in (move.target, move.turned_to, move.place) if p)]
        named += places
        close_up = [*named, *(it.move.target for it in intentions)] if crop else []
        named += [place for place in _in_the_news(scene) if not crop or place in close_up]
        image = _paint(scene, _Focus(named, intentions, close_up))
        if image.width > _WIDEST_DIAGRAM:  # It has no small print, and half is quicker to send.
            image = image.reduce(2)
        words = alt.describe(scene.view, of_events(scene.events).places, intentions)
        return still(image, "diagram", words, _QUALITY)

    def preview(self, scene: Scene[View, Event], moves: Sequence[Move]) -> Picture:
        """A seat's own map: its monsters, and its plan for the round, numbered in order."""
        steps = [Intention(move, str(number)) for number, move in enumerate(moves, 1)]
        homes = [monster.at for monster in scene.view.position.monsters_of(scene.view.race)]
        return self.diagram(scene, steps, homes)

    def picker(self, scene: Scene[View, Event], options: Sequence[PlaceOption]) -> Picture:
        """The places where a card can go, close up, lit and numbered as their buttons are."""
        intentions: list[Intention] = []
        for number, option in enumerate(options, 1):
            is_minor = number > with_buttons(len(options))
            if not (is_minor and any(it.move.target == option.move.target for it in intentions)):
                colour = DANGER if option.effect is Effect.ENDANGERS else PLAN
                intentions.append(Intention(option.move, str(number), colour, is_minor))
        places = [it.move.target for it in intentions[:_MOST_CHOICES_NAMED]]
        picture = self.diagram(scene, intentions, places, crop=True)
        return Picture(picture.data, "choose.jpg", alt.describe_choices(options))

    def place(self, scene: Scene[View, Event], place: Place) -> Picture:
        """One location and its neighbours, close up."""
        around = scene.view.position.board.around[place]
        words = _(
            "Map of {place} and its neighbours: {places}.", place=place, places=listed(around[1:])
        )
        return Picture(self.diagram(scene, places=around, crop=True).data, "place.jpg", words)

    def frame(self, scene: Scene[View, Event]) -> Image.Image:
        return _paint(scene, _Focus(is_reference=True)).reduce(2)


def _as_shown(scene: Scene[View, Event]) -> View:
    """The scene's view. A replay shows a round as it closed, though the next has been dealt."""
    view = scene.view
    dealt = any(isinstance(event, RoundBegan) for event in scene.events)
    if scene.replayed and dealt and view.round > 1 and not view.result:
        return replace(view, round=view.round - 1, due=())
    return view


def _at_risk(scene: Scene[View, Event]) -> list[Monster]:
    return [] if scene.view.result or scene.replayed else scene.view.position.endangered()


def _in_the_news(scene: Scene[View, Event]) -> list[Place]:
    """Where monsters are in danger or were lost, and then the latest changes."""
    changes = of_events(scene.events)
    grave = [*(m.at for m in _at_risk(scene)), *(loss.place for loss in changes.losses)]
    return list(dict.fromkeys([*grave, *reversed(changes.places)]))[:_MOST_NEWS_NAMED]


def _paint(scene: Scene[View, Event], focus: _Focus) -> Image.Image:
    view, changes, at_risk = _as_shown(scene), of_events(scene.events), _at_risk(scene)
    position, own = view.position, None if view.seat is None else view.race
    live = not (view.result or scene.replayed)
    window = window_on(focus.close_up) if focus.close_up else WHOLE
    boxes = () if focus.close_up else (KEY, TALLY, NOTES) if focus.is_reference else (TALLY,)
    layout = lay_out(position, changes.losses, window, boxes)
    for use in list(dict.fromkeys(changes.abilities))[-_MOST_ABILITIES:]:
        layout.add_ability(use)
    size = marks.name_size(window.width)
    signs = {it: intentions.sprite(it, view.race, size) for it in focus.intentions}
    for intention in (it for it in signs if not it.is_minor):
        layout.add_intention(intention, signs[intention].size)
    intended = {it.move.target: it.colour for it in reversed(focus.intentions) if not it.is_minor}
    ribbons = dict.fromkeys(changes.places, INK) | intended
    names = {p: marks.label(position.board.at[p], ribbons.get(p), size) for p in focus.named}
    layout.add_names({place: name.size for place, name in names.items()})
    for intention in (it for it in signs if it.is_minor):
        layout.add_intention(intention, signs[intention].size)

    threats = frontier(view) if live else Frontier([], [])
    below = 0 if focus.close_up else standings.height(len(view.standings))
    image = ground.draw(position, threats, list(dict.fromkeys(focus.close_up)), below)
    for place, colour in intended.items():
        land.outline(image, place, colour, WHITE)
    for place in dict.fromkeys(m.at for m in at_risk if own in (None, m.race)):
        land.outline(image, place, DANGER, WHITE, wash=128)
    if not focus.close_up:
        land.draw_frame(image)
        panels.draw_tally(image, view)
        standings.draw(image, view, scene.names, live=live)
    if focus.is_reference:
        panels.draw_key(image)
        panels.draw_notes(image, layout, at_risk)

    marks.draw_crossings(image, position.board)
    marks.draw_auras(image, view, layout, at_risk)
    for journey in changes.journeys[-_MOST_ARROWS:]:
        marks.draw_journey(image, journey, layout)
    marks.draw_intended_journeys(image, view, layout)
    for place in layout.labels.keys() - names.keys():
        names[place] = marks.label(position.board.at[place], ribbons.get(place))
    marks.draw_names(image, names, layout)
    marks.draw_pieces(image, view, layout, changes, at_risk)
    for intention, box in layout.intentions:
        stamp(image, signs[intention], box.centre)
    return image.crop(window) if focus.close_up else image
