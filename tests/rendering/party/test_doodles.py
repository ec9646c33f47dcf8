import pytest

from rendering.common.fonts import EMOJI, has_glyph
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
    found = thing_in(scene)
    assert (found and found.emoji) == thing


def test_things_that_share_a_glyph_keep_their_own_colours():
    assert thing_in("A jelly").emoji == thing_in("A pudding").emoji
    assert thing_in("A jelly").crayon != thing_in("A pudding").crayon


def test_the_font_can_draw_every_thing():
    assert [noun for noun, thing in nouns().items() if not has_glyph(EMOJI, thing.emoji)] == []
