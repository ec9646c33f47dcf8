import pytest

from engine.party.model.view import Effect
from engine.party.text.looks import Look, look_of


@pytest.mark.parametrize(
    ("effects", "look"),
    [
        (["Turns BRIGHT pink!"], Look(colour="pink")),
        (["Goes green", "is now gray"], Look(colour="grey")),
        (["It shrinks to the size of a pea"], Look(size=-1)),
        (["Shrinks", "Swells up like a balloon"], Look(size=1)),
        (["Is rolled quite flat"], Look(flat=True)),
        (["Ends up upside-down"], Look(flipped=True)),
        (["Is frozen solid", "Catches fire"], Look(singed=True)),
        (["Wears a bucket"], Look(worn=(" a bucket",))),
        (["Is chased by a tiny red hen", "Never turns blue", "Nearly freezes"], Look()),
    ],
)
def test_an_effect_that_says_so_changes_a_monsters_look(effects, look):
    assert look_of(Effect(words, 0, 1) for words in effects) == look
