"""The whole truth of a game, secrets included."""

from typing import NamedTuple

from engine.men.model.cards import Cards
from engine.men.model.frozen import Frozen
from engine.men.model.position import Position
from engine.men.model.races import Race
from engine.men.model.setup import Pace, Setup
from engine.protocol import Result, Seat


class Player(NamedTuple):
    """One seat's race and cards."""

    race: Race
    hand: Cards = ()
    stopped: bool = False
    out: bool = False
    looking: Cards = ()
    """What Magic shows. Off the deck meanwhile, so that two may look at once in open pace."""
    discarding: Cards = ()
    """Chosen on stopping in open pace, and still in the hand until the round ends (H2)."""
    must_act: bool = False
    """Has yet to play or discard a card, in the round after an idle one (M6)."""


class State(Frozen, frozen=True):
    setup: Setup
    position: Position
    players: tuple[Player, ...]
    deck: Cards
    """Top card first."""
    discard_pile: Cards = ()
    spent: Cards = ()
    """Played or discarded this round; these join the pile when it ends (M4)."""
    round: int = 0
    turn: Seat = 0
    shuffles: int = 0
    result: Result | None = None
    fallen: tuple[tuple[Seat, ...], ...] = ()
    """The seats that have died out, earliest first. Those that went together share a tuple."""

    @property
    def due(self) -> tuple[Seat, ...]:
        if self.result:
            return ()
        if self.setup.options.pace is Pace.PRINTED:
            return (self.turn,)
        return tuple(seat for seat, player in enumerate(self.players) if not player.stopped)
