import pytest

from engine.language import speaking
from rendering.party.doodles import doodle, things_in
from rendering.party.palette import CORAL, GOLD, LIME


@pytest.mark.parametrize(
    ("code", "scene", "things"),
    [
        ("en-US", "A dragon riding a bicycle", "🐉🚲"),
        ("en-US", "A CAKE shaped like a dog", "🎂🐕"),
        ("en-US", "Two cheese sandwiches", "🥪🧀"),
        ("en-US", "A cake, dogs, mice and geese", "🎂🐕🐁"),
        ("en-US", "A cake for my 🦀", "🦀🎂"),
        ("en-US", "A pirate's boot", "🥾☠"),
        ("en-US", "A hot dog in a car", "🌭🚗"),
        ("en-US", "hat", "🎩"),
        ("en-US", "Catastrophe © 2020", ""),
        ("en-US", "Something new and very happy, flying up here", ""),
        ("de", "Ein Kuchen", "🎂"),
        ("de", "Er hat rote Socken", "🧦"),
        ("de", "A hat and a boot", "🎩🥾"),
        ("es-ES", "Un dragon en bicicleta", "🐉🚲"),
        ("pt-BR", "Duas bolas e um bolo", "⚽🎂"),
        ("fr", "Un gâteau sur un vélo", "🎂🚲"),
        ("ja", "大きなケーキと猫", "🎂🐈"),
        ("ja", "A cake", "🎂"),
    ],
)
def test_a_scene_shows_up_to_three_things_that_it_names(code, scene, things):
    with speaking(code):
        assert "".join(thing.emoji for thing in things_in(scene)) == things


def test_each_thing_is_drawn_in_its_own_colour():
    things = things_in("A frog, a banana and a tomato")
    assert [thing.crayon for thing in things] == [LIME, GOLD, CORAL]
    used = {colour for _, colour in doodle(things, (260, 260)).getcolors(10**5)}
    assert {(*bytes.fromhex(thing.crayon[1:]), 255) for thing in things} <= used
