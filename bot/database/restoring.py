"""Readies a backup to take a database's place."""

import json
import logging
import sqlite3
from collections.abc import Callable
from pathlib import Path

from bot.database import backups, files, schema
from engine.errors import Refused

log = logging.getLogger(__name__)

UNTOLD = "untold of restore"
"""The fact that lists the tables whose channels have yet to hear of a restore."""
REPLACED = "restore replaced a database"

_LOST_TABLES = """
SELECT id, guild, channel, is_open FROM replaced.tables
WHERE id > (SELECT coalesce(max(seq), 0) FROM main.sqlite_sequence WHERE name = 'tables')
"""
_CARRY_OVER = """
BEGIN;
CREATE TEMP TABLE since AS SELECT * FROM replaced.posts AS later
WHERE NOT EXISTS (
    SELECT 1 FROM main.posts WHERE (message, shows, last) = (later.message, later.shows, later.last)
) AND (holder NOT LIKE 'table:%' OR holder IN (
    SELECT 'table:' || id FROM main.tables JOIN replaced.tables USING (id, guild, channel)
));
CREATE TEMP TABLE shown AS SELECT * FROM replaced.uses
WHERE public AND NOT erased AND holder IN (SELECT holder FROM since);
INSERT OR IGNORE INTO main.content
SELECT * FROM replaced.content WHERE id IN (SELECT content FROM shown) ORDER BY rowid;
INSERT INTO main.uses SELECT holder, content, guild, 1, NULL, 0, NULL FROM shown WHERE true
ON CONFLICT DO UPDATE SET public = 1;
INSERT INTO main.posts SELECT message, guild, channel, holder, iif(kind = 'story', 'lost', kind),
    sent_at, 0, -1, shows, pictured, stale, retell FROM since WHERE true
ON CONFLICT DO UPDATE SET shows = shows || ' ' || excluded.shows, kind = iif(
    kind = 'story' AND last < (SELECT last FROM since WHERE since.message = posts.message),
    'lost', kind
);
INSERT OR IGNORE INTO main.post_people
SELECT * FROM replaced.post_people WHERE message IN (SELECT message FROM since);
COMMIT;
"""


def prepare(incoming: Path, replaced: Path, empty_doc: Callable[[int, int, int], str]) -> bool:
    """Marks it as restored. Returns whether `replaced` could be read. It works on every schema.

    `empty_doc` makes a closed table's document from its id, server and channel.
    """
    with files.opened(incoming) as connection:
        live = [table for (table,) in connection.execute("SELECT id FROM tables WHERE is_open")]
        lost = _close_lost_tables(connection, replaced, empty_doc) if replaced.exists() else None
        untold = json.dumps(live + (lost or []))
        facts = [(UNTOLD, untold), (REPLACED, json.dumps(lost is not None))]
        connection.executemany("REPLACE INTO facts VALUES (?, ?)", facts)
    return lost is not None


def carry_over_posts(database: Path) -> None:
    """Lists the posts made since the backup, with what they show, so that it can be taken down.

    The replaced database may be of an older schema, so this reads an upgraded copy of it.
    """
    kept = sorted(
        backups.folder(database).glob("*-before-restore*.sqlite3"), key=lambda path: path.name[:17]
    )
    try:
        with backups.scratch(database) as copy, files.opened(database) as connection:
            if schema.verify(replaced := kept[-1], quick=True) < len(schema.migrations()):
                files.copy(replaced, replaced := copy)
                schema.migrate(copy, back_up=False)
            connection.execute("ATTACH ? AS replaced", (str(replaced),))
            connection.executescript(_CARRY_OVER)
    except (IndexError, Refused, sqlite3.Error, OSError) as error:
        log.warning("the posts made since the backup are unknown (%s)", type(error).__name__)


def _close_lost_tables(
    connection: sqlite3.Connection, replaced: Path, empty_doc: Callable[[int, int, int], str]
) -> list[int] | None:
    """Gives a closed row to each table opened since, so that its buttons reach no new game.

    Returns those that were open.
    """
    try:
        connection.execute("ATTACH ? AS replaced", (str(replaced),))
        with connection:
            connection.execute("BEGIN")
            lost = connection.execute(_LOST_TABLES).fetchall()
            connection.executemany(
                "INSERT INTO main.tables (id, guild, channel, status, is_open, doc) "
                "VALUES (?, ?, ?, 'closed', 0, ?)",
                [(*place, empty_doc(*place)) for *place, _ in lost],
            )
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        return None
    return [table for table, _, _, is_open in lost if is_open]
