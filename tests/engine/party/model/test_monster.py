from dataclasses import replace
from random import Random

import pytest

from engine.errors import Refused
from engine.party.model.monster import Way, spread
from engine.party.model.state import Options
from engine.party.planning.drafts import LEAST, MonsterDraft
from engine.party.players.stock_monsters import generate
from engine.party.rules.likes import matches
from engine.party.stock import STOCK_STUFF
from tests.engine.party.table import GAME, monster, nimble

MADE = [generate(Random(seed)) for seed in range(300)]


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"squares": ()}, "1 to 8"),
        ({"squares": (1, 2, 9)}, "numbered"),
        ({"squares": (1, 2, 2)}, "counts once"),
        ({"eat": 0}, "needs a mouth"),
        ({"eat": 2}, "Spend 1 fewer"),
        ({"moves": (Way("hops", 0),)}, "at least 1 die"),
        ({"grabs": (Way(" "),)}, "blank"),
        ({"name": "\u200d"}, "blank"),
        ({"name": "x" * 41}, "Yours has 41"),
        ({"eats": "x" * 101}, "likes to eat"),
        ({"carries": "x" * 101}, "likes to carry"),
        ({"picture": "a/b"}, "picture"),
        ({"look": -1}, "look"),
    ],
)
def test_p2_a_monster_that_breaks_a_rule_is_refused_with_a_reason(change, why):
    with pytest.raises(Refused, match=why):
        GAME.check_entry(replace(nimble("Gob", 3), **change), [])


def test_p2_dice_may_go_unspent_and_are_then_lost():
    lazy = monster("Gob", 6, eat=2, grab=1)
    assert lazy.unspent == 3
    assert GAME.start(Options(), [lazy, lazy], "seed").state.guests[0].dice == 2


def test_p2_each_way_takes_a_die_or_more():
    assert spread(3, ["flaps", "digs"], "walks") == (Way("flaps", 2), Way("digs", 1))
    assert spread(2, [], "walks") == (Way("walks", 2),)
    assert spread(0, [], "walks") == ()
    with pytest.raises(Refused, match="2 ways for 1 die"):
        MonsterDraft(dice=LEAST | {"move": 1}, ways={"move": ["flaps", "digs"]}).monster()


def test_generated_monsters_are_legal_varied_and_spend_every_die():
    for made in MADE:
        GAME.check_entry(made, [])
        assert made.unspent == 0
    assert {made.size for made in MADE} == set(range(2, 9))
    assert len({made.name for made in MADE}) > 200
    assert generate(Random(1), size=1).size == 1


def test_a_generated_body_is_in_one_piece():
    for made in MADE:
        cells = [divmod(square - 1, 2) for square in made.squares]
        joined = [cells.pop()]
        for row, column in joined:
            joined += [c for c in cells if abs(c[0] - row) + abs(c[1] - column) == 1]
            cells = [cell for cell in cells if cell not in joined]
        assert cells == []


def test_dealt_monsters_have_different_names():
    guests = GAME.start(Options(), [None] * 10, "seed").state.guests
    assert len({guest.monster.name for guest in guests}) == 10


def test_computer_guests_can_bring_everything_that_a_generated_monster_likes():
    likes = {like for made in MADE for like in f"{made.eats} and {made.carries}".split(" and ")}
    assert [like for like in likes if not any(matches(like, s) for s, _ in STOCK_STUFF)] == []
