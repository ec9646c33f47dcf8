"""How a seat's game will turn out, judged at the end of a round by a small network.

`python -m tools.train_master` learns its weights.
"""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from engine.men.model.view import View
from engine.men.rules.placing import places
from engine.men.search.features import Floats

WEIGHTS = files("engine.men").joinpath("data/judgement.npz")


class Prospect(NamedTuple):
    """What the network tells. Each is from 0 to 1."""

    survival: float
    place: float
    """The share of its rivals that the seat places above. An equal counts as half."""
    monsters: float
    """The share of its counters that are alive at the end."""


def outcome(view: View, seat: int) -> Prospect:
    """How the game has turned out for a seat, once it is over or the seat has died out."""
    rivals = list(places(view))
    own = rivals.pop(seat)
    alive = len(view.position.monsters_of(view.standings[seat].race)) / view.position.counters
    beaten = sum((own < place) + (own == place) / 2 for place in rivals)
    # Alone, the score is what there is to play for.
    return Prospect(alive > 0, beaten / len(rivals) if rivals else alive, alive)


def activations(layers: Sequence[Floats], rows: Floats) -> list[Floats]:
    """The input, and what each layer makes of it. A layer's last row is its bias."""
    signals = [rows]
    for layer in layers[:-1]:
        signals.append(np.maximum(signals[-1] @ layer[:-1] + layer[-1], 0))
    logits = signals[-1] @ layers[-1][:-1] + layers[-1][-1]
    return [*signals, (1 + np.tanh(logits / 2)) / 2]


def judge(rows: Floats) -> Floats:
    """A `Prospect` for each row: a seat's description, and then its hand's."""
    return activations(_layers(), rows)[-1]


@cache
def _layers() -> list[Floats]:
    with WEIGHTS.open("rb") as file, np.load(file) as stored:
        return [stored[name].astype(np.float32) for name in stored.files]
