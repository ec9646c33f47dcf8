"""Checks that no move or post was lost, repeated or reordered."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

from bot.content.model import Contents
from bot.content.storage import rows_of
from bot.database import packing
from bot.tables.steps import spelled
from cogs.framework import text
from engine.games import GAMES
from testkit.loopback.players import Players

Finding: TypeAlias = tuple[str, str]
"""A kind of fault, and its details."""

OWN_TABLES = ("queued", "vacated")
_WATCH_POSTS = """
CREATE TABLE queued (
    table_id INTEGER, nonce INTEGER, post TEXT, last INTEGER, moves TEXT, UNIQUE (table_id, nonce)
);
CREATE TRIGGER watch AFTER UPDATE ON tables WHEN json_extract(new.doc, '$.post.nonce') BEGIN
    INSERT OR IGNORE INTO queued VALUES (
        new.id, json_extract(new.doc, '$.post.nonce'), json_extract(new.doc, '$.post'),
        json_extract(new.doc, '$.post.last'),
        (SELECT group_concat(json_extract(value, '$.moves')) FROM json_each(new.doc, '$.players'))
    );
END;
CREATE TRIGGER watch_undos AFTER UPDATE ON tables
WHEN json_valid(old.doc) AND json_extract(new.doc, '$.step') < json_extract(old.doc, '$.step') BEGIN
    UPDATE queued SET last = min(last, json_extract(new.doc, '$.step')) WHERE table_id = new.id;
END;
CREATE TABLE vacated (table_id INTEGER, seat INTEGER, step INTEGER, sitter INTEGER);
CREATE TRIGGER watch_seats AFTER UPDATE ON tables
WHEN json_valid(old.doc) AND json_extract(old.doc, '$.step') >= 0 BEGIN
    INSERT INTO vacated
    SELECT new.id, key, json_extract(old.doc, '$.step'), json_extract(value, '$.user')
    FROM json_each(old.doc, '$.players')
    WHERE json_extract(value, '$.user') AND json_type(new.doc, fullkey || '.user') = 'null';
END;
"""


def watch_posts(database: Path) -> None:
    """Has SQLite list every post that the bot ever owes, and when a computer takes a seat."""
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript(_WATCH_POSTS)


def audit(database: Path, tables: Iterable[Players]) -> list[Finding]:
    """What went wrong, by kind, going by the database, the players' notes and the channels."""
    with closing(sqlite3.connect(database)) as connection:
        checks = _seats_and_moves, _posts
        found = [fault for game in tables for check in checks for fault in check(connection, game)]
        if connection.execute("PRAGMA integrity_check").fetchone() != ("ok",):
            found.append(("damaged database", str(database)))
    return found


def _seats_and_moves(connection: sqlite3.Connection, players: Players) -> Iterator[Finding]:
    rows, game = partial(_rows, connection, players), f"game {players.table}"
    table = json.loads(rows("SELECT doc FROM tables WHERE id = ?")[0][0])
    steps = rows("SELECT number, seat, move FROM steps WHERE table_id = ? ORDER BY number")
    vacated = dict(rows("SELECT seat, step FROM vacated WHERE table_id = ?"))
    sitters = dict(rows("SELECT seat, sitter FROM vacated WHERE table_id = ?"))
    sitters |= {seat: it["user"] for seat, it in enumerate(table["players"]) if it["user"]}
    if sorted(sitters.values()) != sorted(players.confirmed):
        yield "wrong seats", f"{game}: seated {sitters}, confirmed {[*players.confirmed]}"
    if (gone := {sitters[seat] for seat in vacated}) != players.removed:
        yield "wrong seats", f"{game}: unseated {gone}, confirmed {players.removed}"
    rules = GAMES[table["game"]]
    blobs = dict(rows("SELECT number, state FROM steps WHERE table_id = ?"))
    last = max(blobs)
    packed = {number: blobs[number] for number in packing.chain(last)}
    content = Contents(rows(f"SELECT {rows_of('table', '?')}")[0][0])
    state = rules.states.validate_json(packing.unpack(last, packed)[last], context=content)
    steps = [(n, mover, spelled(rules, content, move, state)) for n, mover, move in steps]
    for seat, user in sitters.items():
        own = [move for n, mover, move in steps if mover == seat and n <= vacated.get(seat, n)]
        view = rules.view(state, seat)
        # A mention is confirmed as it was typed, a button by its name, and Stuff by its scene.
        stored = [(m, text.plain(rules.in_words(m, view)), *m.split('"')[1:2]) for m in own]
        confirmed = players.confirmed.get(user, [])
        same = all(told in (None, *kept) for told, kept in zip(confirmed, stored, strict=False))
        if len(stored) < len(confirmed) or not same:
            yield "lost moves", f"{game}: confirmed {confirmed}, stored {stored}"
        if len(stored) > len(confirmed):
            yield "moves applied twice", f"{game}: confirmed {confirmed}, stored {stored}"
    if table["status"] != "finished":
        yield "unfinished games", game


def _posts(connection: sqlite3.Connection, players: Players) -> Iterator[Finding]:
    rows, game = partial(_rows, connection, players), f"game {players.table}"
    posts = [post for post in players.channel.posts if not post.reply_to]
    sent = Counter(int(post.nonce) for post in posts)
    messages = {int(post.nonce): post for post in posts}
    yield from (("repeated posts", f"{game}: {n}") for n, copies in sent.items() if copies > 1)
    queued = rows("SELECT nonce, post, last, moves FROM queued WHERE table_id = ? ORDER BY rowid")
    if [nonce for nonce, *_ in queued if nonce in sent] != list(sent):
        yield "posts out of order", game

    # On a live night, a post may be an edit of the last, which must then tell the steps of both.
    messages = {nonce: post for post in posts for nonce in post.container_ids} | messages
    stories, pings = dict[int, range](), Counter[str]()
    for nonce, owed, last, moves in (row for row in queued if row[0] in messages):
        post, message = json.loads(owed), messages[nonce]
        stories[message.id] = range(post["first"], last + 1)
        pings.update(f"{p} after {moves}" for p in post["pings"] if p["user"] in message.pinged)
    told = Counter(step for story in stories.values() for step in story)
    for news, times in (*told.items(), *pings.items()):
        if times > 1:
            yield "repeated posts", f"{game}: step or ping {news}"
    steps = rows("SELECT number, events FROM steps WHERE table_id = ?")
    if untold := [number for number, events in steps if json.loads(events) and number not in told]:
        yield "missing posts", f"{game}: steps {untold}"


def _rows(connection: sqlite3.Connection, players: Players, sql: str) -> list[Any]:
    return connection.execute(sql, (players.table,)).fetchall()
