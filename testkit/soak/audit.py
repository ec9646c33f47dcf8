"""Checks the ladder, the take-downs and the log against what the players were told."""

import re
import sqlite3
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from testkit.loopback.audit import Finding
from testkit.soak.regulars import Regulars

_ENTRY = re.compile(r"^(?=\d{4}-\d\d-\d\d)", re.MULTILINE)


def ladder_faults(database: Path, guild: int, tables: Sequence[Regulars]) -> Iterator[Finding]:
    """Each game of Men rates each of its starters once, and each game is tallied once."""
    over = [table for table in tables if table.is_over]
    due = Counter((t.table, user.id) for t in over if t.game == "men" for user in t.starters)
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


def words_left(database: Path, tables: Sequence[Regulars]) -> Iterator[Finding]:
    """Words that were taken down are in no post, move, event or table."""
    with closing(sqlite3.connect(database)) as connection:
        for table in (table for table in tables if table.erased):
            stored = connection.execute(
                "SELECT move || events FROM steps WHERE table_id = ?1 "
                "UNION ALL SELECT doc FROM tables WHERE id = ?1 UNION ALL SELECT body FROM uses "
                "JOIN content ON id = uses.content WHERE holder = 'table:' || ?1 AND NOT erased",
                (table.table,),
            ).fetchall()
            shown = [(post.content, post.components) for post in table.channel.posts]
            for place, text in (("stored", str(stored)), ("posted", str(shown))):
                for words in (words for words in table.erased if words in text):
                    yield "removed words left", f"game {table.table}: {words} is still {place}"


def errors_in(log: str, counts: Counter[str]) -> Iterator[Finding]:
    """Each killed worker may cost the picture that it was drawing, and no more."""
    for entry in (entry for entry in _ENTRY.split(log) if " ERROR " in entry):
        if "could not be drawn" in entry and ("Traceback" not in entry or ".Died:" in entry):
            counts["pictures left out"] += 1
        else:
            yield "errors logged", entry
    if counts["pictures left out"] > counts["workers killed"]:
        yield "workers not replaced", f"{counts['pictures left out']} pictures were left out"
