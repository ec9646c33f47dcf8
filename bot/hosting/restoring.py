"""A restore: `prepare` readies a backup to take a database's place, and the next start finishes."""

import asyncio
import json
import logging
import sqlite3
from pathlib import Path

from bot.club.moderation import Moderation
from bot.content import deletions
from bot.content.erasing import Eraser
from bot.database import backups, files, schema
from bot.database.files import UNTOLD
from bot.party.gallery import Galleries
from bot.tables.damage import empty_table
from bot.tables.service import Tables
from bot.tables.session import TableSession
from engine.errors import Refused

log = logging.getLogger(__name__)

REPLACED = "restore replaced a database"
_TABLES_A_BATCH = 20
"""A crash in the middle tells at most this many twice."""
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


def prepare(incoming: Path, replaced: Path) -> bool:
    """Marks it as restored. Returns whether `replaced` could be read. It works on every schema."""
    with files.opened(incoming) as connection:
        live = [table for (table,) in connection.execute("SELECT id FROM tables WHERE is_open")]
        lost = _close_lost_tables(connection, replaced) if replaced.exists() else None
        facts = [
            (UNTOLD, json.dumps(live + (lost or []))),
            (REPLACED, json.dumps(lost is not None)),
        ]
        connection.executemany("REPLACE INTO facts VALUES (?, ?)", facts)
    return lost is not None


def _close_lost_tables(connection: sqlite3.Connection, replaced: Path) -> list[int] | None:
    """Gives each table opened since a closed row, so that its buttons reach no new game.

    Returns those that were open.
    """
    try:
        connection.execute("ATTACH ? AS replaced", (str(replaced),))
        with connection:
            connection.execute("BEGIN")
            lost = connection.execute(_LOST_TABLES).fetchall()
            # Without the fields that have defaults, which an older version might not know.
            connection.executemany(
                "INSERT INTO main.tables (id, guild, channel, status, is_open, doc) "
                "VALUES (?, ?, ?, 'closed', 0, ?)",
                [(*at, empty_table(*at).model_dump_json(exclude_defaults=True)) for *at, _ in lost],
            )
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        return None
    return [table for table, _, _, is_open in lost if is_open]


async def finish(service: Tables, eraser: Eraser) -> None:
    """Repeats the deletions that a crash or a restore left undone, before anything is posted."""
    database = service.database
    untold = await database.fact(UNTOLD)
    if await database.fact(REPLACED):
        await asyncio.to_thread(_carry_over_posts, database.path)
        await database.keep_fact(REPLACED, False)
    await eraser.replay(restored=untold is not None)
    if untold is None:
        return
    await Galleries(database).delete_again()
    await deletions.unlist_again(database, "ladder", "ladder_members")
    await Moderation(service).bar_again()
    log.info("restored: %d tables to tell", len(untold))
    while untold:
        await service.edit_each(untold[:_TABLES_A_BATCH], _announce)
        await database.keep_fact(UNTOLD, untold := untold[_TABLES_A_BATCH:])
    await database.keep_fact(UNTOLD, None)
    await database.empty_log()


def _carry_over_posts(database: Path) -> None:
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


def _announce(session: TableSession) -> None:
    """Owes the channel a post with the board as it now is, and a new ping to whoever is due."""
    table = session.table
    session.note("restored" if table.is_open else "lost", None)
    if table.is_open and not table.has_started:
        table.shown, table.lobby_changed = None, True
    elif table.is_open:
        table.posted_step, table.tell_at = min(table.posted_step, table.step - 1), session.now
        for pending in (player.pending for player in table.players if player.pending):
            pending.owed, pending.started, pending.reminded = "first", None, None
