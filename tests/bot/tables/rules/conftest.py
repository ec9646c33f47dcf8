import pytest

from bot.durations import WEEK
from bot.tables import timers
from tests.support.clocks import keep_posts_as_sent


@pytest.fixture
async def club(club, monkeypatch):
    keep_posts_as_sent(club)
    # The bot's half-hourly proof of life would take most of the time of a test over weeks.
    monkeypatch.setattr(timers, "LONGEST_BEAT", WEEK)
    monkeypatch.setattr(timers, "SHORTEST_BEAT", WEEK)
    await club.restart()
    return club
