from copy import copy

import pytest

from bot.durations import WEEK
from bot.services import timers
from testkit.club import Shown


@pytest.fixture
async def club(club, monkeypatch):
    """Keeps each post `as_sent`, for a later edit tidies its pings away."""
    club.as_sent = []

    def keep(message):
        if not message.is_ephemeral:
            club.as_sent.append(Shown(club.env, copy(message)))

    club.env.before_post(keep)
    # The bot's half-hourly proof of life would take most of the time of a test over weeks.
    monkeypatch.setattr(timers, "LONGEST_BEAT", WEEK)
    monkeypatch.setattr(timers, "SHORTEST_BEAT", WEEK)
    await club.restart()
    return club
