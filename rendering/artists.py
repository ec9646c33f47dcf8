"""Each game's artist, and the scenes of a whole game's time-lapse."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from engine.games import GAMES
from engine.language import _
from engine.protocol import AnyGame
from engine.record import Step
from rendering.common.timelapse import timelapse
from rendering.men import MenArtist
from rendering.party import PartyArtist
from rendering.picture import Artist, Picture, Scene

ARTISTS: dict[str, Callable[[], Artist[Any, Any]]] = {"men": MenArtist, "party": PartyArtist}


@cache
def artist_for(game: str) -> Artist[Any, Any]:
    return ARTISTS[game]()


def opening_scene(game: AnyGame, seats: int = 2) -> Scene[Any, Any]:
    """The start of a game that nobody is playing."""
    opening = game.start(game.options.validate_python({}), [None] * seats, "sample")
    return Scene(game.view(opening.state, None))


def warm_up() -> None:
    """Fills the artists' caches: a game's first picture takes up to a second."""
    for key, game in GAMES.items():
        artist_for(key).draw(opening_scene(game))


def draw_timelapse(
    game: AnyGame, rounds: Sequence[Step], last: Scene[Any, Any], limit: int
) -> Picture:
    """A whole game in at most `limit` bytes, with the names and pictures of its last scene."""
    scenes = scenes_by_round(game, rounds, last.names, last.pictures)
    alt = _("A time-lapse of this game of {title}, from start to finish.", title=_(game.title))
    return timelapse(map(artist_for(game.key).frame, scenes), alt, limit)


def scenes_by_round(
    game: AnyGame, steps: Sequence[Step], names: Sequence[str], pictures: Mapping[str, bytes]
) -> Iterator[Scene[Any, Any]]:
    """The opening, each round as it closed, and the final position with nothing marked."""
    events: list[Any] = []
    shown = None
    for step in steps:
        events += step.events
        if game.round(step.state) != shown or game.result(step.state):
            yield Scene(game.view(step.state, None), events, names, pictures, replayed=True)
            events, shown = [], game.round(step.state)
    yield Scene(game.view(steps[-1].state, None), (), names, pictures)
