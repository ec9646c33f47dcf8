"""Monster Party's pictures for the channel and for the time-lapse."""

from PIL import Image, ImageOps

from engine.party.model.events import Event, Settled
from engine.party.model.view import View
from rendering.party.canvas import WIDTH, encode
from rendering.party.palette import NIGHT
from rendering.party.poster import describe_poster, draw_poster
from rendering.party.seating import seating
from rendering.party.turn import describe_turn, draw_turn
from rendering.picture import Picture, Scene

READING_MS = 2500
"""How long a time-lapse shows a turn, whose scene and caption must be read."""


class PartyArtist:
    def draw(self, scene: Scene[View, Event]) -> Picture:
        """The turn, or the poster once the party is over."""
        if scene.view.phase != "over":
            return self.turn(scene)
        poster = draw_poster(scene.view, scene.names, scene.pictures)
        return encode(poster, "poster", describe_poster(scene.view))

    def turn(self, scene: Scene[View, Event]) -> Picture:
        """The turn, even the last, which `draw` passes over for the poster."""
        return encode(draw_turn(scene.view, scene.pictures), "turn", describe_turn(scene.view))

    def frame(self, scene: Scene[View, Event]) -> Image.Image:
        """At half size. A finished party shows its poster, unless the events settle a Stuff."""
        view = scene.view
        if view.phase != "over" or any(isinstance(event, Settled) for event in scene.events):
            frame = draw_turn(view, scene.pictures).reduce(2)
            frame.info["duration"] = READING_MS
            return frame
        size = (WIDTH // 2, seating(len(view.guests)).height // 2)
        return ImageOps.pad(draw_poster(view, scene.names, scene.pictures), size, color=NIGHT)
