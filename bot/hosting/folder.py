"""The data folder: one process at a time, on a disk that lasts."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.database import files
from bot.settings import Settings
from engine.errors import Refused

LOCK = "monstertable.lock"
_LOCK_WAIT = 0.2
"""Seconds, to outlast the moment for which `is_claimed` holds a free lock."""
WIPED_HOSTS = {
    "DYNO": "Heroku",
    "FLY_APP_NAME": "Fly.io",
    "RAILWAY_PROJECT_ID": "Railway",
    "RENDER_SERVICE_ID": "Render",
    "K_SERVICE": "Cloud Run",
    "KUBERNETES_SERVICE_HOST": "Kubernetes",
    "RUNNING_IN_DOCKER": "Docker",
}
"""Hosts that keep only what is on a volume, by a variable that each sets, or our Dockerfile."""


def prepare(folder: Path) -> None:
    """Makes the folder if need be, and proves that it can be written to."""
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        reason = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise Refused(
            f"The data folder {folder} can't be written to ({reason}). "
            "Mend that, or set MONSTERTABLE_DATA_DIR to another folder."
        ) from None


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """The system lets go of the claim when the process ends, however it ends."""
    prepare(folder)
    try:
        claim = FileLock(folder / LOCK).acquire(timeout=_LOCK_WAIT)
    except Timeout:
        raise Refused(f"Monstertable is already running on {folder}. Stop it first.") from None
    with claim:
        yield


def is_claimed(folder: Path) -> bool:
    try:
        with FileLock(folder / LOCK, blocking=False):
            return False
    except Timeout:
        return True


def require_lasting_disk(settings: Settings) -> None:
    """Refuses a data folder that would not outlive a restart, unless its games are throwaway."""
    host = next((name for sign, name in WIPED_HOSTS.items() if os.environ.get(sign)), None)
    folder = settings.data_dir.absolute()
    # Heroku has no volumes, whatever its mounts look like.
    if host and not settings.throwaway and (host == "Heroku" or not _is_on_a_volume(folder)):
        raise Refused(
            f"{host} wipes {folder} at each restart or deploy, so every game would be lost. "
            "Attach a volume, on a host that has them, and point MONSTERTABLE_DATA_DIR at it. "
            "If the games may be lost, set MONSTERTABLE_THROWAWAY=true."
        )


def require_deletions_log(database: Path) -> None:
    """Refuses to finish a restore without the log of deletions, if the backup knows of one."""
    log = database.absolute().with_name(files.DELETIONS_LOG)
    if log.exists() or not database.exists():
        return
    with files.opened(database) as connection:
        has_facts = connection.execute("PRAGMA user_version").fetchone() != (0,)
        rows = connection.execute("SELECT name FROM facts") if has_facts else ()
        facts = {name for (name,) in rows}
    # A backup of schema 12 shows it only by the last deletions that it has obeyed.
    had_log = facts & {files.HAD_DELETIONS_LOG, "last deletion", "last erasure"}
    if had_log and files.UNTOLD in facts:
        raise Refused(
            f"{log} is missing, so whatever players have deleted since the backup would come "
            "back. Copy it from the old data folder. If it is lost, put an empty file there."
        )


def _is_on_a_volume(folder: Path) -> bool:
    folder = folder.resolve()
    return any(os.path.ismount(path) for path in (folder, *folder.parents) if path != path.parent)
