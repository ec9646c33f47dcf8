"""Checks that no move or post was lost, repeated or reordered."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any, TypeAlias

from cogs.framework import text
from testkit.loopback.players import Players

Finding: TypeAlias = tuple[str, str]
"""A kind of fault, and its details."""

_WATCH_POSTS = """
CREATE TABLE queued (table_id INTEGER, nonce INTEGER, post TEXT, UNIQUE (table_id, nonce));
CREATE TRIGGER watch AFTER UPDATE ON tables WHEN json_extract(new.doc, '$.post.nonce') BEGIN
    INSERT OR IGNORE INTO queued
    VALUES (new.id, json_extract(new.doc, '$.post.nonce'), json_extract(new.doc, '$.post'));
END;
"""


def watch_posts(database: Path) -> None:
    """Has SQLite list every post that the bot ever owes, for the audit."""
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript(_WATCH_POSTS)


def audit(database: Path, tables: Iterable[Players]) -> list[Finding]:
    """What went wrong, by kind, going by the database, the players' notes and the channels."""
    with closing(sqlite3.connect(database)) as connection:
        found = [fault for game in tables for fault in _faults(connection, game)]
        if connection.execute("PRAGMA integrity_check").fetchone() != ("ok",):
            found.append(("damaged database", str(database)))
    return found


def _faults(connection: sqlite3.Connection, players: Players) -> Iterator[Finding]:
    def rows(sql: str) -> list[Any]:
        return connection.execute(sql, (players.table,)).fetchall()

    game, posts = f"game {players.table}", players.channel.posts
    table = json.loads(rows("SELECT doc FROM tables WHERE id = ?")[0][0])
    steps = rows("SELECT number, seat, move, events FROM steps WHERE table_id = ? ORDER BY number")
    for seat, player in enumerate(table["players"]):
        stored = [text.plain(move) for _, mover, move, _ in steps if mover == seat]
        confirmed = players.confirmed[player["user"]]
        same = all(told in (None, kept) for told, kept in zip(confirmed, stored, strict=False))
        if len(stored) < len(confirmed) or not same:
            yield "lost moves", f"{game}: confirmed {confirmed}, stored {stored}"
        if len(stored) > len(confirmed):
            yield "moves applied twice", f"{game}: confirmed {confirmed}, stored {stored}"

    queued = rows("SELECT post FROM queued WHERE table_id = ? ORDER BY rowid")
    owed, sent = [json.loads(post) for (post,) in queued], Counter(int(p.nonce) for p in posts)
    yield from (("repeated posts", f"{game}: {n}") for n, copies in sent.items() if copies > 1)
    order = [post["nonce"] for post in owed if post["nonce"] in sent]
    if order != list(sent):
        yield "posts out of order", game
    told = {n for p in owed if p["nonce"] in sent for n in range(p["first"], p["last"] + 1)}
    if untold := [n for n, _, _, events in steps if json.loads(events) and n not in told]:
        yield "missing posts", f"{game}: steps {untold}"
    if table["status"] != "finished":
        yield "unfinished games", game
