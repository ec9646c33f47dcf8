from itertools import combinations

import numpy as np
from PIL import Image

from engine.men.model.races import Race
from rendering.common.painting import Pen
from rendering.men.emblems import EMBLEMS
from rendering.men.palette import RACE_COLOURS, TERRAIN_COLOURS


def silhouette(race):
    pen = Pen(24)
    EMBLEMS[race](pen, "black", "black")
    return np.asarray(pen.done().getchannel(3)) > 127


def grey(colour):
    return Image.new("RGB", (1, 1), colour).convert("L").getpixel((0, 0))


def test_no_two_races_share_a_silhouette():
    for one, other in combinations(Race, 2):
        a, b = silhouette(one), silhouette(other)
        assert (a & b).sum() / (a | b).sum() < 0.75, (one, other)


def test_each_race_has_its_own_colour_and_an_emblem_that_shows_in_grey():
    assert len({RACE_COLOURS[race].field for race in Race}) == len(Race)
    assert all(abs(grey(field) - grey(emblem)) > 130 for field, emblem in RACE_COLOURS.values())


def test_the_terrains_differ_in_grey():
    for one, other in combinations(TERRAIN_COLOURS.values(), 2):
        assert abs(grey(one.ground) - grey(other.ground)) >= 20
