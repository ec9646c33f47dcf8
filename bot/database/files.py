"""The database as a file: opened with plain complaints, checked, and copied whole."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from engine.errors import Refused

OLDEST_SQLITE = (3, 35)
UNFINISHED = ".unfinished"
DELETIONS_LOG = "deletions.log"
HAD_DELETIONS_LOG = "had a deletions log"
"""The fact by which a backup says that its database had that file beside it."""
UNTOLD = "untold of restore"
"""The fact that lists the tables whose channels have yet to hear of a restore."""


class Damaged(Refused):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"{path} is damaged, or is not a Monstertable database. "
            "Put a sound backup in place with `monstertable restore FILE --replace`."
        )


def require_sqlite() -> None:
    """Refuses an SQLite that lacks what our queries use: `RETURNING`, and the JSON functions."""
    advice = "Use a newer system or build of Python, or the Dockerfile."
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise Refused(
            f"This Python has SQLite {sqlite3.sqlite_version}, and the bot needs "
            f"{'.'.join(map(str, OLDEST_SQLITE))} or newer. {advice}"
        )
    with closing(sqlite3.connect(":memory:")) as connection:
        if ("json_extract",) not in connection.execute("SELECT name FROM pragma_function_list"):
            raise Refused(f"This Python's SQLite was built without its JSON functions. {advice}")


def size(path: Path) -> int:
    """The bytes that a database takes, with its log."""
    return sum(part.stat().st_size for part in parts(path) if part.exists())


def parts(path: Path) -> list[Path]:
    """A database's own file, then those that SQLite may keep beside it."""
    return [path.with_name(path.name + ending) for ending in ("", "-wal", "-shm", "-journal")]


def make_private(*paths: Path) -> None:
    """Shuts other users out of any of these that all may read. It skips those that are not ours."""
    for path in paths:
        with suppress(OSError):
            if path.stat().st_mode & 0o007:
                path.chmod(0o600)


@contextmanager
def opened(path: Path, *, create: bool = False) -> Iterator[sqlite3.Connection]:
    """Any failure of SQLite in the block becomes a refusal that names the file."""
    require_sqlite()
    address = f"{path.absolute().as_uri()}?mode={'rwc' if create else 'rw'}"
    try:
        with closing(sqlite3.connect(address, uri=True, isolation_level=None)) as connection:
            yield connection
    except sqlite3.OperationalError as error:
        raise Refused(
            f"{path} can't be used ({error}). Check its permissions and the disk's free space."
        ) from None
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        raise Damaged(path) from None


def is_sound(connection: sqlite3.Connection, *, quick: bool = False) -> bool:
    """Reads every page. A `quick` check does not compare the indexes with their tables."""
    check = "quick_check" if quick else "integrity_check"
    return connection.execute(f"PRAGMA {check}(1)").fetchall() == [("ok",)]


def copy(source: Path, target: Path) -> None:
    """Copies one moment's rows, even while they are being written, and no trace of deleted ones.

    `target` appears whole or not at all.
    """
    try:
        handle, name = tempfile.mkstemp(UNFINISHED, f"{target.name}.", target.parent)
    except OSError as error:
        raise Refused(f"{target} can't be written ({error.strerror}).") from None
    draft = Path(name).absolute()
    try:
        with os.fdopen(handle, "wb") as file, opened(source) as original:
            if not is_sound(original):  # Or a tidy copy of what is left might pass for whole.
                raise Damaged(source)
            try:
                original.execute("VACUUM INTO ?", (str(draft),))
                with closing(sqlite3.connect(draft, isolation_level=None)) as duplicate:
                    if not is_sound(duplicate, quick=True):
                        raise Refused(f"{target} did not read back whole. Check its disk.")
                    if source.with_name(DELETIONS_LOG).exists():
                        duplicate.execute("REPLACE INTO facts VALUES (?, 1)", (HAD_DELETIONS_LOG,))
            except sqlite3.OperationalError as error:
                raise Refused(f"{source} could not be copied to {target} ({error}).") from None
            os.fsync(file)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
    if os.name == "posix":  # A new name outlives a power cut only once its folder is flushed.
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
