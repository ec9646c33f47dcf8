"""The database as a file: opened with plain complaints, checked, and copied whole."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from engine.errors import Refused

OLDEST_SQLITE = (3, 35)
UNFINISHED = ".unfinished"
_PAGES_A_FLUSH = 1000


class Damaged(Refused):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"{path} is damaged, or is not a Monstertable database. "
            "Put a sound backup in place with `monstertable restore FILE`."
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


def is_cut_short(connection: sqlite3.Connection, path: Path) -> bool:
    """SQLite reads the lost end of a last page as zeros. A live database's may be in its log."""
    is_live = connection.execute("PRAGMA journal_mode").fetchone() == ("wal",)
    (page,) = connection.execute("PRAGMA page_size").fetchone()
    return not is_live and bool(path.stat().st_size % page)


def copy(source: Path, target: Path) -> None:
    """One moment's state, even while it is being written. `target` appears whole or not at all."""
    try:
        handle, name = tempfile.mkstemp(UNFINISHED, f"{target.name}.", target.parent)
    except OSError as error:
        raise Refused(f"{target} can't be written ({error.strerror}).") from None
    draft = Path(name)
    try:
        with (
            os.fdopen(handle, "wb") as file,
            opened(source) as original,
            closing(sqlite3.connect(draft)) as duplicate,
        ):
            try:
                # One read throughout, or each move played would start the copy again.
                original.executescript("BEGIN; SELECT count(*) FROM sqlite_master;")
                # Flushed all at once, the copy would keep the disk from the games for seconds.
                original.backup(duplicate, pages=_PAGES_A_FLUSH, progress=lambda *_: os.fsync(file))
                original.rollback()
                duplicate.execute("PRAGMA journal_mode = DELETE")  # So that it is a single file.
            except sqlite3.OperationalError as error:
                raise Refused(f"{source} could not be copied to {target} ({error}).") from None
            if not is_sound(duplicate):
                raise Damaged(source)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
    if os.name == "posix":  # A new name outlives a power cut only once its folder is flushed.
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
