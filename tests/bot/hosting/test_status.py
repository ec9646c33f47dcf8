"""The status line, and `monstertable health`."""

import asyncio
import os
import shutil
import signal
from types import SimpleNamespace

import pytest

from bot.durations import HOUR, MINUTE
from bot.hosting import health
from bot.hosting.folder import claimed
from bot.hosting.status import Monitor
from testkit.loopback.preparations import seed_and_draw_quickly
from testkit.loopback.process import BotProcess
from testkit.loopback.server import Loopback, until
from tests.support.admin import admin_fixture  # noqa: F401
from tests.support.clocks import backstage


@pytest.mark.parametrize(
    ("how", "said"), [(signal.SIGTERM, "No bot is running"), (signal.SIGKILL, "has died")]
)
async def test_the_health_check_passes_only_while_the_bot_runs(admin, how, said):
    assert "No bot is running" in admin.types("health").complaint
    async with (
        Loopback() as discord,
        BotProcess(discord, admin.folder, forked=True, prepare=seed_and_draw_quickly) as bot,
    ):
        await until(lambda: "healthy: open_tables=0 posts_waiting=0" in bot.log)
        outcome = await asyncio.to_thread(admin.types, "health")
        assert outcome.status == 0 and "drawing_queue=" in outcome.out
        await bot.stop(how)
    assert said in admin.types("health").complaint


def test_a_bot_in_trouble_fails_the_check_and_says_why(admin):
    with claimed(folder := admin.database.parent):
        health.publish(folder, health.Report({"open_tables": 3}, ["no luck"]))
        assert admin.types("health").complaint.endswith("no luck: open_tables=3")
        os.utime(folder / health.FILE, (0, 0))
        assert "has not reported" in admin.types("health").complaint


def test_help_is_taken_as_a_command(admin, capsys):
    with pytest.raises(SystemExit, match="0"):
        admin.types("help", "health")
    assert "usage: monstertable health" in capsys.readouterr().out


async def look(club, monitor):
    async with backstage(club):
        return await monitor.look()


async def test_a_post_that_discord_keeps_failing_ages_until_it_is_out(club):
    monitor = Monitor(club.bot)
    (ada,) = await club.start("men", 1, computers=1)
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await ada.slash("table pause")
    assert (await look(club, monitor)).troubles == []
    await club.wait(20 * MINUTE)
    report = await look(club, monitor)
    assert report.troubles == ["a post is stuck"]
    assert (report.figures["open_tables"], report.figures["posts_waiting"]) == (1, 1)
    assert report.figures["oldest_post_s"] == pytest.approx(20 * MINUTE, abs=10)
    club.env.backend.faults.clear()
    await club.wait(HOUR)
    report = await look(club, monitor)
    assert (report.troubles, report.figures["oldest_post_s"]) == ([], 0)


async def test_a_post_that_waited_out_downtime_is_not_stuck(club):
    (ada,) = await club.start("men", 1, computers=1)
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await ada.slash("table pause")
    async with backstage(club), club.bot.database.transaction() as writer:
        await writer.execute("UPDATE tables SET doc = json_set(doc, '$.post.since', 1)")
    report = await look(club, Monitor(club.bot))
    assert (report.troubles, report.figures["posts_waiting"]) == ([], 1)


async def test_a_lost_connection_and_a_full_disk_are_named(club, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=4096))
    async with backstage(club):
        await club.bot.on_shard_disconnect(0)
    report = await look(club, Monitor(club.bot))
    assert report.troubles == ["not connected to Discord", "the disk is full"]
