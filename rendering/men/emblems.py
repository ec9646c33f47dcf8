"""Each race's emblem. No two share a silhouette, so none depends on its colour."""

from collections.abc import Callable

from engine.men.model.races import Race
from rendering.common.painting import Pen
from rendering.common.shapes import MIDDLE, mirrored, path, star, symmetric


def _pair(pen: Pen, text: str, fill: str) -> None:
    pen.shape(path(text), fill)
    pen.shape(mirrored(path(text)), fill)


def _wings(pen: Pen, ink: str, field: str) -> None:
    _pair(pen, "47,50 (36,14) 10,15 (-2,22) 8,42 (16,56) 47,54", ink)
    _pair(pen, "47,55 (20,56) 17,74 (18,92) 32,87 (44,80) 47,55", ink)
    pen.line(path("50,38 50,74"), ink, 8)
    for feeler in (path("50,38 (48,20) 41,13"), path("50,38 (52,20) 59,13")):
        pen.line(feeler, ink, 3.5)
    for x in (22, 78):
        pen.disc(x + 33j, 6.5, field)


def _footprint(pen: Pen, ink: str, _: str) -> None:
    sole = "28,44 (32,31) 52,33 (76,37) 75,54 (73,66) 66,78 (64,98) 48,97 (32,95) 37,78"
    pen.shape(path(sole + " (44,66) 34,58 (26,52) 28,44"), ink)
    for x, y, radius in ((31, 18, 12), (52, 16, 8), (67, 21, 7), (79, 31, 6)):
        pen.disc(complex(x, y), radius, ink)


def _leaf(pen: Pen, ink: str, field: str) -> None:
    pen.shape(path("24,76 (2,44) 36,25 (54,17) 86,12 (88,44) 76,65 (58,94) 24,76"), ink)
    pen.line(path("14,87 28,72"), ink, 7)
    for vein in ("29,71 (48,52) 70,29", "41,59 38,40", "41,59 60,63", "54,46 53,31", "54,46 70,48"):
        pen.line(path(vein), field, 4)


def _star(pen: Pen, ink: str, field: str) -> None:
    pen.shape(star(MIDDLE, 48, 21, 5), ink, ink, 2)
    for x in (42, 58):
        pen.disc(x + 47j, 4, field)
    pen.line(path("43,58 (50,65) 57,58"), field, 3)


def _toadstool(pen: Pen, ink: str, field: str) -> None:
    pen.shape(symmetric("50,8 (12,10) 5,50 (5,58) 16,58 50,58"), ink)
    pen.shape(symmetric("50,62 39,62 (38,76) 33,86 (34,94) 50,94"), ink)
    for x, y, radius in ((27, 42, 7), (49, 25, 8), (72, 41, 8)):
        pen.disc(complex(x, y), radius, field)


def _wolf(pen: Pen, ink: str, field: str) -> None:
    head = "50,25 38,26 19,2 (11,22) 17,42 5,58 17,59 12,71 29,72 39,92 (42,99) 50,99"
    pen.shape(symmetric(head), ink)
    _pair(pen, "26,46 44,55 (30,61) 26,46", field)
    _pair(pen, "22,17 31,30 22,35", field)
    pen.shape(symmetric("50,79 42,79 (43,88) 50,90"), field)


def _goblin(pen: Pen, ink: str, field: str) -> None:
    head = "50,22 (32,22) 27,38 -3,24 (2,56) 25,62 (30,82) 50,90"
    pen.shape(symmetric(head), ink)
    _pair(pen, "31,45 46,53 (33,59) 31,45", field)
    pen.shape(symmetric("50,69 44,66 41,70 35,64 (39,79) 50,79"), field)


def _axe(pen: Pen, ink: str, _: str) -> None:
    pen.shape(symmetric("50,29 (34,29) 25,11 (-4,40) 25,69 (34,50) 50,50"), ink)
    pen.line(path("50,12 50,94"), ink, 11)


def _bat(pen: Pen, ink: str, field: str) -> None:
    wing = "50,31 46,31 39,18 37,40 (26,38) 21,21 (-4,34) -2,64 (10,52) 18,68 (30,58) 35,75"
    pen.shape(symmetric(wing + " (44,70) 50,88"), ink)
    for x in (45, 55):
        pen.disc(x + 42j, 2.8, field)


def _club(pen: Pen, ink: str, field: str) -> None:
    pen.shape(
        path("13,82 (36,58) 42,36 (52,10) 74,16 (94,32) 76,52 (44,66) 22,91 (10,92) 13,82"), ink
    )
    spikes = ("44,35 30,22 52,22", "55,20 58,1 72,17", "72,17 90,11 83,30", "83,32 99,44 76,50")
    for spike in (*spikes, "74,51 73,72 57,58", "43,38 25,46 37,54"):
        pen.shape(path(spike), ink)
    for x, y in ((60, 31), (70, 39), (54, 47)):
        pen.disc(complex(x, y), 3.8, field)


EMBLEMS: dict[Race, Callable[[Pen, str, str], None]] = {
    Race.FAIRIES: _wings,
    Race.GIANTS: _footprint,
    Race.ELVES: _leaf,
    Race.PIXIES: _star,
    Race.GNOMES: _toadstool,
    Race.WEREWOLVES: _wolf,
    Race.GOBLINS: _goblin,
    Race.DWARVES: _axe,
    Race.VAMPIRES: _bat,
    Race.TROLLS: _club,
}
"""Each draws in an ink, and cuts out its details in the colour of the field behind it."""
