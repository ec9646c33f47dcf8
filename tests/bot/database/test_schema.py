from importlib.resources import files

import pytest

from bot.database import backups, schema
from engine.errors import Refused
from tests.support.admin import admin_fixture, note_in, sql  # noqa: F401

RENAME = "UPDATE facts SET value = value || ', migrated'; CREATE TABLE later (x);"
CURRENT = schema.migrations()


@pytest.fixture
def database(admin):
    return admin.has_database()


@pytest.fixture
def release(monkeypatch):
    return lambda *more: monkeypatch.setattr(schema, "migrations", lambda: [*CURRENT, *more])


def test_migrations_are_numbered_from_one_without_a_gap():
    names = sorted(script.name for script in files("bot.database").joinpath("migrations").iterdir())
    assert [name[:4] for name in names] == [f"{n:03}_" for n in range(1, len(CURRENT) + 1)]


def test_a_migration_runs_once_after_a_backup_of_the_old_version(database, release):
    assert not backups.folder(database).exists()
    release(RENAME)
    schema.migrate(database)
    schema.migrate(database)
    (backup,) = backups.folder(database).iterdir()
    assert (schema.verify(backup), note_in(backup)) == (len(CURRENT), "first")
    assert (schema.verify(database), note_in(database)) == (len(CURRENT) + 1, "first, migrated")


def test_a_failed_migration_undoes_those_before_it_too(database, release):
    release(RENAME, "DELETE FROM facts; INSERT INTO missing VALUES (1);")
    with pytest.raises(Refused, match=r"could not be upgraded \(no such table: missing\)"):
        schema.migrate(database)
    assert (schema.verify(database), note_in(database)) == (len(CURRENT), "first")
    assert not sql(database, "SELECT * FROM sqlite_master WHERE name = 'later'")


def test_nothing_is_migrated_without_a_backup(database, release):
    backups.folder(database).write_text("in the way")
    release(RENAME)
    with pytest.raises(OSError):
        schema.migrate(database)
    assert note_in(database) == "first"


def test_a_newer_database_is_refused_untouched(database, release):
    release(RENAME)
    schema.migrate(database)
    before = database.read_bytes()
    release()
    with pytest.raises(Refused, match="newer Monstertable"):
        schema.migrate(database)
    assert database.read_bytes() == before


def test_another_programs_database_is_left_alone(tmp_path):
    sql(path := tmp_path / "theirs", "CREATE TABLE recipes (x)")
    before = path.read_bytes()
    with pytest.raises(Refused, match="not a Monstertable database"):
        schema.migrate(path)
    assert path.read_bytes() == before
