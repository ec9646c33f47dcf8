import pytest

from bot.durations import DAY, MINUTE
from cogs.lobby.forecast import about_how_long


@pytest.mark.parametrize(
    ("deadline", "usual", "slowest"),
    [(DAY, "7 days", "34 days"), (10 * MINUTE, "68 minutes", "6 hours")],
)
def test_a_forecast_gives_the_usual_and_the_slowest_length(deadline, usual, slowest):
    forecast = about_how_long(34, deadline)
    assert forecast.startswith(f"That is roughly {usual} if you all plan ahead, or {slowest} if")


def test_with_no_deadline_there_is_no_slowest_length():
    assert about_how_long(34, None).endswith("look in a few times a day.")


async def test_nobody_waits_for_a_computer(club):
    await club.friend("Ann").slash("new", game="party", computers=5, laps=3)
    assert "up to 18 turns. That is roughly 17 hours" in club.last_post.text
