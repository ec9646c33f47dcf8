"""How downtime is counted. The clocks' own tests show what it does to a deadline."""

import asyncio

import pytest

from bot import wall_clock
from bot.database.connection import Database
from bot.durations import HOUR
from bot.tables import storage, timers
from bot.tables.downtime import BLINK
from bot.tables.model import Table
from bot.tables.service import Tables
from tests.support.clocks import backstage, begin, now


async def test_a_bot_that_never_stopped_counts_no_downtime(club):
    await begin(club, "men")
    # A timer that leads to no post, with nothing else due for hours.
    async with backstage(club):
        await storage.postpone(club.bot.database, 1, now(club) + 90)
    await club.wait(2 * HOUR)
    assert club.bot.tables.downtime.total == 0


@pytest.mark.parametrize("deadline", ["10m", "24h"])
async def test_after_a_crash_the_time_since_the_last_beat_is_given_back(
    club, monkeypatch, deadline
):
    async def crash():
        """It has no chance to note when it stopped."""

    await begin(club, "men", deadline=deadline)
    await club.wait(300)
    monkeypatch.setattr(club.bot.timers, "stop", crash)
    await club.restart(down_for=5 * HOUR)

    most = timers.LONGEST_BEAT if deadline == "24h" else 600 / 4
    assert 5 * HOUR <= club.bot.tables.downtime.total <= 5 * HOUR + most


@pytest.mark.parametrize(("outage", "credit"), [(BLINK - 5, 0), (HOUR, HOUR)])
async def test_time_without_a_gateway_is_downtime_unless_it_is_brief(club, outage, credit):
    await begin(club, "men")
    for event, seconds in (("shard_disconnect", outage), ("shard_resumed", 0)):
        with club.env.as_the_bot():
            club.bot.dispatch(event, 0)
        await club.env.settle()
        await club.wait(seconds)
    assert club.bot.tables.downtime.total == pytest.approx(credit, abs=2)


async def test_a_crowd_of_due_tables_waits_for_the_posts_after_each_batch(tmp_path):
    database, left = await Database.open(tmp_path / "tables.sqlite3"), asyncio.Queue()
    service, moment = Tables(database, lambda *_: None), wall_clock.now()
    for channel in range(2 * timers.BATCH + 1):
        table = Table(game="men", guild=1, channel=channel, host=1, options={}, active_at=moment)
        async with service.create(table):
            pass
        await storage.postpone(database, table.id, 1)

    async def catch_up():
        left.put_nowait(len(await storage.due(database, moment, 1000)))

    crowded = timers.Timers(service, catch_up)
    crowded.start()
    try:
        async with asyncio.timeout(20):
            assert [await left.get(), await left.get()] == [timers.BATCH + 1, 1]
    finally:
        await crowded.stop()
        await database.close()
