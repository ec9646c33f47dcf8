"""How one life of the bot begins: seeded, with short waits, and perhaps doomed."""

import os
import signal
import sqlite3
from dataclasses import dataclass
from typing import Any

from bot.tables import session
from bot.tables.rules import pinging, play
from testkit.pictures import draw_in_threads, draw_quickly
from testkit.seeding import seed_everything

DELAYED_PING_SECONDS, HELD_STORY_SECONDS = 0.6, 0.3


@dataclass(frozen=True)
class Tripwire:
    """The bot sends itself SIGKILL, so many SQL statements after one that begins with `sql`."""

    sql: str
    statements: int = 0
    spills: bool = False
    """Whether unfinished transactions reach the disk, as those of a large database do."""

    def lay(self) -> None:
        connect, left = sqlite3.connect, list[int]()

        def hear(statement: str) -> None:
            if left:
                left[0] -= 1
            elif statement.lstrip().startswith(self.sql):
                left.append(self.statements)
            if left and left[0] <= 0:
                os.kill(os.getpid(), signal.SIGKILL)

        def traced(*given: Any, **options: Any) -> sqlite3.Connection:
            connection: sqlite3.Connection = connect(*given, **options)
            if self.spills:
                connection.execute("PRAGMA cache_size = 1")
            connection.set_trace_callback(hear)
            return connection

        sqlite3.connect = traced  # type: ignore[assignment]


@dataclass(frozen=True)
class Life:
    """A preparation for a forked bot. Without `workers`, it draws stand-in pictures in threads."""

    seed: str
    workers: bool = False
    tripwire: Tripwire | None = None

    def __call__(self) -> None:
        seed_everything(setattr, self.seed)
        vars(pinging)["AT_THE_TABLE"] = DELAYED_PING_SECONDS
        vars(play)["BURST_SECONDS"] = vars(session)["BURST_SECONDS"] = HELD_STORY_SECONDS
        if not self.workers:
            draw_in_threads()
            draw_quickly()
        if self.tripwire:
            self.tripwire.lay()
