from math import sqrt

import pytest

from engine.party.model.moves import Present
from engine.party.model.state import Options
from engine.party.rules.odds import stealing_odds, theft_odds, try_odds
from engine.party.text.voice import chances, percent
from tests.engine.party.table import GAME, heist, monster

RULINGS = [
    (1, 1, 0.4167, 0.1667),
    (2, 1, 0.5787, 0.1667),
    (1, 2, 0.2546, 0.1667),
    (3, 2, 0.4716, 0.2477),
    (7, 1, 0.7757, 0.1667),
]
ROLLS = 1500


@pytest.mark.parametrize(("dice", "risked", "win", "tie"), RULINGS)
def test_the_exact_odds_are_those_of_the_rulings(dice, risked, win, tie):
    odds = try_odds(dice, risked)
    assert (odds.win, odds.tie) == pytest.approx((win, tie), abs=0.00005)


@pytest.mark.parametrize(("dice", "risked", "win", "tie"), RULINGS)
def test_rolled_odds_agree_with_the_exact_ones(dice, risked, win, tie):
    pair, margins = [monster("Ann", 1), monster("Bob", 7, eat=dice)], []
    for seed in range(ROLLS):
        state = GAME.start(Options(), pair, str(seed)).state
        _, events = GAME.apply(state, 0, Present("A cake", risked))
        margins += [event.margin for event in events if event.kind == "tried"]
    for exact, count in ((win, sum(m > 0 for m in margins)), (tie, margins.count(0))):
        assert count / ROLLS == pytest.approx(exact, abs=3 * sqrt(exact * (1 - exact) / ROLLS))


def test_a_theft_must_beat_a_known_die():
    odds = theft_odds(2, 4)
    assert (odds.win, odds.tie, odds.lose) == pytest.approx((20 / 36, 7 / 36, 9 / 36))
    assert theft_odds(9, 6).win == 0


def test_a_team_is_shown_the_odds_if_everyone_joins():
    party = heist(holder_rolls=4)
    assert stealing_odds(party.view("Ann")) == theft_odds(4, 4)
    assert chances(stealing_odds(party.view("Big"))) == "33% to win, 17% to tie"


def test_a_long_shot_is_never_shown_as_certain():
    assert [percent(p) for p in (0, 0.001, 0.999, 1)] == ["0%", "under 1%", "over 99%", "100%"]
