"""`monstertable backup`: everything in one file, even while the bot runs."""

import argparse
import shutil
import sys
from pathlib import Path

from bot.database import backups, files
from bot.hosting import folder, health
from bot.settings import load_settings
from engine.errors import Refused


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="or - for standard output")
    parser.add_argument("--replace", action="store_true", help="overwrite FILE if it exists")


def run(args: argparse.Namespace) -> None:
    database, target = load_settings().database, args.file
    if not database.exists():
        raise Refused(
            f"There is no database at {database.absolute()}. Check MONSTERTABLE_DATA_DIR."
        )
    if target == Path("-"):
        _stream(database)
        return
    if target.is_dir():
        raise Refused(f"{target} is a folder. Name a file, such as {target / 'backup.sqlite3'}.")
    if target.resolve() in files.parts(database.resolve()):
        raise Refused(f"{target} is part of the database itself. Name another file.")
    own = (files.DELETIONS_LOG, health.FILE, folder.LOCK)
    if target.name in own and target.parent.resolve() == database.parent.resolve():
        raise Refused(f"{target} is one of the bot's own files. Name another.")
    if target.exists() and not target.is_file():
        raise Refused(f"{target} is not an ordinary file. Name another.")
    if target.exists() and not args.replace:
        raise Refused(f"{target} exists. Name another file, or add --replace.")
    files.copy(database, target)
    print(f"Backed up to {target} ({target.stat().st_size:,} bytes), and checked.")


def _stream(database: Path) -> None:
    """Writes a checked backup to standard output, and leaves no copy on this machine."""
    if sys.stdout.isatty():
        raise Refused("Send the backup to a file: add `> games.sqlite3`, and with Docker, -T.")
    with backups.scratch(database) as copy:
        files.copy(database, copy)
        with copy.open("rb") as file:
            shutil.copyfileobj(file, sys.stdout.buffer)
        sys.stdout.flush()
        print(f"Backed up {copy.stat().st_size:,} bytes, and checked.", file=sys.stderr)
