"""`monstertable restore`: puts a backup in place, and keeps what was there."""

import argparse
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from bot.database import backups, files, schema
from bot.hosting import restoring
from bot.hosting.folder import claimed, prepare
from bot.settings import load_settings
from engine.errors import Refused


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="or - for standard input")
    parser.add_argument(
        "--replace", action="store_true", help="move the present database aside to make room"
    )


def run(args: argparse.Namespace) -> None:
    settings = load_settings()
    if args.file != Path("-"):
        _restore(args.file, str(args.file), settings.database, replace=args.replace)
        return
    if sys.stdin.isatty():
        raise Refused("Give it the backup: add `< games.sqlite3`, and with Docker, -T.")
    prepare(settings.data_dir)
    with backups.scratch(settings.database) as source:
        source.touch(0o600)
        with source.open("wb") as file:
            shutil.copyfileobj(sys.stdin.buffer, file)
        _restore(source, "standard input", settings.database, replace=args.replace)


def _restore(source: Path, name: str, database: Path, *, replace: bool) -> None:
    if not source.is_file():
        raise Refused(f"There is no file called {source}.")
    version = 0
    with suppress(files.Damaged):
        version = schema.verify(source)
    if not version:
        raise Refused(f"{name} is damaged, or is not a Monstertable backup. Nothing was changed.")
    with claimed(database.parent):
        if database.exists() and database.samefile(source):
            raise Refused(f"{source} is the database itself. Name a backup.")
        if database.exists() and not replace:
            raise Refused(
                f"{database} exists. Add --replace to put the backup in its place; it will be "
                f"moved to {backups.folder(database)}."
            )
        files.copy(source, incoming := database.with_name(f"{database.name}.incoming"))
        try:
            knows_posts = restoring.prepare(incoming, database)
            if kept := backups.swap_in(incoming, database):
                print(f"The database that was there is now {kept}.")
        finally:
            incoming.unlink(missing_ok=True)
    print(f"Restored {name} to {database}.")
    print("At the next start, each live table gets a post that says so.")
    if not knows_posts:
        print("Posts made since the backup are unknown, so their pictures can't be taken down.")
    if not database.with_name(files.DELETIONS_LOG).exists():
        print(f"If the old data folder has a {files.DELETIONS_LOG}, copy it here before you start.")
