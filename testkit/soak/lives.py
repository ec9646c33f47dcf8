"""How one life of the bot begins: seeded, with short waits, and perhaps doomed."""

import os
import signal
import sqlite3
import time
from dataclasses import dataclass
from functools import partialmethod
from pathlib import Path
from typing import Any

from discord import Client

from bot import wall_clock
from bot.tables import session
from bot.tables.rules import pinging, play
from testkit.pictures import draw_in_threads
from testkit.random_play.artists import stand_in
from testkit.seeding import seed_everything
from testkit.shortcuts import search_briefly

SHORT_WAITS = (
    (pinging, "AT_THE_TABLE", 0.6),
    (pinging, "HOLDING_UP", 1),
    (play, "BURST_SECONDS", 0.3),
    (session, "BURST_SECONDS", 0.3),
    (play, "THINKING_SECONDS", 0.5),
)
TRIPPED = "tripped"
"""A file in the bot's folder, with the `sql` of the tripwire that has killed it."""


@dataclass(frozen=True)
class Tripwire:
    """The bot sends itself SIGKILL, so many SQL statements after one that begins with `sql`."""

    sql: str
    statements: int = 0
    spills: bool = False
    """Whether unfinished transactions reach the disk, as those of a large database do."""


def _lay(tripwires: tuple[Tripwire, ...]) -> None:
    """All together, since a connection takes only one callback."""
    connect, left = sqlite3.connect, dict[Tripwire, int]()

    def hear(statement: str) -> None:
        for tripwire in tripwires:
            if tripwire in left:
                left[tripwire] -= 1
            elif statement.lstrip().startswith(tripwire.sql):
                left[tripwire] = tripwire.statements
            if left.get(tripwire, 1) <= 0:
                Path(TRIPPED).write_text(tripwire.sql)
                os.kill(os.getpid(), signal.SIGKILL)

    def traced(*given: Any, **options: Any) -> sqlite3.Connection:
        connection: sqlite3.Connection = connect(*given, **options)
        if any(tripwire.spills for tripwire in tripwires):
            connection.execute("PRAGMA cache_size = 1")
        connection.set_trace_callback(hear)
        return connection

    sqlite3.connect = traced  # type: ignore[assignment]


@dataclass(frozen=True)
class Life:
    """A preparation for a forked bot.

    Without `workers`, it draws stand-in pictures in threads, and `master` thinks there, briefly.
    """

    seed: str
    seconds_ahead: float = 0
    """How far its clock is from ours."""
    workers: bool = False
    tripwires: tuple[Tripwire, ...] = ()

    def __call__(self) -> None:
        seed_everything(setattr, self.seed)
        for module, name, seconds in SHORT_WAITS:
            assert name in vars(module), name
            setattr(module, name, seconds)
        vars(wall_clock)["now"] = lambda: time.time() + self.seconds_ahead
        # discord.py would wait for more servers, for longer than most lives last.
        impatient = partialmethod(Client.__init__, guild_ready_timeout=0.05)
        Client.__init__ = impatient  # type: ignore[assignment, method-assign]
        if not self.workers:
            draw_in_threads()
            stand_in(setattr, real_parties=False)
            search_briefly(setattr)
        if self.tripwires:
            _lay(self.tripwires)
