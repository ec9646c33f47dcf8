from benchmarks import regulars, waits
from engine.men.model.setup import Pace


async def test_a_planned_game_waits_at_least_once_a_round_and_far_less_than_once_a_card():
    (game,), kilobytes = await waits.measure("men", {}, seats=4, games=1, seed="test")
    assert game.rounds <= game.waits <= 5 * game.rounds
    assert 0 < kilobytes < waits.MOST_KILOBYTES


async def test_people_who_come_only_when_pinged_finish_a_game_by_its_buttons(club):
    cost = await regulars.Regulars(club, regulars.Habits(strikers=1)).play(Pace.PRINTED, seats=4)
    assert 0 < cost.waits < cost.pings < cost.cards
    assert cost.taps <= waits.MOST_TAPS_A_CARD * cost.cards
    # The target of a half is for the mean of many games, and one may be longer.
    assert cost.posts < cost.words <= waits.MOST_WORDS[Pace.PRINTED] * 4 / 3


async def test_a_party_waits_at_most_twice_for_each_stuff():
    (game,), _ = await waits.measure("party", {"laps": 2}, seats=4, games=1, seed="test")
    assert 0 < game.waits <= waits.MOST_WAITS_A_STUFF * game.rounds
