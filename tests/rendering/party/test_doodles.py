import pytest

from rendering.fonts import EMOJI, has_glyph
from rendering.party.doodles import nouns, thing_in


@pytest.mark.parametrize(
    ("scene", "thing"),
    [
        ("A CAKE shaped like a dog", "🎂"),
        ("Two cheese sandwiches", "🥪"),
        ("A cake, dogs and more", "🎂"),
        ("A cake for my 🦀", "🦀"),
        ("A pirate's boot", "🥾"),
        ("Catastrophe © 2020", None),
        ("謎の箱", None),
    ],
)
def test_a_scene_suggests_its_doodle(scene, thing):
    assert thing_in(scene) == thing


def test_the_font_can_draw_every_thing():
    assert [noun for noun, emoji in nouns().items() if not has_glyph(EMOJI, emoji)] == []
