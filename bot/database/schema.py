"""Numbered migrations. The database's `user_version` is the number of the last one applied."""

import logging
import sqlite3
from pathlib import Path

from bot.database import backups, files
from bot.database.content_upgrade import Upgrade
from engine.errors import Refused

log = logging.getLogger(__name__)


def migrations() -> list[str]:
    scripts = sorted(Path(__file__).with_name("migrations").glob("*.sql"))
    return [script.read_text(encoding="utf-8") for script in scripts]


def verify(path: Path, *, quick: bool = False) -> int:
    """The version of a database that is sound and that we can open; 0 if it is still empty."""
    with files.opened(path) as connection:
        version = _version(connection, path)
        # SQLite reads the lost end of a last page as zeros. A live database's may be in its log.
        (mode,) = connection.execute("PRAGMA journal_mode").fetchone()
        (page,) = connection.execute("PRAGMA page_size").fetchone()
        is_cut_short = mode != "wal" and path.stat().st_size % page
        if is_cut_short or not files.is_sound(connection, quick=quick):
            raise files.Damaged(path)
    return version


def migrate(path: Path, *, back_up: bool = True) -> None:
    """Brings a database up to date, all or nothing, after a backup."""
    scripts = migrations()
    with files.opened(path, create=True) as connection:
        version = _version(connection, path)
        if back_up and 0 < version < len(scripts):
            backups.copy_with_room(path, backup := backups.place_before(path, "upgrade"))
            log.info("upgrading the database; the old one is kept as %s", backup)
        connection.execute("PRAGMA secure_delete = ON")
        connection.create_function("move_content", 0, Upgrade(connection).run)
        # A write even when nothing is pending, so that a read-only file is found out now.
        pending = "\n".join(scripts[version:])
        ending = "COMMIT" if pending else "ROLLBACK"
        try:
            connection.executescript(
                f"BEGIN IMMEDIATE;\n{pending}\nPRAGMA user_version = {len(scripts)};\n{ending};"
            )
        except sqlite3.Error as error:
            if not (version and pending):
                raise
            raise Refused(f"{path} could not be upgraded ({error}), and is unchanged.") from None
        connection.execute("PRAGMA journal_mode = WAL")


def _version(connection: sqlite3.Connection, path: Path) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    if version > len(migrations()):
        raise Refused(f"{path} was written by a newer Monstertable. Upgrade to open it.")
    is_empty = version == 0 and not names
    if not (is_empty or (version > 0 and {"tables", "steps", "facts"} <= names)):
        raise files.Damaged(path)
    return version
