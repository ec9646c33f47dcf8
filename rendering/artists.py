"""Each game's artist, and the scenes of a whole game's time-lapse."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from engine.protocol import AnyGame
from engine.record import Step
from rendering.men import MenArtist
from rendering.party import PartyArtist
from rendering.picture import Artist, Scene

ARTISTS: dict[str, Callable[[], Artist[Any, Any]]] = {"men": MenArtist, "party": PartyArtist}


@cache
def artist_for(game: str) -> Artist[Any, Any]:
    return ARTISTS[game]()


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
