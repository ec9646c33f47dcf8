import pytest

from rendering.common import fonts
from tools import character_maps


def ink(face):
    return sum(fonts.font(face, 40).getmask("Monster"))


@pytest.mark.parametrize(
    ("light", "heavy"), [(fonts.TEXT, fonts.BOLD), (fonts.ROUND, fonts.ROUND_BOLD)]
)
def test_a_bold_face_uses_more_ink(light, heavy):
    assert ink(heavy) > 1.15 * ink(light)


def test_every_stand_in_is_installed():
    assert all(fonts.font(face, 20).getname()[0] for face in fonts.fallbacks(fonts.TITLE))


def test_a_face_knows_what_it_cannot_draw():
    assert fonts.has_glyph(fonts.ROUND, "é")
    assert fonts.has_glyph(fonts.ROUND, " ")
    assert not fonts.has_glyph(fonts.ROUND, "怪")


def test_the_shipped_lists_are_the_fonts_own_but_for_a_glyph_too_intricate_to_draw():
    differences = set()
    for face in character_maps.faces():
        mapped = character_maps.mapped(face)
        near = {code + step for code in mapped for step in (-1, 0, 1)} - {-1}
        differences |= mapped ^ {code for code in near if fonts.has_glyph(face, chr(code))}
    assert differences == {0xFDFD}
