"""The map as the rules see it: locations, terrain, cities and neighbours."""

from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from typing import TypeAlias

from pydantic import TypeAdapter

from engine.data import Data
from engine.men.races import CHART, Race, Terrain

Place: TypeAlias = str


@dataclass(frozen=True)
class Location(Data):
    name: Place
    terrain: tuple[Terrain, ...]
    city: str | None
    neighbours: tuple[Place, ...]

    @cached_property
    def is_plains(self) -> bool:
        return Terrain.PLAINS in self.terrain

    @cached_property
    def is_forest(self) -> bool:
        return Terrain.DOWNLAND in self.terrain or Terrain.DEEP_FOREST in self.terrain

    def is_favourite_of(self, race: Race) -> bool:
        """Clearing a forest does not change this (M8)."""
        favourite = CHART[race].favourite
        return self.city is not None if favourite is Terrain.CITY else favourite in self.terrain


@dataclass(frozen=True)
class Board(Data):
    locations: tuple[Location, ...]

    def __post_init__(self) -> None:
        named = [place for location in self.locations for place in location.neighbours]
        named += [start for traits in CHART.values() for start in traits.starts]
        if missing := [place for place in named if place not in self.at]:
            raise ValueError(f"the board has no location called {missing[0]}")

    @cached_property
    def at(self) -> dict[Place, Location]:
        return {location.name: location for location in self.locations}


@cache
def standard_board() -> Board:
    text = files("engine.men").joinpath("data/board.json").read_bytes()
    return TypeAdapter(Board).validate_json(text)
