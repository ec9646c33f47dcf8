"""Whole games between computer players, for any game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from engine.chance import chance
from engine.protocol import AnyGame, Json
from engine.record import Step


@dataclass(frozen=True)
class Outcome:
    rounds: int
    waits: int
    """How often the table waited for a person, or for a group that acts at once."""
    ending: str
    seats: tuple[Json, ...]
    """Each seat's `player`, and its standing."""
    state: Any
    steps: tuple[Step, ...]
    """What `write_record` needs; empty unless asked for."""


def play(
    game: AnyGame,
    options: Any,
    players: Sequence[str],
    seed: str,
    *,
    keep_steps: bool = False,
) -> Outcome:
    """Plays one game. `players` names the computer player in each seat; the rest is dealt."""
    opening = game.start(options, [None] * len(players), seed)
    minds = [chance(seed, "player", seat) for seat in range(len(players))]
    arrivals = chance(seed, "arrivals")
    state, waits = opening.state, 0
    steps = [Step(state, opening.events)] if keep_steps else []
    while (result := game.result(state)) is None:
        waits += 1
        called = list(game.due(state))
        arrivals.shuffle(called)
        for seat in called:
            while seat in game.due(state):
                view = game.view(state, seat)
                move = game.players[players[seat]](view, minds[seat])
                state, events = game.apply(state, seat, move)
                if keep_steps:
                    steps.append(Step(state, events, seat, game.spell(move, view)))
    seats = ({"player": name, **game.standing(state, seat)} for seat, name in enumerate(players))
    return Outcome(game.round(state), waits, result.ending, tuple(seats), state, tuple(steps))
