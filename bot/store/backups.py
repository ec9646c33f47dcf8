"""The folder of backups that the bot makes for itself. Each name begins with its date."""

import re
import shutil
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from bot.store import files

_OURS = re.compile(r"(\d{4}-\d\d-\d\d)-(?:daily|\d{6}-before-[a-z-]+)\.sqlite3.*")
"""Whatever else an admin keeps in the folder is left alone."""


def folder(database: Path) -> Path:
    return database.parent / "backups"


def place_before(database: Path, change: str) -> Path:
    """An unused name for the copy that is kept before an upgrade or a restore."""
    stem = f"{datetime.now(UTC):%Y-%m-%d-%H%M%S}-before-{change}"
    while (path := _place(database, stem)).exists():
        stem += "-again"
    return path


def keep_daily(database: Path, today: date, days: int) -> Path | None:
    """Makes today's backup unless there is one. Old ones go only once that has worked."""
    made = None
    if days and not (daily := _place(database, f"{today}-daily")).exists():
        files.copy(database, made := daily)
    expired = str(today - timedelta(max(days, 1)))
    for path in folder(database).glob("*"):
        if (ours := _OURS.fullmatch(path.name)) and ours[1] <= expired:
            path.unlink()
    return made


def restore(backup: Path, database: Path) -> Path | None:
    """Returns where the old database went. It is moved, not copied, as it may be damaged."""
    incoming = database.with_name(f"{database.name}.incoming")
    files.copy(backup, incoming)
    aside = place_before(database, "restore")
    # Its log goes too: left behind, it would be replayed into the backup.
    for part, place in zip(files.parts(database), files.parts(aside), strict=True):
        if part.exists():
            shutil.move(part, place)
    incoming.replace(database)
    return aside if aside.exists() else None


def _place(database: Path, stem: str) -> Path:
    folder(database).mkdir(exist_ok=True, mode=0o700)
    return folder(database) / f"{stem}.sqlite3"
