"""How well a race stands on the board, in rough units of one safe monster."""

from functools import lru_cache

from engine.men.model.board import Board, Place
from engine.men.model.position import Monster, Position
from engine.men.model.races import Race
from engine.men.model.setup import Pace
from engine.men.model.view import View

ALIVE = 8.0
"""Having any monster left when this round ends."""
AMONG_MEN = 0.1
"""Safe for now, but in danger again as soon as the next round begins."""
IN_THE_OPEN = 0.45
IN_THE_FOREST = 0.7
REMOTE = 1.2
"""What forest gains by lying far from Men."""
SHARING = 0.6
"""A second monster in one place is likely to fall with the first."""
GOLD = 0.8

FADING = 0.3
"""How much of the pressure of Men carries over each border."""
OPEN_LAND = 0.5
"""The pressure of land that Men have yet to settle, against 1 where they have."""
CROWDING = 6.0
MEN_PER_CARD = 0.35


class Outlook:
    """Judges a view's position, and any position that is one move from it."""

    def __init__(self, view: View) -> None:
        self._now = position = view.position
        self._reach = _reach(position.board)
        self._sources = [(p, force) for p in position.board.at if (force := _force(position, p))]
        self._pressures: dict[Place, float] = {}
        self._risk = _risk(view)

    def worth(self, race: Race, position: Position, changed: Place = "") -> float:
        """The race's standing. Only at `changed` may Men or forest differ from the view's."""
        added = _force(position, changed) - _force(self._now, changed) if changed else 0.0
        total, all_lost, seen = 0.0, 1.0, set()
        for monster in position.monsters_of(race):
            if position.in_danger(monster):
                continue
            place = monster.at
            if place in position.men or monster.guest:
                home, risk = AMONG_MEN, 0.0
            elif position.is_open_land(place):
                home, risk = IN_THE_OPEN, 0.0 if _is_covered(monster) else self._risk
            else:
                pressure = self.pressure(place)
                if added:
                    pressure += added * self._reach[place][changed]
                home, risk = IN_THE_FOREST + REMOTE / (1 + CROWDING * pressure), 0.0
            gold = monster.gold - position.is_exposed(monster)
            total += home * (SHARING if place in seen else 1.0)
            # Gold buys rounds in a row, so it does most in one heap, on the safest monster.
            total += GOLD * gold * (1 + (gold + home) / 10)
            if place not in seen or not risk:
                all_lost *= risk
            seen.add(place)
        return total + ALIVE * (1 - all_lost)

    def pressure(self, place: Place) -> float:
        """How many Men, and how much land for them, lie near."""
        if place not in self._pressures:
            reach = self._reach[place]
            self._pressures[place] = sum(reach[source] * force for source, force in self._sources)
        return self._pressures[place]


def _is_covered(monster: Monster) -> bool:
    return monster.gold > 0 or monster.shelter is not None


def _force(position: Position, place: Place) -> float:
    return 1.0 if place in position.men else OPEN_LAND if position.is_open_land(place) else 0.0


def _risk(view: View) -> float:
    """The chance that Men reach a given piece of open land after the seat has stopped."""
    if view.truce or view.options.pace is Pace.OPEN:
        return 0.0
    cards = sum(s.hand_size for s in view.standings if not s.stopped and s.race is not view.race)
    men = min(cards * MEN_PER_CARD, view.position.men_left)
    return men / (men + len(view.position.room_for_men()) / 2) if men else 0.0


@lru_cache(maxsize=8)
def _reach(board: Board) -> dict[Place, dict[Place, float]]:
    """For each pair of locations, how much of the pressure in one is felt in the other."""
    table = {}
    for start in board.at:
        felt, queue = {start: 1.0}, [start]
        for place in queue:
            for neighbour in board.at[place].neighbours:
                if neighbour not in felt:
                    felt[neighbour] = felt[place] * FADING
                    queue.append(neighbour)
        table[start] = dict.fromkeys(board.at, 0.0) | felt
    return table
