from dataclasses import replace

import pytest

from benchmarks.balance import Balance, fits_the_seats, measure, mixed_games, summarise, targets
from benchmarks.intervals import Estimate, share
from benchmarks.opponents import LEAST_LEADS, compare, duel, practice
from engine.men.model.races import Race
from engine.men.model.setup import Options, Pace
from engine.men.players.styles import SOLO_GOOD
from engine.record import Step
from engine.simulation import Outcome
from tests.engine.men.positions import played, position


def exactly(value):
    return Estimate(value, value, value)


FAIR = Balance(
    exactly(55), 5, exactly(5), exactly(12), exactly(65), {Race.ELVES: exactly(80)}, exactly(16)
)


def misses(balance):
    return [target for target, _, met in targets(balance) if not met]


@pytest.mark.parametrize(
    "change",
    [
        {"duties": exactly(55.1)},
        {"ability_uses": 4.5},
        {"never_used": exactly(5.1)},
        {"out_by_half_time": exactly(12.1)},
        {"survival": exactly(75.1)},
        {"by_race": {Race.ELVES: exactly(49.9)}},
    ],
)
def test_each_balance_target_can_be_missed_alone(change):
    assert misses(FAIR) == []
    assert len(misses(replace(FAIR, **change))) == 1


@pytest.mark.parametrize(("seats", "rounds"), [(2, 17), (6, 7), (10, 5)])
def test_a_game_can_be_too_long_or_too_short_for_its_seats(seats, rounds):
    assert fits_the_seats(seats, FAIR)
    assert not fits_the_seats(seats, replace(FAIR, rounds=exactly(rounds)))


def test_a_move_with_an_ability_is_two_cards_and_only_the_races_own_ability_counts():
    start = position(
        fairies="Macedonia", hand="men move ability mine", men="Achaia", men_left=1, round=1
    )
    moves = ("move Macedonia Achaia with hide", "mine Achaia", "men Baetica")
    end, events = played(start, *moves)
    game = summarise(Outcome(1, 1, "", (), end, (Step(start, ()), Step(end, events))))
    assert (game.cards, game.duties, game.fates[0].ability_uses) == (4, 1, 1)


def test_an_interval_counts_games_and_not_the_seats_that_share_their_fate():
    value, low, high = share([[True] * 4, [False] * 4] * 50)
    assert value == 50
    assert high - low == pytest.approx(2 * 1.96 * 5, abs=2)


@pytest.mark.parametrize("pair", LEAST_LEADS)
def test_steady_outlives_random_and_ruthless_outlives_steady(pair):
    assert compare(duel(*pair, Pace.PRINTED, 16, "test"), *pair).value > LEAST_LEADS[pair]


def test_hard_rivals_are_harder_than_easy_ones():
    easy, hard = (practice("steady", level, 15, "test").value for level in ("easy", "hard"))
    assert easy > hard + 15


def test_a_few_standard_games_are_near_the_balance_targets():
    balance = measure(mixed_games(4, Options(), 20, "test"))
    assert balance.duties.value <= 55 and balance.ability_uses >= 5
    assert 50 < balance.survival.value < 85
    assert fits_the_seats(4, balance)


def test_the_solo_scores_to_beat_are_what_steady_gets():
    scores = [game.monsters for game in mixed_games(1, Options(), 60, "test")]
    assert sum(scores) / len(scores) == pytest.approx(3.0, abs=0.5)
    assert 0 < sum(score >= SOLO_GOOD for score in scores) < len(scores) / 2
