"""The party's colours."""

from functools import cache

from PIL import ImageColor

from rendering.common.shapes import OUTLINE

INK = OUTLINE
MUTED = "#6b5672"
NIGHT = "#3d2a63"
DUSK = "#4a3575"
WHITE = "#ffffff"
PAPER = "#fffaf0"
CREAM = "#ffefd2"
FLOOR = "#f7c592"
GOLD = "#ffd24d"
BERRY = "#b32a5e"
PINK = "#ff8fab"
TEAL = "#4fcfc0"
SKY = "#6db9f7"
LIME = "#9bd95b"
ORANGE = "#ffa24d"
LILAC = "#b99af5"
CORAL = "#ff7a6b"
GULLET = "#5c1a3a"

CRAYONS = (CORAL, GOLD, TEAL, LILAC, ORANGE, SKY, PINK, LIME)


@cache
def mix(colour: str, other: str, amount: float) -> str:
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * amount):02x}" for a, b in pairs)
