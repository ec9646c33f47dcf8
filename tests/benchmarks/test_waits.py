from benchmarks import waits


async def test_a_planned_game_waits_at_least_once_a_round_and_far_less_than_once_a_card():
    (game,), kilobytes = await waits.measure("men", {}, seats=4, games=1, seed="test")
    assert game.rounds <= game.waits <= 5 * game.rounds
    assert 0 < kilobytes < waits.MOST_KILOBYTES


async def test_a_party_waits_at_most_twice_for_each_stuff():
    (game,), _ = await waits.measure("party", {"laps": 2}, seats=4, games=1, seed="test")
    assert 0 < game.waits <= waits.MOST_WAITS_A_STUFF * game.rounds
