"""The rulebook's chart of the ten races, in start order."""

from enum import StrEnum
from typing import NamedTuple

from engine.men.model.cards import Card


class Terrain(StrEnum):
    PLAINS = "plains"
    DOWNLAND = "downland"
    DEEP_FOREST = "deep_forest"
    MOUNTAIN = "mountain"
    CITY = "city"
    """Only ever a favourite: a location names its city instead."""


class Race(StrEnum):
    """A race of monsters. They are listed in start order."""

    FAIRIES = "Fairies"
    GIANTS = "Giants"
    ELVES = "Elves"
    PIXIES = "Pixies"
    GNOMES = "Gnomes"
    WEREWOLVES = "Werewolves"
    GOBLINS = "Goblins"
    DWARVES = "Dwarves"
    VAMPIRES = "Vampires"
    TROLLS = "Trolls"


class Traits(NamedTuple):
    """A race's row in the chart."""

    starts: tuple[str, str]
    favourite: Terrain
    ability: Card


CHART = {
    Race.FAIRIES: Traits(("Hibernia", "Sicilia"), Terrain.DOWNLAND, Card.HIDE),
    Race.GIANTS: Traits(("Wallia", "Lugia"), Terrain.DEEP_FOREST, Card.KILL),
    Race.ELVES: Traits(("Suionia", "Hermunduria"), Terrain.DEEP_FOREST, Card.TELEPORT),
    Race.PIXIES: Traits(("Caledonia", "Britannica"), Terrain.MOUNTAIN, Card.MAGIC),
    Race.GNOMES: Traits(("Belgica", "Anglia"), Terrain.DOWNLAND, Card.BEFRIEND),
    Race.WEREWOLVES: Traits(("Celtica", "Macedonia"), Terrain.DOWNLAND, Card.TURN),
    Race.GOBLINS: Traits(("Burgundia", "Suebia"), Terrain.DEEP_FOREST, Card.MINE),
    Race.DWARVES: Traits(("Gallia Cisalpina", "Thule"), Terrain.MOUNTAIN, Card.MINE),
    Race.VAMPIRES: Traits(("Roxolania", "Sarmatia"), Terrain.CITY, Card.TURN),
    Race.TROLLS: Traits(("Nerigon", "Venedia"), Terrain.DEEP_FOREST, Card.KILL),
}


def acts_as(card: Card, race: Race) -> Card:
    """What a race plays a card as: Special Ability is its own ability."""
    return CHART[race].ability if card is Card.ABILITY else card
