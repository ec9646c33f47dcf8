import pytest

from engine.men.text.places import describe_place
from engine.words import Style
from tests.engine.men.positions import GAME, position


@pytest.mark.parametrize(
    ("place", "changes", "words"),
    [
        ("Baetica", {}, "Men can settle here now."),
        ("Lugia", {}, "Men can settle here after one Deforest."),
        ("Pannonia", {}, "It has no room for more Men."),
        ("Aestia", {}, "The nearest are 3 steps away."),
        ("Achaia", {"round": 1}, "The truce keeps Men out in this round."),
        ("Baetica", {"men_left": 0}, "No more Men will come."),
    ],
)
def test_a_place_says_how_near_men_are(place, changes, words):
    view = GAME.view(position(elves="Achaia", men="Pannonia", **changes), None)
    assert words in " ".join(describe_place(view, place, Style()))
