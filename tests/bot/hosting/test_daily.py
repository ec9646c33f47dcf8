import shutil
from types import SimpleNamespace

import pytest

from bot.database import backups, files, schema
from bot.hosting import daily, status
from engine.errors import Refused


def kept(club):
    return sorted(backups.folder(club.settings.database).glob("*"))


def days_announced(club):
    days = []

    async def on_daily():
        days.append(club.env.now().date())

    club.bot.add_listener(on_daily)
    return days


async def test_old_backups_make_way_and_an_admins_own_files_are_left(club):
    club.settings.backup_days = 2
    days = days_announced(club)
    await club.wait(hours=1)
    (first,) = kept(club)
    own = first.with_name(first.name.replace("daily", "mine"))
    own.touch()
    first.with_name(first.name.replace("daily", "120000-before-upgrade")).touch()
    first.with_name(f"{first.name}.abc.unfinished").touch()
    await club.wait(hours=3 * 24)
    assert len(days) == len(set(days)) == 4
    assert [path.name for path in kept(club)] == [
        own.name,
        *(f"{day}-daily.sqlite3" for day in days[-2:]),
    ]
    assert schema.verify(kept(club)[-1])


async def test_restarts_neither_skip_a_day_nor_replace_its_backup(club):
    await club.wait(hours=1)
    made = kept(club)[0].stat()
    for _ in range(3):
        await club.restart()
        await club.wait(hours=9)
    await club.restart()
    await club.wait(hours=1)
    assert len(kept(club)) == 2 and kept(club)[0].stat().st_mtime_ns == made.st_mtime_ns


@pytest.mark.logs_errors
async def test_while_backups_fail_the_old_ones_stay_and_the_other_chores_go_on(
    club, monkeypatch, caplog
):
    def fail(*_):
        raise Refused("The disk is full.")

    club.settings.backup_days = 2
    await club.wait(hours=1)
    days, before = days_announced(club), kept(club)
    monkeypatch.setattr(files, "copy", fail)
    await club.wait(hours=3 * 24)
    assert kept(club) == before and len(days) == 3
    assert caplog.messages.count("today's backup failed: The disk is full.") == 3
    async with club.backstage():
        assert (await status.Monitor(club.bot).look()).troubles == ["the last backup failed"]


@pytest.mark.parametrize("in_docker", ["1", ""])
async def test_a_copy_left_on_dockers_volume_goes_when_the_backups_of_its_day_do(
    club, monkeypatch, in_docker
):
    monkeypatch.setenv("RUNNING_IN_DOCKER", in_docker)
    club.settings.backup_days = 2
    (copy := club.settings.data_dir / "games.sqlite3").touch()
    made = club.env.now().timestamp()
    monkeypatch.setattr(daily, "_arrival", lambda _: made)
    await club.wait(hours=25)
    assert copy.exists()
    await club.wait(hours=24)
    assert copy.exists() != bool(in_docker)


async def test_daily_backups_can_be_turned_off(club):
    club.settings.backup_days = 0
    days = days_announced(club)
    await club.wait(hours=25)
    assert not kept(club) and len(days) == 2


def small_disk(club, monkeypatch, times_the_database):
    """Returns the disk, whose `size` a test may change."""
    disk = SimpleNamespace(size=times_the_database * club.settings.database.stat().st_size)

    def usage(_):
        used = sum(path.stat().st_size for path in (club.settings.database, *kept(club)))
        return SimpleNamespace(free=disk.size - used)

    monkeypatch.setattr(shutil, "disk_usage", usage)
    return disk


async def test_three_and_a_half_times_the_database_is_room_for_each_days_backup(club, monkeypatch):
    days = days_announced(club)
    await club.wait(hours=4 * 24)
    assert len(kept(club)) == 4
    small_disk(club, monkeypatch, 3.5)
    await club.wait(hours=2 * 24)
    assert [path.name for path in kept(club)] == [f"{day}-daily.sqlite3" for day in days[-2:]]


@pytest.mark.logs_errors
async def test_with_no_room_no_backup_is_deleted_in_vain_and_the_disk_is_not_filled(
    club, monkeypatch, caplog
):
    await club.wait(hours=3 * 24)
    before, disk = kept(club), small_disk(club, monkeypatch, 3)
    await club.wait(hours=24)
    assert kept(club) == before and "Give the bot a larger disk" in caplog.text
    disk.size *= 2
    await club.wait(hours=24)
    assert len(kept(club)) == 4


async def test_the_database_that_a_restore_replaced_never_goes_early(club, monkeypatch):
    await club.wait(hours=3 * 24)
    first, *_, latest = kept(club)
    replaced = first.rename(first.with_name(first.name.replace("daily", "120000-before-restore")))
    small_disk(club, monkeypatch, 4.5)
    await club.wait(hours=24)
    assert kept(club)[:-1] == [replaced, latest]


async def test_a_disk_that_fills_between_backups_gets_room_for_play(club, monkeypatch):
    await club.wait(hours=3 * 24)
    before = kept(club)
    disk = small_disk(club, monkeypatch, 4)
    disk.size -= shutil.disk_usage(club.settings.data_dir).free
    monkeypatch.setattr(status, "LEAST_FREE_BYTES", 4096)
    async with club.backstage():
        assert not (await status.Monitor(club.bot).look()).troubles
    assert kept(club) == before[1:]
