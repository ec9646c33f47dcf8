"""`monstertable backup`: everything in one file, even while the bot runs."""

import argparse
from pathlib import Path

from bot.content import deletions
from bot.database import files
from bot.hosting import folder, health
from bot.settings import load_settings
from engine.errors import Refused


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--replace", action="store_true", help="overwrite FILE if it exists")


def run(args: argparse.Namespace) -> int:
    database, target = load_settings().database, args.file
    if not database.exists():
        raise Refused(
            f"There is no database at {database.absolute()}. Check MONSTERTABLE_DATA_DIR."
        )
    if target.is_dir():
        raise Refused(f"{target} is a folder. Name a file, such as {target / 'backup.sqlite3'}.")
    if target.resolve() in files.parts(database.resolve()):
        raise Refused(f"{target} is part of the database itself. Name another file.")
    own = (deletions.FILE, health.FILE, folder.LOCK)
    if target.name in own and target.parent.resolve() == database.parent.resolve():
        raise Refused(f"{target} is one of the bot's own files. Name another.")
    if target.exists() and not target.is_file():
        raise Refused(f"{target} is not an ordinary file. Name another.")
    if target.exists() and not args.replace:
        raise Refused(f"{target} exists. Name another file, or add --replace.")
    files.copy(database, target)
    print(f"Backed up to {target} ({target.stat().st_size:,} bytes), and checked.")
    return 0
