"""Whole games between computer players, for any game."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from operator import itemgetter
from random import Random
from typing import Any, NamedTuple, TypeAlias

from engine.chance import chance
from engine.protocol import AnyGame, Json, Seat
from engine.record import Step

Chooser: TypeAlias = Callable[[Seat, Any], Any]
"""Picks a seat's move, from its view."""


class Played(NamedTuple):
    """One move, with the state before it and what came of it."""

    before: Any
    seat: Seat
    view: Any
    move: Any
    state: Any
    events: tuple[Any, ...]

    def as_step(self, game: AnyGame) -> Step:
        return Step(self.state, self.events, self.seat, game.spell(self.move, self.view))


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


def play_out(
    game: AnyGame,
    state: Any,
    choose: Chooser,
    next_seat: Callable[[Sequence[Seat]], Seat] = itemgetter(0),
) -> Iterator[Played]:
    """Every move from a state to the game's end. `next_seat` picks among those who are due."""
    while due := game.due(state):
        seat = next_seat(due)
        view = game.view(state, seat)
        move = choose(seat, view)
        after, events = game.apply(state, seat, move)
        yield Played(state, seat, view, move, after, events)
        state = after


def computer(game: AnyGame, name: str, random: Random) -> Chooser:
    """The computer player of that name, in every seat."""
    return lambda _, view: game.players[name](view, random)


def play(
    game: AnyGame, options: Any, players: Sequence[str], seed: str, *, keep_steps: bool = False
) -> Outcome:
    """Plays one game. `players` names the computer player in each seat; the rest is dealt."""
    opening = game.start(options, [None] * len(players), seed)
    minds = [chance(seed, "player", seat) for seat in range(len(players))]
    arrivals = chance(seed, "arrivals")
    state, waits = opening.state, 0
    called: list[Seat] = []

    def next_to_arrive(due: Sequence[Seat]) -> Seat:
        """All who are due are called at once, and each plays for as long as they are due."""
        nonlocal waits
        while called and called[0] not in due:
            del called[0]
        if not called:
            waits += 1
            called.extend(due)
            arrivals.shuffle(called)
        return called[0]

    def choose(seat: Seat, view: Any) -> Any:
        return game.players[players[seat]](view, minds[seat])

    steps = [Step(state, opening.events)] if keep_steps else []
    for played in play_out(game, state, choose, next_to_arrive):
        state = played.state
        if keep_steps:
            steps.append(played.as_step(game))
    result = game.result(state)
    assert result is not None, "nobody is due, so the game is over"
    seats = ({"player": name, **game.standing(state, seat)} for seat, name in enumerate(players))
    return Outcome(game.round(state), waits, result.ending, tuple(seats), state, tuple(steps))
