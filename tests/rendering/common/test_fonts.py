import pytest

from rendering.common import fonts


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
