"""How well a race stands on the board, in rough units of one safe monster."""

from functools import lru_cache
from math import inf
from typing import TypeAlias

from engine.men.model.board import Board, Place
from engine.men.model.position import Position
from engine.men.model.races import Race
from engine.men.model.setup import Pace
from engine.men.model.view import View
from engine.men.rules.frontier import steps_from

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
SETTLED = 1.0
OPEN_LAND = 0.5
"""The force of a location that Men have settled, and of one that they have yet to."""
CROWDING = 6.0
MEN_PER_CARD = 0.35

Woods: TypeAlias = list[tuple[Place, float]]
"""Where monsters stand in the forest, and how much each counts."""


class Outlook:
    """Judges a view's position, and any position that is one move from it."""

    def __init__(self, view: View) -> None:
        self._view, now = view, view.position
        self._land = _land(now.board, now.deforested, tuple(now.men))
        self._risk: float | None = None

    def worth(
        self, race: Race, position: Position, changed: Place = "", woods: Woods | None = None
    ) -> float:
        """The race's standing. Only at `changed` may Men or forest differ from the view's.

        Its monsters in the forest are added to `woods`, for `drift`.
        """
        men, land, open_land, added = position.men, self._land, self._land.open, 0.0
        if changed:
            if changed not in open_land and changed in position.deforested:
                open_land = open_land | {changed}
            force = SETTLED if changed in men else OPEN_LAND if changed in open_land else 0.0
            added = force - land.force(changed)
        total, any_safe, homes = 0.0, False, []
        for monster in position.monsters:
            if monster.race is not race:
                continue
            place, gold = monster.at, monster.gold
            weight = SHARING if place in homes else 1.0
            if gold and not position.in_danger(monster):
                # Gold buys rounds in a row, so it does most in one heap, on the safest monster.
                gold -= position.is_exposed(monster)
                total += GOLD * gold * (1 + gold / 10)
                weight += GOLD * gold / 10
            if place in men or monster.guest:
                if position.in_danger(monster):
                    continue
                total, any_safe = total + weight * AMONG_MEN, True
            elif place in open_land:
                total += weight * IN_THE_OPEN
                if gold or monster.shelter:
                    any_safe = True
            else:
                pressure = land[place]
                if added:
                    pressure += added * land.reach[place][changed]
                total += weight * (IN_THE_FOREST + REMOTE / (1.0 + CROWDING * pressure))
                any_safe = True
                if woods is not None:
                    woods.append((place, weight))
            homes.append(place)
        if any_safe:
            return total + ALIVE
        if self._risk is None:
            self._risk = _risk(self._view)
        return total + ALIVE * (1.0 - self._risk ** len(set(homes)))

    def drift(self, woods: Woods, place: Place, force: float) -> float:
        """What monsters in the forest gain when another place comes to have this force.

        It is what `worth` would tell, at a third of the cost.
        """
        land, gain = self._land, 0.0
        if added := force - land.force(place):
            felt = land.reach[place]
            for home, weight in woods:
                crowding = 1.0 + CROWDING * land[home]
                gain += weight / (crowding + CROWDING * added * felt[home]) - weight / crowding
        return REMOTE * gain

    def home(self, place: Place) -> float:
        """What a lone monster without gold is worth in a place without Men."""
        if place in self._land.open:
            return IN_THE_OPEN
        return IN_THE_FOREST + REMOTE / (1.0 + CROWDING * self._land[place])

    def pressure(self, place: Place) -> float:
        """How many Men, and how much land for them, lie near."""
        return self._land[place]


class _Land(dict[Place, float]):
    """The pressure on each location, worked out when it is first asked for."""

    def __init__(self, board: Board, deforested: tuple[Place, ...], men: tuple[Place, ...]) -> None:
        self.reach, self.open, self.men = reach(board), board.plains.union(deforested), men
        self.unsettled = sorted(self.open.difference(men))

    def force(self, place: Place) -> float:
        return SETTLED if place in self.men else OPEN_LAND if place in self.open else 0.0

    def __missing__(self, place: Place) -> float:
        felt = self.reach[place].__getitem__
        self[place] = sum(map(felt, self.men)) + OPEN_LAND * sum(map(felt, self.unsettled))
        return self[place]


_land = lru_cache(maxsize=64)(_Land)
"""Most moves leave the Men and the forest as they were."""


def _risk(view: View) -> float:
    """The chance that Men reach a given piece of open land after the seat has stopped."""
    if view.truce or view.options.pace is Pace.OPEN:
        return 0.0
    cards = sum(s.hand_size for s in view.standings if not s.stopped and s.race is not view.race)
    men = min(cards * MEN_PER_CARD, view.position.men_left)
    return men / (men + len(view.position.room_for_men()) / 2) if men else 0.0


@lru_cache(maxsize=8)
def reach(board: Board) -> dict[Place, dict[Place, float]]:
    """For each pair of locations, how much of the pressure in one is felt in the other."""
    steps = {start: steps_from(board, [start]) for start in board.at}
    return {
        start: {place: FADING ** away.get(place, inf) for place in board.at}
        for start, away in steps.items()
    }
