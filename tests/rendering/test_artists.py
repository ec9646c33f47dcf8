import pytest

from engine import simulation
from engine.games import GAMES
from rendering.artists import scenes_by_round


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_time_lapse_tells_the_opening_then_each_round_once_then_rests(game):
    options = game.options.validate_python({})
    played = simulation.play(game, options, ["random"] * 4, "seed", keep_steps=True)
    opening, *rounds, rest = scenes_by_round(game, played.steps, (), {})

    assert opening.view == game.view(played.steps[0].state, None)
    told = {number: [] for number in range(1, played.rounds + 1)}
    for before, step in zip(played.steps, played.steps[1:], strict=False):
        told[game.round(before.state)] += step.events
    assert [scene.events for scene in rounds] == list(told.values())
    assert (rest.view, rest.events) == (game.view(played.state, None), ())
