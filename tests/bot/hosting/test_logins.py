import pytest

from bot.durations import DAY, MINUTE
from bot.hosting.logins import RESERVE, pause_before_login


def crash_loop(shards, seconds_a_run):
    """The pause before each start in one day, and the logins left at its end."""
    now, remaining, pauses = 0, 1000, []
    while now + (pause := pause_before_login(1000, remaining, DAY - now, shards)) < DAY - 1e-6:
        now, remaining = now + pause + seconds_a_run, remaining - shards
        pauses.append(pause)
    return pauses, remaining


@pytest.mark.parametrize("shards", [1, 3, 16, 64])
@pytest.mark.parametrize("seconds_a_run", [0.1, 5, 80])
def test_a_crash_loop_never_uses_up_the_days_logins(shards, seconds_a_run):
    assert crash_loop(shards, seconds_a_run)[1] >= RESERVE


def test_a_few_quick_restarts_are_not_delayed_and_a_mended_bot_is_soon_back():
    pauses, _ = crash_loop(1, 5)
    assert not any(pauses[:50]) and 0 < max(pauses) < 2 * MINUTE
