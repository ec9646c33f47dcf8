"""The pieces on the board, which everyone can see, and where each may stand."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.data import Data
from engine.men.board import Board, Place
from engine.men.cards import Card
from engine.men.races import Race


class Monster(NamedTuple):
    race: Race
    at: Place
    gold: int = 0
    shelter: Card | None = None
    """Hide or Befriend, until the round ends or the counter moves (M11)."""
    guest: bool = False
    """Came in by Befriend, and shares with a monster without the right to (M11)."""


@dataclass(frozen=True, slots=True)
class Position(Data):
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
        return [monster for monster in self.monsters_at(place) if monster.race is race]

    def has_spare_counter(self, race: Race) -> bool:
        return len(self.monsters_of(race)) < self.counters

    def has_room(self, race: Race, place: Place) -> bool:
        """One monster to a place, or two if the newcomer favours its terrain (M9)."""
        residents = len(self.monsters_at(place))
        return residents == 0 or (residents == 1 and self.board.at[place].is_favourite_of(race))

    def fits(self, race: Race, place: Place) -> bool:
        return place not in self.men and self.has_room(race, place)

    def is_open_land(self, place: Place) -> bool:
        return self.board.at[place].is_plains or place in self.deforested

    def room_for_men(self) -> list[Place]:
        """Open land takes one Man, or two with a city (M7)."""
        return [
            location.name
            for location in self.board.locations
            if self.is_open_land(location.name)
            and self.men.get(location.name, 0) < (2 if location.city else 1)
        ]

    def forest(self) -> list[Place]:
        return [
            location.name
            for location in self.board.locations
            if location.is_forest and location.name not in self.deforested
        ]

    def clearable(self) -> list[Place]:
        """Standing forest that holds or borders Men (M8)."""
        men = self.men.keys()
        return [
            place
            for place in self.forest()
            if place in men or not men.isdisjoint(self.board.at[place].neighbours)
        ]

    def is_exposed(self, monster: Monster) -> bool:
        """Among Men without shelter: it pays a gold at the round's end, or is removed (M12)."""
        return monster.at in self.men and monster.shelter is None

    def in_danger(self, monster: Monster) -> bool:
        """Whether it would be removed if the round ended now."""
        unwelcome = monster.guest and monster.shelter is not Card.BEFRIEND
        return unwelcome or (self.is_exposed(monster) and not monster.gold)

    def endangered(self, race: Race | None = None) -> list[Monster]:
        monsters = self.monsters if race is None else self.monsters_of(race)
        return [monster for monster in monsters if self.in_danger(monster)]
