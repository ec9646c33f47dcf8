"""`monstertable restore`: puts a backup in place, and keeps what was there."""

import argparse
from pathlib import Path

from bot.content import deletions
from bot.database import backups, files, restoring, schema
from bot.hosting.folder import claimed
from bot.settings import load_settings
from bot.tables.damage import empty_table
from engine.errors import Refused


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument(
        "--replace", action="store_true", help="move the present database aside to make room"
    )


def run(args: argparse.Namespace) -> int:
    settings, source = load_settings(), args.file
    database = settings.database
    _check(source)
    with claimed(settings.data_dir):
        if database.exists() and database.samefile(source):
            raise Refused(f"{source} is the database itself. Name a backup.")
        if database.exists() and not args.replace:
            raise Refused(
                f"{database} exists. Add --replace to put the backup in its place; it will be "
                f"moved to {backups.folder(database)}."
            )
        files.copy(source, incoming := database.with_name(f"{database.name}.incoming"))
        knows_posts = restoring.prepare(incoming, database, _empty_doc)
        if kept := backups.swap_in(incoming, database):
            print(f"The database that was there is now {kept}.")
    print(f"Restored {source} to {database}.")
    print("At the next start, each live table gets a post that says so.")
    if not knows_posts:
        print("Posts made since the backup are unknown, so their pictures can't be taken down.")
    if not database.with_name(deletions.FILE).exists():
        print(f"If the old data folder has a {deletions.FILE}, copy it here before you start.")
    return 0


def _empty_doc(table_id: int, guild: int, channel: int) -> str:
    """Without the fields that have defaults, which an older version might not know."""
    return empty_table(table_id, guild, channel).model_dump_json(exclude_defaults=True)


def _check(source: Path) -> None:
    if not source.is_file():
        raise Refused(f"There is no file called {source}.")
    try:
        is_backup = schema.verify(source) > 0
    except files.Damaged:
        is_backup = False
    if not is_backup:
        raise Refused(f"{source} is damaged, or is not a Monstertable backup. Nothing was changed.")
