"""Readies a backup to take a database's place. It works on every schema."""

import json
import sqlite3
from collections.abc import Callable
from pathlib import Path

from bot.database import files

UNTOLD = "untold of restore"
"""The fact that lists the tables whose channels have yet to hear of a restore."""

_SAME_TABLE = (
    "table_id IN (SELECT id FROM main.tables JOIN replaced.tables USING (id, guild, channel))"
)
_LOST_TABLES = """
SELECT id, guild, channel, is_open FROM replaced.tables
WHERE id > (SELECT coalesce(max(seq), 0) FROM main.sqlite_sequence WHERE name = 'tables')
"""
_POSTED_SINCE = f"""
INSERT OR IGNORE INTO main.pictures (id, owner, table_id, data, added_at)
SELECT id, owner, table_id, data, added_at FROM replaced.pictures
WHERE {_SAME_TABLE} AND id IN (SELECT picture FROM replaced.showings)
AND id NOT IN (SELECT id FROM main.pictures) ORDER BY rowid
"""
_POSTS_SINCE = f"""
INSERT OR IGNORE INTO main.showings (picture, message, table_id)
SELECT picture, message, table_id FROM replaced.showings WHERE {_SAME_TABLE}
"""
_LISTED_SINCE = f"""
INSERT OR IGNORE INTO main.posts (table_id, message, kind, first, last, outdated)
SELECT table_id, message, iif(kind = 'story', 'lost', kind), 0, -1, outdated FROM replaced.posts
WHERE {_SAME_TABLE}
"""
_NAMED_SINCE = f"""
INSERT OR IGNORE INTO main.post_people (table_id, message, user)
SELECT table_id, message, user FROM replaced.post_people WHERE {_SAME_TABLE}
"""


def prepare(incoming: Path, replaced: Path, empty_doc: Callable[[int, int, int], str]) -> bool:
    """Marks it as restored. Returns whether `replaced` could say what has been posted since.

    `empty_doc` makes a closed table's document from its id, server and channel.
    """
    with files.opened(incoming) as connection:
        live = [table for (table,) in connection.execute("SELECT id FROM tables WHERE is_open")]
        lost = _carry_over(connection, replaced, empty_doc) if replaced.exists() else None
        untold = json.dumps(live + (lost or []))
        connection.execute("REPLACE INTO facts VALUES (?, ?)", (UNTOLD, untold))
    return lost is not None


def _carry_over(
    connection: sqlite3.Connection, replaced: Path, empty_doc: Callable[[int, int, int], str]
) -> list[int] | None:
    """Keeps track of later posts and their pictures, and returns the open tables that are lost.

    A table opened since gets a closed row, which also keeps its buttons from reaching a new game.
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
            connection.execute(_POSTED_SINCE)
            connection.execute(_POSTS_SINCE)
            if all(_lists_posts(connection, schema) for schema in ("main", "replaced")):
                connection.execute(_LISTED_SINCE)
                connection.execute(_NAMED_SINCE)
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        return None
    return [table for table, _, _, is_open in lost if is_open]


def _lists_posts(connection: sqlite3.Connection, schema: str) -> bool:
    sql = f"SELECT 1 FROM {schema}.sqlite_master WHERE name = 'post_people'"
    return bool(connection.execute(sql).fetchall())
