from dataclasses import replace

import pytest

from benchmarks.balance import Balance, measure, misses, steady_games
from benchmarks.intervals import Estimate, share
from benchmarks.opponents import compare, duel
from engine.men.model.races import Race
from engine.men.model.setup import Options, Pace
from engine.men.players import SOLO_GOOD, SOLO_USUAL


def exactly(value):
    return Estimate(value, value, value)


FAIR = Balance(exactly(65), {Race.ELVES: exactly(76)}, 13, 150, 30, exactly(2.9))


@pytest.mark.parametrize(
    "change",
    [
        {"survival": exactly(75.1)},
        {"by_race": {Race.ELVES: exactly(52.9)}},
        {"rounds": 13.5},
        {"settled": 29},
        {"cut_short": exactly(3)},
    ],
)
def test_each_balance_target_can_be_missed_alone(change):
    assert list(misses(FAIR)) == []
    assert len(list(misses(replace(FAIR, **change)))) == 1


def test_an_interval_counts_games_and_not_the_seats_that_share_their_fate():
    value, low, high = share([[True] * 4, [False] * 4] * 50)
    assert value == 50
    assert high - low == pytest.approx(2 * 1.96 * 5, abs=2)


def test_steady_outlives_random_and_ruthless_outlives_steady():
    ratio, _ = compare(duel("steady", "random", Pace.PRINTED, 40, "test"), "steady", "random")
    _, lead = compare(duel("ruthless", "steady", Pace.PRINTED, 60, "test"), "ruthless", "steady")
    assert ratio.value > 1.6
    assert lead.value > 5


def test_a_few_standard_games_are_near_the_balance_targets():
    balance = measure(steady_games(4, Options(), 40, "test"))
    assert 50 < balance.survival.value < 80
    assert balance.rounds <= 13
    assert balance.settled >= 30


def test_the_solo_scores_to_beat_are_what_steady_gets():
    scores = [game.seats[0]["score"] for game in steady_games(1, Options(), 60, "test")]
    assert sum(scores) / len(scores) == pytest.approx(SOLO_USUAL, abs=0.5)
    assert 0 < sum(score >= SOLO_GOOD for score in scores) < len(scores) / 2
