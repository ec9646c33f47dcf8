"""Checks the ladder, time-outs, uploads and logs against what the players were told."""

import json
import re
import sqlite3
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from itertools import pairwise
from pathlib import Path
from typing import Any

from bot.database import packing
from engine.errors import Refused
from engine.games import GAMES
from testkit.loopback.audit import Finding
from testkit.random_play import marks
from testkit.soak.regulars import Regulars

_ENTRY = re.compile(r"^(?=\d{4}-\d\d-\d\d)", re.MULTILINE)


def ladder_faults(database: Path, guild: int, tables: Sequence[Regulars]) -> Iterator[Finding]:
    """Each game of Men between people rates each of them once, and each game is tallied once."""
    over = [table for table in tables if table.is_over]
    ranked = [table for table in over if table.game == "men" and len(table.starters) > 1]
    due = Counter((t.table, u.id) for t in ranked for u in t.starters if u.id not in t.forgotten)
    with closing(sqlite3.connect(database)) as connection:

        def rows(sql: str) -> list[Any]:
            return connection.execute(sql, (guild,)).fetchall()

        rated = Counter(rows("SELECT table_id, user FROM ratings WHERE guild = ?"))
        games = rows("SELECT user, max(games) FROM ratings WHERE guild = ? GROUP BY user")
        members = {user for (user,) in rows("SELECT user FROM ladder_members WHERE guild = ?")}
        ((tallied,),) = rows("SELECT total(count) FROM tallies WHERE whose = ? AND standing = ''")
    yield from (("lost ratings", f"game {table}, {user}") for table, user in due - rated)
    yield from (("ratings counted twice", f"game {table}, {user}") for table, user in rated - due)
    played = Counter(user for _, user in due)
    for user, counted in games:
        if counted > played[user]:
            yield "ratings counted twice", f"{user} has {counted} games, and played {played[user]}"
    for user in {user for table in tables for user in table.on_the_ladder} - members:
        yield "lost ratings", f"{user} joined the ladder, and is not on it"
    if tallied != len(over):
        yield "games miscounted", f"{tallied:g} in the stats, and {len(over)} played"


def time_out_faults(table: Regulars) -> Iterator[Finding]:
    """Each sleeper is reminded, and then times out once. Nobody else does."""
    sent = {int(post.nonce): post.pinged for post in table.channel.posts}
    sql = "SELECT nonce, post FROM queued WHERE table_id = ? ORDER BY rowid"
    late, reminded = [], set[int]()
    for nonce, owed in table.club.rows(sql, table.table):
        post = json.loads(owed)
        for note in (note for note in post["notes"] if note["what"] in ("timed_out", "seat_kept")):
            late.append(note["user"])
            if note["user"] not in reminded:
                yield "wrong time-outs", f"game {table.table}: {note['user']} had no reminder"
        reminders = {ping["user"] for ping in post["pings"] if ping["urge"] == "reminder"}
        reminded |= reminders.intersection(sent.get(nonce, ()))
    if late != table.timed_out:
        yield "wrong time-outs", f"game {table.table}: {late} were late, {table.timed_out} slept"


def lost_pictures(table: Regulars) -> Iterator[Finding]:
    """Each drawing that the bot took is in its game, unless it was erased."""
    sql = (
        "SELECT body FROM uses JOIN content ON id = uses.content "
        "WHERE holder = 'table:' || ? AND kind = 'picture' AND public"
    )
    kept = {it for (body,) in table.club.rows(sql, table.table) for it in marks.in_file(body)}
    lost = {*table.drawings} - kept - table.club.marks.erased.keys()
    yield from (("lost pictures", f"game {table.table}: {drawing}") for drawing in lost)


def broken_log(table: Regulars) -> Iterator[Finding]:
    """Nobody confirms `master`'s moves, so each step must follow by the rules from the last."""
    sql = "SELECT number, seat, move, state FROM steps WHERE table_id = ? ORDER BY number"
    rules, steps = GAMES[table.game], table.club.rows(sql, table.table)
    blobs = {number: blob for number, *_, blob in steps}
    states = [rules.states.validate_json(packing.unpack(n, blobs)[n]) for n in blobs]
    for (number, seat, move, _), (before, after) in zip(steps[1:], pairwise(states), strict=True):
        with suppress(Refused):
            if rules.apply(before, seat, rules.parse(move, rules.view(before, seat)))[0] == after:
                continue
        yield "steps that do not follow", f"game {table.table}: step {number}, {move}"


def errors_in(log: str, counts: Counter[str]) -> Iterator[Finding]:
    """Each killed worker may cost the job that it was doing, and no more."""
    for entry in (entry for entry in _ENTRY.split(log) if " ERROR " in entry):
        is_a_job = "could not be drawn" in entry or "could not think" in entry
        if is_a_job and ("Traceback" not in entry or ".Died:" in entry):
            counts["jobs lost with a worker"] += 1
        else:
            yield "errors logged", entry
    if (lost := counts["jobs lost with a worker"]) > counts["workers killed"]:
        yield "workers not replaced", f"{lost} jobs were lost"
