"""Monster Party's pictures for the channel and for the time-lapse."""

from PIL import Image

from engine.party.model.events import Event, Settled
from engine.party.model.view import View
from rendering.party.alt import describe_poster, describe_turn
from rendering.party.canvas import encode
from rendering.party.captions import shown_turn
from rendering.party.guests import MOST_CARRIED
from rendering.party.poster import draw_group, draw_poster
from rendering.party.stickers import monster_copies, stuff_copies
from rendering.party.turn import draw_panel, draw_turn
from rendering.picture import Copies, Picture, Scene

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

    def copies(self, view: View) -> list[Copies]:
        """Every monster, and the Stuff that is on show."""
        shown = [turn.stuff for turn in (view.turn, view.last) if turn]
        shown += [stuff for guest in view.guests for stuff in guest.carried[-MOST_CARRIED:]]
        pictures = dict.fromkeys(stuff.picture for stuff in shown if stuff.picture)
        return [*map(monster_copies, view.monsters), *map(stuff_copies, pictures)]

    def frame(self, scene: Scene[View, Event]) -> Image.Image:
        """A turn's stage at half size. The party opens and closes with a group photo."""
        view, turn = scene.view, shown_turn(scene.view)
        settles = any(isinstance(event, Settled) for event in scene.events)
        if turn and (settles or view.phase != "over"):
            frame = draw_panel(view, turn, scene.pictures).reduce(2)
        else:
            frame = draw_group(view, scene.pictures).reduce(2)
        frame.info["duration"] = READING_MS
        return frame
