import asyncio
import tempfile

from benchmarks.load import deployment, originals, turns
from benchmarks.load.report import Report, percentile


def test_the_99th_percentile_shows_the_second_slow_click_in_a_hundred():
    assert percentile([9, *[1] * 99], 0.99) == 1
    assert percentile([9, 9, *[1] * 98], 0.99) == 9


def test_only_a_figure_past_its_target_is_a_miss():
    report = Report()
    report.figure("met", 250, most=250)
    report.figure("missed", 251, most=250)
    report.figure("no target", 999)
    assert report.missed == ["missed"]


def test_every_click_of_a_turn_is_accepted_at_a_copy_of_each_kind_of_game(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(turns, "THINKING", 0)
    games, timings = len(originals.KINDS), turns.Timings()
    stock = originals.stock(games)

    async def play():
        async with deployment.opened(stock, games) as place:
            await place.start()
            await turns.play(place, games, 1, timings)
            return place.faults()

    assert asyncio.run(play()) == timings.faults == []
    assert len(timings.answered) == games * turns.CLICKS_A_TURN
    assert len(timings.posted) == games and timings.private_pictures
