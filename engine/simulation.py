"""Whole games between computer players, for any game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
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
    entries: Sequence[Any] | None = None,
    keep_steps: bool = False,
) -> Outcome:
    """Plays one game. Players, and their entries if they bring any, come in join order."""
    opening = game.start(options, entries or [None] * len(players), seed)
    seated = [players[joined] for joined in opening.seating]
    minds = [chance(seed, "player", seat) for seat in range(len(seated))]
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
                move = game.players[seated[seat]](view, minds[seat])
                state, events = game.apply(state, seat, move)
                if keep_steps:
                    steps.append(Step(state, events, seat, game.spell(move, view)))
    seats = ({"player": name, **game.standing(state, seat)} for seat, name in enumerate(seated))
    return Outcome(game.round(state), waits, result.ending, tuple(seats), state, tuple(steps))


def series(
    game: AnyGame,
    options: Any,
    players: Sequence[str],
    seed: str,
    games: int,
    *,
    keep_steps: bool = False,
) -> Iterator[Outcome]:
    """Independent games. The players join in rotation, so that no style keeps a seat."""
    for number in range(games):
        first = number % len(players)
        rotated = [*players[first:], *players[:first]]
        yield play(game, options, rotated, f"{seed}-{number}", keep_steps=keep_steps)


def round_the_table(styles: Sequence[str], seats: int) -> list[str]:
    return list(islice(cycle(styles), seats))
