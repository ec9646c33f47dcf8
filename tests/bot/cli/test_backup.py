import asyncio
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.database import backups, files, schema
from bot.hosting.folder import claimed
from tests.support.admin import admin_fixture, damage, note_in, sql  # noqa: F401


async def test_a_game_backed_up_while_running_goes_on_from_there(admin, club):
    (ada,) = await club.start("men", 1, computers=1)
    before = await ada.moves()
    assert (await asyncio.to_thread(admin.types, "backup", "copy")).status == 0
    await ada.slash("play", move=before[0])
    os.environ["MONSTERTABLE_DATA_DIR"] = "elsewhere"
    assert admin.types("restore", "copy").status == 0
    club.settings = club.settings.model_copy(update={"data_dir": admin.folder / "elsewhere"})
    await club.restart()
    assert await ada.moves() == before


def test_a_backup_is_one_private_file_with_all_that_was_committed_and_no_more(admin):
    with closing(sqlite3.connect(admin.has_database(), isolation_level=None)) as running:
        running.execute("UPDATE facts SET value = 'still in the log' WHERE name = 'note'")
        running.executescript("BEGIN; UPDATE facts SET value = 'half done'")
        assert admin.types("backup", "a copy?#%20.db").status == 0
    (copy,) = admin.folder.glob("a copy*")
    assert note_in(copy) == "still in the log" and schema.verify(copy)
    assert os.name != "posix" or copy.stat().st_mode & 0o077 == 0


def test_an_earlier_backup_is_replaced_only_on_request_and_only_by_a_sound_one(admin):
    admin.has_database("first")
    admin.types("backup", "copy")
    admin.has_database("second")
    assert "--replace" in admin.types("backup", "copy").complaint
    assert note_in("copy") == "first"
    admin.types("backup", "copy", "--replace")
    damage(admin.has_database("third"))
    assert "is damaged" in admin.types("backup", "copy", "--replace").complaint
    assert note_in("copy") == "second"
    assert sorted(path.name for path in admin.folder.iterdir()) == ["copy", "data"]


@pytest.mark.parametrize(
    ("target", "reason"),
    [
        ("data", "is a folder"),
        ("data/../data/monstertable.sqlite3", "the database itself"),
        ("data/monstertable.sqlite3-wal", "the database itself"),
        ("data/deletions.log", "the bot's own files"),
        ("no/such/folder", "can't be written"),
    ],
)
def test_a_bad_place_for_a_backup_is_refused(admin, target, reason):
    admin.has_database()
    assert reason in admin.types("backup", target, "--replace").complaint


def test_backing_up_the_wrong_folder_makes_no_empty_backup(admin):
    assert "MONSTERTABLE_DATA_DIR" in admin.types("backup", "copy").complaint
    assert not list(admin.folder.iterdir())


@pytest.fixture
def copy(admin):
    admin.has_database("old")
    admin.types("backup", "copy")
    admin.has_database("new")
    return Path("copy")


def test_restore_asks_before_replacing_and_keeps_what_was_there(admin, copy):
    assert "--replace" in admin.types("restore", copy).complaint
    assert note_in(admin.database) == "new"
    said = admin.types("restore", copy, "--replace").out
    (kept,) = backups.folder(admin.database).iterdir()
    assert (note_in(admin.database), note_in(kept)) == ("old", "new") and kept.name in said


def test_a_backup_piped_out_of_a_container_and_back_leaves_no_copy_on_its_volume(
    admin, monkeypatch
):
    def on_the_volume():
        return {path.name for path in admin.database.parent.rglob("*.sqlite3*")}

    admin.has_database("old")
    with Path("games").open("w") as file, monkeypatch.context() as shell:
        shell.setattr(sys, "stdout", file)
        assert admin.types("backup", "-").status == 0
    assert note_in("games") == "old" and on_the_volume() == {admin.database.name}

    admin.database.unlink()
    Path("cut").write_bytes(Path("games").read_bytes()[:-5000])
    for name, status, left in (("cut", 1, set()), ("games", 0, {admin.database.name})):
        with Path(name).open() as file:
            monkeypatch.setattr(sys, "stdin", file)
            assert admin.types("restore", "-", "--replace").status == status
        assert on_the_volume() == left
    assert note_in(admin.database) == "old"


def test_restore_is_refused_while_the_bot_runs(admin, copy):
    with claimed(admin.database.parent):
        assert "already running" in admin.types("restore", copy, "--replace").complaint
    assert note_in(admin.database) == "new"


def test_the_log_of_a_killed_bot_goes_with_the_old_database(admin, copy):
    with closing(sqlite3.connect(admin.database, isolation_level=None)) as running:
        running.execute("UPDATE facts SET value = 'last words' WHERE name = 'note'")
        left = {part: part.read_bytes() for part in files.parts(admin.database) if part.exists()}
    for part, data in left.items():
        part.write_bytes(data)
    admin.types("restore", copy, "--replace")
    (kept,) = backups.folder(admin.database).glob("*.sqlite3")
    assert (note_in(admin.database), note_in(kept)) == ("old", "last words")


def test_a_ruined_database_can_be_restored_over_again_and_again(admin, copy):
    for _ in range(2):
        admin.database.write_text("ruined")
        assert admin.types("restore", copy, "--replace").status == 0
    assert note_in(admin.database) == "old"
    assert [path.read_text() for path in backups.folder(admin.database).iterdir()] == ["ruined"] * 2


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (Path.unlink, "no file"),
        (damage, "is damaged"),
        (lambda path: path.write_bytes(b""), "not a Monstertable backup"),
        (lambda path: path.write_bytes(path.read_bytes()[:-100]), "is damaged"),
        (lambda path: path.write_text('{"format": 1}' * 99), "not a Monstertable backup"),
        (lambda path: sql(path, "DROP TABLE steps"), "not a Monstertable backup"),
        (lambda path: sql(path, "PRAGMA user_version = 999"), "newer"),
    ],
)
def test_a_file_that_is_no_good_is_not_restored(admin, copy, spoil, reason):
    spoil(copy)
    assert reason in admin.types("restore", copy, "--replace").complaint
    assert note_in(admin.database) == "new"
