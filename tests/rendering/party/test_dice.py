import pytest
from PIL import Image, ImageDraw

from rendering.party.canvas import Area, Canvas
from rendering.party.dice import die, draw_roll


@pytest.mark.parametrize("pips", range(1, 7))
def test_a_die_shows_its_number_of_pips(pips):
    face = die(pips, 50, False).convert("L").crop((6, 6, 44, 44)).point(lambda v: 255 * (v > 128))
    found = 0
    while (at := face.tobytes().find(0)) >= 0:
        ImageDraw.floodfill(face, (at % face.width, at // face.width), 255)
        found += 1
    assert found == pips


def test_the_highest_die_leads_and_those_that_do_not_fit_are_counted(marks):
    draw_roll(Canvas(Image.new("RGB", (170, 46))), Area(0, 0, 170, 46), (1, 2, 6, 3, 1, 1, 4))
    shown = [what for what, _ in marks.made]
    assert shown == [die(6, 42, False), die(4, 30, False), die(3, 30, False), "+4"]
