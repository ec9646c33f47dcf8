"""A large database, made by copying the original games to new tables with new players."""

import sqlite3
import time
from collections.abc import Iterable
from contextlib import closing
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.load.originals import Original, Stock
from bot.database import schema
from bot.durations import DAY, HOUR
from bot.tables.model import Table
from bot.tables.rules import clocks
from bot.tables.session import TableSession
from engine.games import GAMES
from engine.language import ENGLISH, LANGUAGES

TABLES_A_SERVER = 5
WITH_PICTURE_COPIES = 1200
"""The first tables, which are those played at. The rest would only lengthen the setting up."""
_SERVERS, _CHANNELS, _USERS = (n * 10**17 for n in (2, 3, 4))
_STEPS = """
INSERT INTO steps SELECT ?, number, round, seat, move, events, state
FROM stock.steps WHERE table_id = ? ORDER BY number
"""
_USES = """
INSERT INTO uses SELECT 'table:' || ?, content, ?, public, step, erased, banned
FROM stock.uses WHERE holder = 'table:' || ?
"""
_PICTURE_COPIES = """
INSERT INTO picture_copies SELECT ?, key, picture, data FROM stock.picture_copies WHERE table_id = ?
"""


class Copy(NamedTuple):
    table: Table
    original: Original


def of(stock: Stock, count: int) -> list[Copy]:
    return [_copy(stock.originals[n % len(stock.originals)], n + 1) for n in range(count)]


def fill(path: Path, stock: Stock, count: int) -> list[Copy]:
    copies = of(stock, count)
    path.parent.mkdir(parents=True, mode=0o700)
    schema.migrate(path)
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA journal_mode = MEMORY")
        connection.execute("ATTACH ? AS stock", (str(stock.database),))
        with connection:
            connection.execute("INSERT INTO content SELECT * FROM stock.content")
            for table, original in copies:
                _save(connection, table, original)
                connection.execute(_USES, (table.id, table.guild, original.table.id))
                connection.execute(_STEPS, (table.id, original.table.id))
                if table.id <= WITH_PICTURE_COPIES:
                    connection.execute(_PICTURE_COPIES, (table.id, original.table.id))
                seats = [(user, table.id) for user in table.users]
                sql = "INSERT INTO table_users (user, table_id, seated) VALUES (?, ?, 1)"
                connection.executemany(sql, seats)
    return copies


def set_deadlines(path: Path, copies: Iterable[Copy], moment: float) -> None:
    """Whoever is due at these tables has had their reminder, and runs out of time then."""
    with closing(sqlite3.connect(path)) as connection, connection:
        for table, original in copies:
            # Presenters have longer, so it is the grace after a late reminder that runs out.
            _set_clocks(table, moment - 2 * DAY, reminded=moment - clocks.LONGEST_GRACE)
            _save(connection, table, original)


def seat_masters(path: Path, copies: Iterable[Copy]) -> None:
    """At these tables, which are at printed pace, `master` takes every seat but the mover's."""
    with closing(sqlite3.connect(path)) as connection, connection:
        for table, original in copies:
            for seat, player in enumerate(table.players):
                if seat != original.mover:
                    player.user, player.computer = None, "master"
            table.host = table.users[0]
            _save(connection, table, original)


def others_moves(path: Path, copies: Iterable[Copy]) -> int:
    """How many moves have been made at these tables since they were copied, but by the mover."""
    count = "SELECT count(*) FROM steps WHERE table_id = ? AND number > ? AND seat != ?"
    with closing(sqlite3.connect(path)) as connection:
        asked = ((table.id, table.step, original.mover) for table, original in copies)
        return sum(connection.execute(count, one).fetchone()[0] for one in asked)


def _copy(original: Original, number: int) -> Copy:
    table = original.table.model_copy(deep=True)
    table.id, table.channel = number, _CHANNELS + number
    table.guild = _SERVERS + (number - 1) // TABLES_A_SERVER
    table.language = Random(table.guild).choice([ENGLISH] * 4 + LANGUAGES)  # Half are English.
    for seat, player in enumerate(table.players):
        player.user, player.name = _USERS + 10 * number + seat, f"Player {number}.{seat}"
    table.host = table.users[0]
    _set_clocks(table, time.time() - HOUR - number)
    return Copy(table, original)


def _set_clocks(table: Table, started: float, reminded: float | None = None) -> None:
    table.active_at = started
    for call in (player.pending for player in table.players if player.pending):
        call.started, call.reminded = started, reminded


@cache
def _state(game: str, stored: str) -> object:
    return GAMES[game].states.validate_json(stored)


def _save(connection: sqlite3.Connection, table: Table, original: Original) -> None:
    session = TableSession(table, time.time(), state=_state(table.game, original.state))
    wake_at = clocks.wake_at(session)
    connection.execute(
        "REPLACE INTO tables (id, guild, channel, status, is_open, wake_at, doc) "
        "VALUES (?, ?, ?, ?, 1, ?, ?)",
        (table.id, table.guild, table.channel, table.status, wake_at, table.model_dump_json()),
    )
