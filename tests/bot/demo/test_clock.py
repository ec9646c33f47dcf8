"""The demo's clock, without a browser."""

from types import SimpleNamespace

import pytest

from bot.demo import clock as clock_module
from bot.demo.clock import Clock
from bot.durations import HOUR, MINUTE


@pytest.fixture
def watch(monkeypatch):
    """The real time, which the test sets."""
    watch = SimpleNamespace(seconds=0)
    monkeypatch.setattr(clock_module, "time", SimpleNamespace(time=lambda: watch.seconds))
    return watch


async def test_time_passes_between_clicks_and_goes_on_from_a_skip(club, watch):
    clock = Clock(club.env, club.bot)
    began = clock.now
    watch.seconds += 15 * MINUTE
    await clock.keep_up()
    assert clock.now - began == pytest.approx(15 * MINUTE)

    await club.start("men", 2)
    skipped = await clock.skip_ahead()
    assert skipped == pytest.approx(18 * HOUR, abs=MINUTE)
    assert "⏰" in club.last_post.text

    watch.seconds += MINUTE
    await clock.keep_up()
    assert clock.now - began == pytest.approx(16 * MINUTE + skipped)


async def test_with_nothing_waiting_nothing_is_skipped(club, watch):
    assert await Clock(club.env, club.bot).skip_ahead() == 0
