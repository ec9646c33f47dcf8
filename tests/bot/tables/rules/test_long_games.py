"""Whole games over weeks, among friends in three time zones, with life getting in the way."""

from collections import Counter
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.durations import DAY, HOUR, WEEK
from engine.protocol import ENDED
from tests.support.clocks import REMINDER, draft, move, now, pings, posted_at, seat, set_time, told

ZONES = ("America/Los_Angeles", "Europe/Berlin", "Asia/Tokyo", "Europe/Berlin")
VANISHES, HOLIDAY, OUTAGE = 2 * DAY, 4 * DAY, 12 * DAY
GLANCE = 11 * HOUR


def asleep(zone, moment):
    return not 8 <= datetime.fromtimestamp(moment, ZoneInfo(zone)).hour < 22


@pytest.mark.parametrize(("game", "options"), [("men", {}), ("party", {"laps": 6})])
async def test_a_game_finishes_despite_a_vanisher_a_holiday_and_an_outage(club, game, options):
    await set_time(club, "2027-03-10T16:00Z")  # America's clocks change, and then Europe's.
    friends = await club.start(game, 4, **options)
    vanisher, traveller, *_ = friends
    zones = dict(zip(friends, ZONES, strict=True))
    for friend, zone in zones.items():
        await friend.slash("settings", timezone=zone, quiet_hours="22-8")
    began, opening_posts, answered = now(club), len(club.as_sent), Counter()
    left = down = ender = None

    while (await club.session()).table.is_open:
        assert now(club) < began + 10 * WEEK, "the game is stuck"
        if not left and now(club) > began + HOLIDAY:
            await visit(club, traveller)  # Or what is left of a clock may end between two glances.
            left = now(club)
            await traveller.slash("away", time="6 days")
            answered[traveller] = len(pings(club, traveller))
        if not down and now(club) > began + OUTAGE:
            down = now(club)
            await club.restart(down_for=DAY)
        for friend in friends:
            gone = friend is vanisher and now(club) > began + VANISHES
            pinged = len(pings(club, friend))
            if pinged > answered[friend] and not gone and not asleep(zones[friend], now(club)):
                answered[friend] = pinged
                was_open = (await club.session()).table.is_open
                await visit(club, friend)
                if was_open and not (await club.session()).table.is_open:
                    ender = friend  # Their panel shows the result, so they need no ping.
        await club.wait(GLANCE)
    await club.wait(DAY)

    session = await club.session()
    assert session.game.result(session.state).ending != ENDED
    assert down and now(club) > began + 3 * WEEK
    assert (await seat(club, vanisher)).absent
    assert session.table.host != vanisher.id
    assert told(club, f"**{vanisher.name}** ran out of time") == 1
    assert told(club, f"<@{vanisher.id}> ran out of time again") == 1
    assert told(club, "ran out of time") == 2
    for friend, zone in zones.items():
        assert len(pings(club, friend, "🎲")) == (friend is not ender)
        later = [ping for ping in pings(club, friend) if ping in club.as_sent[opening_posts:]]
        assert not any(asleep(zone, posted_at(ping)) for ping in later)
    assert not [p for p in pings(club, traveller) if left + 1 < posted_at(p) < left + 6 * DAY - 1]
    unanswered = pings(club, vanisher)[answered[vanisher] :]
    assert sum(ping in unanswered for ping in pings(club, vanisher, REMINDER)) == 2


async def visit(club, friend):
    """A plan, and by hand whatever it leaves open, until the table would ping again."""
    pinged = len(pings(club, friend))
    if (await club.session()).table.is_open:
        await draft(club, friend)
    while friend in await club.due() and len(pings(club, friend)) == pinged:
        await move(club, friend)
