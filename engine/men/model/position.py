"""The pieces on the board, which everyone can see, and where each may stand."""

from collections.abc import Iterable
from itertools import filterfalse
from typing import NamedTuple

from engine.men.model.board import Board, Place
from engine.men.model.cards import Card
from engine.men.model.frozen import Frozen
from engine.men.model.races import Race


class Monster(NamedTuple):
    """One counter of a race on the board."""

    race: Race
    at: Place
    gold: int = 0
    shelter: Card | None = None
    """Hide or Befriend, until the round ends or the counter moves (M11)."""
    guest: bool = False
    """Came in by Befriend, and shares with a monster without the right to (M11)."""


class Position(Frozen, frozen=True):
    """The counters on the board and in the piles."""

    board: Board
    men: dict[Place, int]
    deforested: tuple[Place, ...]
    monsters: tuple[Monster, ...]
    men_left: int
    gold_left: int
    counters: int
    """How many counters each race owns, on the board or off it."""

    def monsters_at(self, place: Place) -> list[Monster]:
        return [monster for monster in self.monsters if monster.at == place]

    def monsters_of(self, race: Race) -> list[Monster]:
        return [monster for monster in self.monsters if monster.race is race]

    def counters_at(self, race: Race, place: Place) -> list[Monster]:
        return [m for m in self.monsters if m.race is race and m.at == place]

    def has_spare_counter(self, race: Race) -> bool:
        return len(self.monsters_of(race)) < self.counters

    def crowded(self, race: Race) -> set[Place]:
        """Where the race has no room: one monster to a place, or two on its terrain (M9)."""
        favourites, taken, crowded = self.board.favourites[race], set(), set()
        for monster in self.monsters:
            place = monster.at
            if place in favourites and place not in taken:
                taken.add(place)
            else:
                crowded.add(place)
        return crowded

    def has_room(self, race: Race, place: Place) -> bool:
        """Whether one more of a race may join the monsters there: `crowded`, for one place."""
        residents = len(self.monsters_at(place))
        return residents == 0 or (residents == 1 and place in self.board.favourites[race])

    def fitting(self, race: Race, places: Iterable[Place]) -> list[Place]:
        """Those of the places that have no Men, and room for this race."""
        barred = self.crowded(race)
        barred.update(self.men)
        return list(filterfalse(barred.__contains__, places))

    def fits(self, race: Race, place: Place) -> bool:
        return place not in self.men and self.has_room(race, place)

    def is_open_land(self, place: Place) -> bool:
        return place in self.board.plains or place in self.deforested

    def open_land(self) -> frozenset[Place]:
        return self.board.plains.union(self.deforested)

    def room_for_men(self) -> list[Place]:
        men, open_land = self.men, self.open_land()
        most = self.board.most_men
        return [p for p in most if p in open_land and (p not in men or men[p] < most[p])]

    def forest(self) -> list[Place]:
        return list(filterfalse(set(self.deforested).__contains__, self.board.forests))

    def clearable(self) -> list[Place]:
        """Standing forest that holds or borders Men (M8)."""
        far_from_men, around = set(self.men).isdisjoint, self.board.forests
        return [place for place in self.forest() if not far_from_men(around[place])]

    def is_exposed(self, monster: Monster) -> bool:
        """Whether it is among Men without shelter, and so must pay a gold or go (M12)."""
        return monster.at in self.men and monster.shelter is None

    def in_danger(self, monster: Monster) -> bool:
        """Whether it would be removed if the round ended now."""
        unwelcome = monster.guest and monster.shelter is not Card.BEFRIEND
        return unwelcome or (self.is_exposed(monster) and not monster.gold)

    def endangered(self, race: Race | None = None) -> list[Monster]:
        monsters, men = self.monsters if race is None else self.monsters_of(race), self.men
        return [m for m in monsters if (m.at in men or m.guest) and self.in_danger(m)]
