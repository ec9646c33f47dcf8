"""What one seat, or an onlooker, may know."""

from functools import lru_cache
from typing import Any, NamedTuple

from engine.men.model.cards import Cards
from engine.men.model.frozen import Frozen
from engine.men.model.position import Position
from engine.men.model.races import Race
from engine.men.model.setup import Options
from engine.men.model.state import State
from engine.protocol import Result, Seat


class Standing(NamedTuple):
    """What everyone knows about a seat."""

    race: Race
    hand_size: int
    stopped: bool
    out: bool


class View(Frozen, frozen=True):
    seat: Seat | None
    options: Options
    round: int
    position: Position
    standings: tuple[Standing, ...]
    due: tuple[Seat, ...]
    drawable: int
    """Cards in the deck and the discard pile together."""
    result: Result | None
    hand: Cards
    looking: Cards
    must_act: bool
    """Whether the seat must play or discard a card before it stops (M6)."""
    fallen: tuple[tuple[Seat, ...], ...] = ()

    @property
    def me(self) -> Standing:
        if self.seat is None:
            raise LookupError("an onlooker has no seat")
        return self.standings[self.seat]

    @property
    def race(self) -> Race:
        return self.me.race

    @property
    def is_due(self) -> bool:
        return self.seat in self.due

    @property
    def truce(self) -> bool:
        """Whether the truce holds now (H1)."""
        return self.options.truce and self.round == 1


_standing = lru_cache(maxsize=512)(Standing)


def view_of(state: State, seat: Seat | None) -> View:
    """What a seat may know, worked out once for each state."""
    views: dict[Any, View] = state.__dict__
    if seat not in views:
        views[seat] = _seen_by(state, seat)
    return views[seat]


def _seen_by(state: State, seat: Seat | None) -> View:
    standings = [_standing(p.race, len(p.hand), p.stopped, p.out) for p in state.players]
    me = None if seat is None else state.players[seat]
    return View(
        seat=seat,
        options=state.setup.options,
        round=state.round,
        position=state.position,
        standings=tuple(standings),
        due=state.due,
        drawable=len(state.deck) + len(state.discard_pile),
        result=state.result,
        hand=me.hand if me else (),
        looking=me.looking if me else (),
        must_act=me.must_act if me else False,
        fallen=state.fallen,
    )
