"""A puzzle: a position, a race, a hand, and how many monsters to have alive after the round."""

from enum import StrEnum, auto

from engine.data import Data
from engine.men.model.board import Place, standard_board
from engine.men.model.cards import HAND_SIZE, Card, Cards
from engine.men.model.position import Monster, Position
from engine.men.model.races import Race
from engine.men.model.setup import RULES_VERSION, Entry, Options, Pieces, Setup
from engine.men.model.state import Player, State

COUNTERS = 6
ROUND = 2
"""The first round without a truce."""
_PILE = HAND_SIZE + 1
"""More Men and gold than a hand can use, so that neither pile is part of a puzzle."""


class Trick(StrEnum):
    """An idea without which a puzzle cannot be solved. The rarest come first."""

    INVITE = auto()
    """Settle a Man in order to Turn him."""
    CLEARING = auto()
    """Clear a forest, to give a Man somewhere harmless to go."""
    VACANCY = auto()
    """Remove a Man, to give another somewhere harmless to go."""
    SIEGE = auto()
    """Remove both Men from a city."""
    SQUEEZE = auto()
    """Befriend a monster, to get in where there is no room."""
    PURSE = auto()
    """Walk in among Men with gold."""
    VACATE = auto()
    """Move one monster out of another's way."""
    BRACE = auto()
    """Settle a Man on your own land."""
    TWO_SAVED = auto()
    """Save two monsters with one move."""
    EVICT = auto()
    """Kill a rival's monster for its room."""
    RELAY = auto()
    """Reach a place from one that you had yet to reach."""
    RECLAIM = auto()
    """Settle land that you have emptied of Men."""
    WALK_IN = auto()
    """Move with an ability."""


class Puzzle(Data):
    """One hand to think about. It holds all its own pieces, and depends on no deck."""

    race: Race
    hand: Cards
    goal: int
    """How many of the race's monsters must be alive after the round."""
    men: dict[Place, int]
    deforested: tuple[Place, ...]
    monsters: tuple[Monster, ...]
    places: tuple[Place, ...]
    """The locations in play. No card of a daily puzzle can touch any other."""
    solution: tuple[str, ...]
    """A shortest line that reaches the goal, as typed moves."""
    trick: Trick | None = None
    difficulty: float = 0.0

    @property
    def races(self) -> list[Race]:
        """Those on the board, in start order, which is their seating."""
        return [race for race in Race if any(monster.race is race for monster in self.monsters)]

    @property
    def seat(self) -> int:
        return self.races.index(self.race)

    def opening(self) -> State:
        """A game in which all the others have stopped."""
        # The next round must have cards to deal, or it would end at once as well.
        deck = (Card.MOVE,) * HAND_SIZE * len(self.races)
        pieces = Pieces({Card.MOVE: len(deck)}, {}, COUNTERS, _PILE)
        entries = tuple(map(Entry, self.races))
        return State(
            setup=Setup("puzzle", Options(men=_PILE), pieces, entries, RULES_VERSION),
            position=Position(
                standard_board(), self.men, self.deforested, self.monsters, _PILE, _PILE, COUNTERS
            ),
            players=tuple(
                Player(race, self.hand) if race is self.race else Player(race, stopped=True)
                for race in self.races
            ),
            deck=deck,
            round=ROUND,
            turn=self.seat,
        )
