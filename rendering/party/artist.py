"""Monster Party's pictures for the channel and for the time-lapse."""

from dataclasses import replace

from PIL import Image

from engine.party.model.events import Event, Settled
from engine.party.model.view import View
from rendering.common.encoding import still
from rendering.party.alt import describe_poster, describe_turn
from rendering.party.arrival import draw_arrival
from rendering.party.cartoon.drawing import Cartoon
from rendering.party.dancing import dance
from rendering.party.guests import MOST_CARRIED
from rendering.party.poster import draw_group, draw_poster
from rendering.party.stickers import monster_copies, stuff_copies
from rendering.picture import Copies, Picture, Scene

_FRAME = (540, 495)
READING_MS = 2500
"""How long a time-lapse shows a turn, whose scene and caption must be read."""


class PartyArtist:
    def draw(self, scene: Scene[View, Event]) -> Picture:
        """The turn, or the poster once the party is over."""
        if scene.view.phase != "over":
            return self.turn(scene)
        poster = draw_poster(scene.view, scene.names, scene.pictures).finished()
        return still(poster, "poster", describe_poster(scene.view))

    def turn(self, scene: Scene[View, Event]) -> Picture:
        """The turn, even the last, which `draw` passes over for the poster."""
        view = scene.view
        if view.last and not view.turn:
            image = Cartoon(view, view.last, scene.pictures).still()
        else:
            image = draw_arrival(view, scene.pictures)
        return still(image, "turn", describe_turn(view))

    def cartoon(self, scene: Scene[View, Event]) -> Picture:
        """The turn that has just ended, acted out."""
        assert scene.view.last
        return Cartoon(scene.view, scene.view.last, scene.pictures).film(describe_turn(scene.view))

    def dancing_poster(self, scene: Scene[View, Event]) -> Picture:
        poster = draw_poster(scene.view, scene.names, scene.pictures)
        return dance(poster, describe_poster(scene.view))

    def copies(self, view: View) -> list[Copies]:
        """Every monster, and the Stuff that is on show."""
        return [*map(monster_copies, view.monsters), *map(stuff_copies, _stuff_on_show(view))]

    def on_show(self, view: View) -> set[str]:
        return {*filter(None, (it.picture for it in view.monsters)), *_stuff_on_show(view)}

    def frame(self, scene: Scene[View, Event]) -> Image.Image:
        """A turn's result. The party opens and closes with a group photo."""
        view = scene.view
        if view.last and any(isinstance(event, Settled) for event in scene.events):
            frame = Cartoon(replace(view, turn=None), view.last, scene.pictures).still()
        else:
            frame = draw_group(view, scene.pictures)
        frame = frame.resize(_FRAME, Image.Resampling.HAMMING)
        frame.info["duration"] = READING_MS
        return frame


def _stuff_on_show(view: View) -> list[str]:
    shown = [turn.stuff for turn in (view.turn, view.last) if turn]
    shown += [stuff for guest in view.guests for stuff in guest.carried[-MOST_CARRIED:]]
    return list(dict.fromkeys(stuff.picture for stuff in shown if stuff.picture))
