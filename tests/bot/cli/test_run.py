import os
import shlex
import signal
from datetime import date
from pathlib import Path

import pytest

from bot.database import backups, schema
from bot.hosting.folder import claimed
from testkit.loopback.process import BotProcess
from testkit.loopback.server import TOKEN, Loopback, until
from tests.support.admin import admin_fixture, damage, note_in, sql  # noqa: F401


@pytest.fixture
def with_token(admin):
    admin.saves_env(f"DISCORD_TOKEN={TOKEN}")


def complaints(bot):
    """The log's bad news, but for FriBiDi, which the tests can run without."""
    return [line for line in bot.log.splitlines() if " INFO " not in line and "FriBiDi" not in line]


def test_a_missing_token_says_where_to_put_one(admin):
    assert "DISCORD_TOKEN is not set" in admin.types("run").complaint
    assert not admin.database.parent.exists()


def test_no_network_is_one_line(admin, with_token):
    assert "Discord can't be reached" in admin.types("run").complaint


def test_a_second_process_on_the_same_data_is_refused(admin, with_token):
    with claimed(admin.database.parent):
        assert "already running" in admin.types("run").complaint


def test_a_data_folder_that_cannot_be_made_names_the_setting(admin, with_token):
    admin.database.parent.write_text("in the way")
    assert "MONSTERTABLE_DATA_DIR" in admin.types("run").complaint


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (damage, "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:10_000]), "is damaged"),
        (lambda path: path.write_text("not a database " * 99), "is damaged"),
        (lambda path: sql(path, f"PRAGMA user_version = {len(schema.migrations()) + 1}"), "newer"),
    ],
)
def test_a_database_that_is_no_good_is_refused_untouched(admin, with_token, spoil, reason):
    spoil(admin.has_database())
    before = admin.database.read_bytes()
    assert reason in admin.types("run").complaint
    assert admin.database.read_bytes() == before


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_bytes(b"")])
def test_a_lost_database_beside_backups_is_restored_and_not_started_afresh(admin, with_token, lose):
    admin.has_database("my games")
    backup = backups.keep_daily(admin.database, date(2020, 1, 1), 7)
    lose(admin.database)
    complaint = admin.types("run").complaint
    assert "To start afresh, move" in complaint
    assert f"PROBLEM Database: {complaint.partition(': ')[2]}" in admin.types("doctor").out
    assert admin.types(*shlex.split(complaint.split("`")[1])[1:]).status == 0
    assert "Discord can't be reached" in admin.types("run").complaint
    assert note_in(admin.database) == note_in(backup) == "my games"


def test_with_the_backups_moved_away_it_starts_afresh(admin, with_token):
    backups.keep_daily(admin.has_database(), date(2020, 1, 1), 7)
    admin.database.unlink()
    backups.folder(admin.database).rename("elsewhere")
    assert "Discord can't be reached" in admin.types("run").complaint


@pytest.mark.parametrize("had_log", [True, False])
def test_a_restore_on_a_new_disk_waits_for_the_log_of_deletions(admin, with_token, had_log):
    log = admin.has_database().with_name("deletions.log")
    if had_log:
        log.write_text("\npicture abc")
    admin.types("backup", "copy")
    os.environ["MONSTERTABLE_DATA_DIR"] = "new"
    assert admin.types("restore", "copy").status == 0
    assert ("deletions.log is missing" in admin.types("doctor").out) == had_log
    assert ("deletions.log is missing" in admin.types("run").complaint) == had_log
    Path("new/deletions.log").touch()
    assert "Discord can't be reached" in admin.types("run").complaint


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such modes")
def test_the_machines_other_users_can_read_neither_the_games_nor_the_token(admin, with_token):
    (log := admin.has_database().with_name("deletions.log")).touch()
    private = [admin.database, log, Path(".env")]
    for path in private:
        path.chmod(0o644)
    admin.types("run")
    assert {path.stat().st_mode & 0o777 for path in private} == {0o600}


def test_a_start_without_fribidi_says_what_pictures_will_lack(
    admin, with_token, caplog, monkeypatch
):
    monkeypatch.setattr("bot.hosting.serving.can_shape", lambda: False)
    admin.types("run")
    assert "Arabic or Hebrew. Install FriBiDi" in caplog.text


def test_a_host_that_wipes_its_disk_takes_only_throwaway_games(admin, with_token):
    os.environ["DYNO"] = "worker.1"
    complaint = admin.types("run").complaint
    assert "Heroku wipes" in complaint and "MONSTERTABLE_THROWAWAY=true" in complaint
    assert not admin.database.exists()
    os.environ["MONSTERTABLE_THROWAWAY"] = "true"
    assert "Discord can't be reached" in admin.types("run").complaint


@pytest.mark.parametrize(
    ("path", "status", "reason"),
    [
        ("/users/@me", 401, "Discord rejected DISCORD_TOKEN"),
        ("/applications/*/commands", 503, "Discord answered 503"),
        ("/gateway/bot", 503, "Discord can't be reached"),
    ],
)
async def test_being_turned_away_is_one_line(tmp_path, path, status, reason):
    async with Loopback() as discord:
        discord.fail("GET", path, status)
        bot = BotProcess(discord, tmp_path, forked=True)
        bot.spawn()
        assert await bot.ended() == 1
    (line,) = complaints(bot)
    assert line.startswith(f"monstertable: {reason}")


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
async def test_a_signal_ends_it_cleanly_even_when_sent_twice(tmp_path, how):
    async with Loopback() as discord, BotProcess(discord, tmp_path, forked=True) as bot:
        os.kill(bot.pid, how)
        await until(lambda: "stopping" in bot.log)
        assert await bot.stop(how) == 0
    assert not complaints(bot)
    assert bot.log.endswith("stopped\n") and TOKEN not in bot.log
    assert not list(bot.settings.data_dir.glob("*-wal")), "the database was left open"


async def test_servers_announced_during_a_shutdown_do_not_reach_the_closed_database(tmp_path):
    async with Loopback() as discord:
        guild = discord.add_guild()
        channel, ada = discord.add_channel(guild), discord.add_user("Ada")
        discord.fail("POST", "/channels/*/messages", delay=3)  # Outlasts discord.py's wait.
        async with BotProcess(discord, tmp_path, forked=True) as bot:
            await discord.slash(ada, channel, "new", game="men").answer()
            assert await bot.stop() == 0
    assert "ready as" not in bot.log.partition("stopping")[2]
    assert " ERROR " not in bot.log


async def test_with_few_logins_left_it_waits_and_can_still_be_stopped(tmp_path):
    async with Loopback() as discord:
        discord.logins_left = 90
        bot = BotProcess(discord, tmp_path, forked=True)
        (tmp_path / "bot.log").touch()
        bot.spawn()
        await until(lambda: "910 of today's 1000 logins are gone" in bot.log, 60)
        assert await bot.stop() == 0
        assert discord.gateway.logins == 0
