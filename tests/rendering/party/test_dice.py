import pytest
from PIL import ImageDraw

from rendering.party.dice import die


@pytest.mark.parametrize("pips", range(1, 7))
def test_a_die_shows_its_number_of_pips(pips):
    face = die(pips, 50, False).convert("L").crop((6, 6, 44, 44)).point(lambda v: 255 * (v > 128))
    found = 0
    while (at := face.tobytes().find(0)) >= 0:
        ImageDraw.floodfill(face, (at % face.width, at // face.width), 255)
        found += 1
    assert found == pips
