"""The map as the rules see it: locations, terrain, cities and neighbours."""

from collections.abc import Callable
from functools import cache, cached_property
from importlib.resources import files
from typing import Annotated, TypeAlias

from pydantic import Field, TypeAdapter

from engine.data import Data
from engine.men.model.races import CHART, Race, Terrain

Place: TypeAlias = str

# A record brings its own board, and a huge one would make its replay crawl.
LARGEST_BOARD = 100
LONGEST_NAME = 40


class Location(Data):
    name: Annotated[Place, Field(min_length=1, max_length=LONGEST_NAME)]
    terrain: Annotated[tuple[Terrain, ...], Field(max_length=len(Terrain))]
    city: str | None
    neighbours: Annotated[tuple[Place, ...], Field(max_length=LARGEST_BOARD)]


class Board(Data):
    """The locations, with tables worked out from them once."""

    locations: Annotated[tuple[Location, ...], Field(max_length=LARGEST_BOARD)]

    def __post_init__(self) -> None:
        named = [place for location in self.locations for place in location.neighbours]
        named += [start for traits in CHART.values() for start in traits.starts]
        if missing := [place for place in named if place not in self.at]:
            raise ValueError(f"the board has no location called {missing[0][:LONGEST_NAME]!r}")
        if len(self.at) < len(self.locations):
            raise ValueError("two locations have the same name")
        if any(location.name in location.neighbours for location in self.locations):
            raise ValueError("a location is its own neighbour")

    def __hash__(self) -> int:
        """Cheap, as boards key caches: hashing every location took longer than most moves."""
        return len(self.locations)

    def __reduce__(self) -> tuple[Callable[..., "Board"], tuple[object, ...]]:
        """Pickles the standard board by name, and any other without its tables."""
        return (standard_board, ()) if self == standard_board() else (Board, (self.locations,))

    @cached_property
    def at(self) -> dict[Place, Location]:
        return {location.name: location for location in self.locations}

    @cached_property
    def plains(self) -> frozenset[Place]:
        return self._with(Terrain.PLAINS)

    @cached_property
    def forests(self) -> dict[Place, frozenset[Place]]:
        """Each forest, with the locations from which Men can clear it."""
        wooded = self._with(Terrain.DOWNLAND) | self._with(Terrain.DEEP_FOREST)
        return {place: frozenset(self.around[place]) for place in self.at if place in wooded}

    @cached_property
    def most_men(self) -> dict[Place, int]:
        """How many Men each location holds once it is open: one, or two with a city (M7)."""
        return {location.name: 2 if location.city else 1 for location in self.locations}

    @cached_property
    def around(self) -> dict[Place, tuple[Place, ...]]:
        """Each location itself, and then its neighbours."""
        return {place: (place, *location.neighbours) for place, location in self.at.items()}

    @cached_property
    def favourites(self) -> dict[Race, frozenset[Place]]:
        """The land that each race favours, cleared or not (M8)."""
        return {race: self._with(CHART[race].favourite) for race in Race}

    def _with(self, terrain: Terrain) -> frozenset[Place]:
        if terrain is Terrain.CITY:
            return frozenset(it.name for it in self.locations if it.city is not None)
        return frozenset(it.name for it in self.locations if terrain in it.terrain)


@cache
def standard_board() -> Board:
    text = files("engine.men").joinpath("data/board.json").read_bytes()
    return TypeAdapter(Board).validate_json(text)
