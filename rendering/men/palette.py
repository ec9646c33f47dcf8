"""The map's inks and its typeface."""

from typing import NamedTuple

from engine.men.model.races import Race, Terrain
from rendering.common.fonts import Face

SERIF = Face("fontpkg_crimson_pro", "files/CrimsonPro[wght].ttf", 700)

INK = "#2b1d12"
FADED = "#6f5c45"
PAPER = "#f7edd3"
WHITE = "#fffdf5"
SEA = "#9dbfc0"
SHALLOWS = "#c3dad0"
SEA_INK = "#4b7880"
SCENERY = "#d5cdb4"
DANGER = "#cf0f0a"
OWN = "#ffe83d"
GOLD = "#ffcf2e"
ROOF = "#a8432a"
PLAN = "#1c3f94"
BETTER = "#0a7a3c"
"""A move that is recommended over the one beside it."""
MEN_INK = "#46291a"
THREAT = "#e8730c"
"""The shading where Men can arrive."""
HIGHLIGHT = "#ffdf70"


class TerrainColours(NamedTuple):
    """How one terrain is painted."""

    ground: str
    edge: str
    """The deeper band along a border, as on a map coloured by hand."""


# Their lightness differs too, so that they survive greyscale.
TERRAIN_COLOURS = {
    Terrain.PLAINS: TerrainColours("#f5e6b8", "#e0bf73"),
    Terrain.DOWNLAND: TerrainColours("#cbd796", "#9db661"),
    Terrain.DEEP_FOREST: TerrainColours("#8fb184", "#5c8a60"),
}
CLEARED = "#e6cba6"


class RaceColours(NamedTuple):
    """A counter's background, and the ink of its emblem."""

    field: str
    emblem: str


RACE_COLOURS = {
    Race.FAIRIES: RaceColours("#ff9ad0", "#4a0a33"),
    Race.GIANTS: RaceColours("#8a4a1c", WHITE),
    Race.ELVES: RaceColours("#0b7a45", WHITE),
    Race.PIXIES: RaceColours("#5fe0f0", "#08303f"),
    Race.GNOMES: RaceColours("#1f5fdc", WHITE),
    Race.WEREWOLVES: RaceColours("#e4e7ee", "#262c3a"),
    Race.GOBLINS: RaceColours("#b5e61d", "#1c2b05"),
    Race.DWARVES: RaceColours("#ff9a1f", "#331900"),
    Race.VAMPIRES: RaceColours("#17121c", WHITE),
    Race.TROLLS: RaceColours("#7b32c4", WHITE),
}
