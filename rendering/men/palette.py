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


class Wash(NamedTuple):
    ground: str
    edge: str
    """The deeper band along a border, as on a map coloured by hand."""


# Their lightness differs too, so that they survive greyscale.
WASHES = {
    Terrain.PLAINS: Wash("#f5e6b8", "#e0bf73"),
    Terrain.DOWNLAND: Wash("#cbd796", "#9db661"),
    Terrain.DEEP_FOREST: Wash("#8fb184", "#5c8a60"),
}
CLEARED = "#e6cba6"


class Livery(NamedTuple):
    field: str
    emblem: str


LIVERIES = {
    Race.FAIRIES: Livery("#ff9ad0", "#4a0a33"),
    Race.GIANTS: Livery("#8a4a1c", WHITE),
    Race.ELVES: Livery("#0b7a45", WHITE),
    Race.PIXIES: Livery("#5fe0f0", "#08303f"),
    Race.GNOMES: Livery("#1f5fdc", WHITE),
    Race.WEREWOLVES: Livery("#e4e7ee", "#262c3a"),
    Race.GOBLINS: Livery("#b5e61d", "#1c2b05"),
    Race.DWARVES: Livery("#ff9a1f", "#331900"),
    Race.VAMPIRES: Livery("#17121c", WHITE),
    Race.TROLLS: Livery("#7b32c4", WHITE),
}
