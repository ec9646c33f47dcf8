from io import BytesIO

import pytest
from PIL import Image, ImageChops

from engine.men.model.races import Race
from engine.men.text.story import Census, Moment, census
from rendering.men.chart import draw_chart
from tests.rendering.men.scenes import GAME, NAMES, history


def opened(picture):
    return Image.open(BytesIO(picture.data))


@pytest.mark.parametrize("seats", [1, 4, 10])
def test_a_whole_game_is_charted_and_described(seats):
    counted = census([Moment(GAME.view(state, None), events) for state, events in history(seats)])
    chart = draw_chart(counted, NAMES, history(seats)[-1][0].result.winners)
    assert len(chart.data) < 400_000
    assert f"Men rose to {counted.men[-1]}." in chart.alt
    assert all(race in chart.alt for race in counted.monsters)


def test_only_the_band_of_the_race_that_differs_is_redrawn():
    charts = [
        opened(draw_chart(Census((0, 5, 9), {Race.ELVES: (1, 2, 2), Race.TROLLS: trolls}), (), ()))
        for trolls in ((1, 3, 3), (1, 3, 0))
    ]
    _, top, _, _ = ImageChops.difference(*charts).getbbox()
    assert top > charts[0].height * 0.6


def test_a_game_that_ended_with_no_man_placed_is_charted():
    chart = draw_chart(Census((0, 0), {Race.ELVES: (1, 1)}), ["Ada"], ())
    assert "Elves reached 1 and ended with 1" in chart.alt
