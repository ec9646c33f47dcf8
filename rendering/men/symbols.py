"""The engraver's symbols: trees, stumps, grass, peaks, cities and the compass."""

from functools import cache

from PIL import Image

from engine.men.model.races import Terrain
from rendering.common.fonts import TITLE
from rendering.common.painting import Pen
from rendering.common.shapes import MIDDLE, path, polar, symmetric
from rendering.men.palette import INK, PAPER, ROOF, SEA_INK, WHITE

ROSE = 168


@cache
def vegetation(terrain: Terrain, cleared: bool) -> Image.Image:
    """What covers a terrain: grass, round trees or firs, and stumps once the trees are felled."""
    if terrain is Terrain.PLAINS:
        pen = Pen(20)
        for blade in ("50,75 50,35", "36,75 24,48", "64,75 76,48"):
            pen.line(path(blade), "#c4a055", 7)
    elif cleared:
        pen = Pen(18)
        pen.shape(symmetric("50,36 28,36 (29,66) 12,80 50,82"), "#ad8759")
        pen.shape(symmetric("50,24 (28,25) 28,35 (28,45) 50,46"), "#f3e2c4", "#ad8759", 6)
    elif terrain is Terrain.DOWNLAND:
        pen = Pen(26)
        pen.line(path("8,92 (50,70) 92,92"), "#8ba257", 5)
        pen.line(path("50,50 50,80"), "#778f47", 7)
        pen.disc(50 + 38j, 27, "#7f9a4c")
        pen.disc(48 + 36j, 21, "#b8cb7c")
    else:
        pen = Pen(22, 30)
        pen.line(path("50,100 50,128"), "#517a56", 10)
        pen.shape(symmetric("50,2 26,46 37,45 15,78 29,76 5,112 50,108"), "#5f8c63")
        pen.shape(path("50,2 74,46 63,45 85,78 71,76 95,112 50,108"), "#517d58")
    return pen.done()


@cache
def peak(width: int, bold: bool = False) -> Image.Image:
    """Lit from the west. The bold one stands beside a name."""
    pen = Pen(width, width * 3 // 4)
    line, shade, thickness = (INK, "#6b5a48", 6) if bold else ("#6a5b47", "#9c8f78", 2.8)
    ridge = path("5,68 20,42 26,40 42,7 56,33 62,39 71,27 95,68")
    pen.shape(ridge + path("50,71"), "#ebe3cd")
    pen.shape(path("42,7 56,33 62,39 71,58 68,70 50,71 52,56 42,43 45,29"), shade)
    pen.shape(path("71,27 95,68 80,69 78,54 71,44"), shade)
    pen.line(ridge, line, thickness)
    return pen.done()


@cache
def city(size: int) -> Image.Image:
    pen = Pen(size)
    pen.shape(symmetric("50,34 38,34 38,60 29,60 29,48 10,48 10,92 50,92"), WHITE, INK, 6)
    for roof in ("50,6 66,35 34,35", "19,24 33,49 6,49", "81,24 94,49 67,49"):
        pen.shape(path(roof), ROOF, INK, 3.5)
    pen.shape(symmetric("50,64 (39,65) 39,78 39,94 50,94"), INK)
    return pen.done()


def compass() -> Image.Image:
    pen = Pen(ROSE)
    for radius, width in ((31, 0.9), (27.5, 0.5)):
        pen.line([polar(radius, i / 72) for i in range(73)], SEA_INK, width)
    for i in range(32):
        pen.line([polar(27.5, i / 32), polar(31, i / 32)], SEA_INK, 0.5)
    for i in (1, 3, 5, 7, 2, 4, 6, 0):
        length, waist = (25, 6) if i % 2 else (38, 8)
        for side, fill in ((-1, PAPER), (1, SEA_INK if i else ROOF)):
            blade = [MIDDLE, polar(length, i / 8), polar(waist, (i + side) / 8)]
            pen.shape(blade, fill, "#35565c", 0.4)
    pen.text(50 + 6j, "N", TITLE, 13, "#35565c")
    return pen.done()
