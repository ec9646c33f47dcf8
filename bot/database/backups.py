"""The folder of backups that the bot makes for itself. Each name begins with its date."""

import logging
import re
import shlex
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from bot.database import files
from engine.errors import Refused

log = logging.getLogger(__name__)

_OURS = re.compile(r"(\d{4}-\d\d-\d\d)-(?:daily|\d{6}-before-[a-z-]+)\.sqlite3.*")
"""Whatever else an admin keeps in the folder is left alone."""
_DAILY = "-daily.sqlite3"
ROOM_FOR_A_COPY = 1.25
"""Times the database: the rest is left for the games that go on meanwhile."""


def folder(database: Path) -> Path:
    return database.parent / "backups"


def place_before(database: Path, change: str) -> Path:
    """An unused name for the copy that is kept before an upgrade or a restore."""
    stem = f"{datetime.now(UTC):%Y-%m-%d-%H%M%S}-before-{change}"
    while (path := _place(database, f"{stem}.sqlite3")).exists():
        stem += "-again"
    return path


@contextmanager
def scratch(database: Path) -> Iterator[Path]:
    """Lends a name for a copy in transit. One that a crash leaves behind expires like a backup."""
    path = place_before(database, "transfer")
    try:
        yield path
    finally:
        path.unlink(missing_ok=True)


def refuse_to_start_empty(database: Path) -> None:
    """Refuses a new database beside backups, which its own would in time replace."""
    kept = [path for path in _ours(database) if path.suffix == ".sqlite3"]
    if not kept:
        return
    if database.exists():
        with files.opened(database) as connection:
            if connection.execute("PRAGMA user_version").fetchone() != (0,):
                return
    latest = max(kept, key=lambda path: (path.name.endswith(_DAILY), path.name))
    raise Refused(
        f"{database} is missing or empty, but there are backups of it. To get the games back, run "
        f"`monstertable restore {shlex.quote(str(latest))} --replace`. To start afresh, move "
        f"{folder(database)} somewhere else."
    )


def keep_daily(database: Path, today: date, days: int) -> Path | None:
    """Makes today's backup unless there is one. The last one goes only once that has worked."""
    _expire(_ours(database, but_the_latest=True), today, days)
    made = None
    if days and not (daily := _place(database, f"{today}{_DAILY}")).exists():
        copy_with_room(database, made := daily)
    _expire(_ours(database), today, days)
    return made


def copy_with_room(database: Path, target: Path) -> None:
    """Backs up to the bot's own folder, at the cost of old backups, but never fills the disk."""
    needed = round(ROOM_FOR_A_COPY * database.stat().st_size)
    for path in _ours(database):
        if path.suffix == files.UNFINISHED:  # Left by a bot that was killed as it copied.
            path.unlink(missing_ok=True)
    if not make_room(database, needed):
        free = shutil.disk_usage(database.parent).free
        raise Refused(
            f"A backup needs {needed / 1e6:,.1f} MB free in {folder(database)}, which has "
            f"{free / 1e6:,.1f} MB. Give the bot a larger disk."
        )
    files.copy(database, target)


def make_room(database: Path, needed: int) -> bool:
    """Deletes our oldest backups until that many bytes are free, or none if they are too few.

    It spares the latest daily one, and a database that a restore replaced, which has no other copy.
    """
    older = _ours(database, but_the_latest=True)
    spare = [path for path in older if path.suffix == ".sqlite3" and "restore" not in path.name]
    where = folder(database) if folder(database).exists() else database.parent
    if shutil.disk_usage(where).free + sum(map(files.size, spare)) < needed:
        return False
    while spare and shutil.disk_usage(where).free < needed:
        log.warning("the disk is nearly full, so %s goes early", oldest := spare.pop(0))
        oldest.unlink(missing_ok=True)
    return True


def swap_in(incoming: Path, database: Path) -> Path | None:
    """Returns where the old database went. It is moved, not copied, as it may be damaged."""
    aside = place_before(database, "restore")
    # Its log goes too: left behind, it would be replayed into the backup.
    for part, place in zip(files.parts(database), files.parts(aside), strict=True):
        if part.exists():
            shutil.move(part, place)
    incoming.replace(database)
    return aside if aside.exists() else None


def _ours(database: Path, *, but_the_latest: bool = False) -> list[Path]:
    """Oldest first."""
    paths = sorted(path for path in folder(database).glob("*") if _OURS.fullmatch(path.name))
    dailies = [path for path in paths if path.name.endswith(_DAILY)]
    return [path for path in paths if not (but_the_latest and [path] == dailies[-1:])]


def _expire(paths: list[Path], today: date, days: int) -> None:
    """A backup from the future was made by a wrong clock, and must not be kept until then."""
    kept = timedelta(max(days, 1))
    for path in paths:
        if not str(today - kept) < path.name[:10] <= str(today + kept):
            path.unlink(missing_ok=True)


def _place(database: Path, name: str) -> Path:
    folder(database).mkdir(exist_ok=True, mode=0o700)
    return folder(database) / name
