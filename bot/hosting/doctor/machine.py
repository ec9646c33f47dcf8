"""The doctor's checks of this machine: settings, storage and system libraries."""

import os
import shutil
from collections.abc import Iterator

from bot.database import backups, files, schema
from bot.hosting import folder
from bot.hosting.doctor.report import BROKEN, DOUBTFUL, FINE, Report
from bot.settings import Settings
from engine.errors import Refused
from engine.words import counted
from rendering.common.lettering import can_shape

LITTLE_ROOM = 200_000_000
NO_FRIBIDI = (
    "Pillow can't shape complex scripts, so pictures leave out names in Arabic or Hebrew. "
    "Install FriBiDi (on Debian, libfribidi0)."
)

Results = Iterator[tuple[str, str]]


def examine(report: Report, settings: Settings, remarks: list[str]) -> None:
    """Every check, even after one has failed. `remarks` are those of `read_settings`."""
    checks = {
        "Settings": _settings(settings, remarks),
        "Data": _data_folder(settings),
        "Database": _database(settings),
        "Pictures": _lettering(),
    }
    for subject, results in checks.items():
        try:
            for verdict, text in results:
                report.add(verdict, subject, text)
        except (Refused, OSError) as error:
            report.add(BROKEN, subject, str(error))


def _settings(settings: Settings, remarks: list[str]) -> Results:
    yield from ((BROKEN, remark) for remark in remarks)
    if settings.contact is None:
        yield DOUBTFUL, "Set MONSTERTABLE_CONTACT, so that /help can say how to reach you."
    workers = counted(settings.workers, "worker")
    yield FINE, f"Up to {workers}, and {settings.worker_megabytes} MB for a job."
    if settings.backup_days:
        yield FINE, f"Daily backups are kept for {counted(settings.backup_days, 'day')}."
    else:
        yield DOUBTFUL, "Daily backups are off."


def _data_folder(settings: Settings) -> Results:
    path = settings.data_dir.absolute()
    nearest = next(place for place in (path, *path.parents) if place.exists())
    folder.prepare(nearest)
    free = shutil.disk_usage(nearest).free
    state = "can be written to" if path == nearest else "will be made at the first start"
    verdict = FINE if free > LITTLE_ROOM else DOUBTFUL
    yield verdict, f"{path} {state}, with {free // 1_000_000:,} MB free."
    folder.require_lasting_disk(settings)
    if settings.throwaway:
        yield DOUBTFUL, "MONSTERTABLE_THROWAWAY is set, so the disk need not keep games."


def _database(settings: Settings) -> Results:
    files.require_sqlite()
    path = settings.database
    version = schema.verify(path) if path.exists() else 0
    backups.refuse_to_start_empty(path)
    folder.require_deletions_log(path)
    if not version:
        yield FINE, "It will be made at the first start."
    elif not os.access(path, os.W_OK):
        yield BROKEN, f"{path} can't be written to. Check its owner and permissions."
    elif version < len(schema.migrations()):
        yield FINE, "Sound. It will be backed up and upgraded at the next start."
    else:
        yield FINE, "Sound and up to date."


def _lettering() -> Results:
    if can_shape():
        yield FINE, "Pillow can shape complex scripts, such as Arabic and Hindi."
    else:
        yield DOUBTFUL, NO_FRIBIDI
