"""What all the soak's tables share."""

import asyncio
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from bot.database.files import DELETIONS_LOG
from testkit.loopback.audit import Finding
from testkit.loopback.server import Loopback
from testkit.random_play.marks import Marks


class Club:
    """One server, its eight members, and the bot's data."""

    def __init__(
        self,
        discord: Loopback,
        database: Path,
        marks: Marks,
        on_deed: Callable[[str, str, str, bool], None],
    ) -> None:
        """`on_deed` gets each deed, its confirmation's method and path, and whether it is new."""
        self.discord, self.database, self.marks, self.on_deed = discord, database, marks, on_deed
        self.guild = discord.add_guild()
        self.members = [discord.add_user(f"player{number}") for number in range(8)]
        self.found: list[Finding] = []
        self.is_closing = False
        """Whether the last games are being played out."""
        self.under_way = Counter[str]()
        """What people are in the middle of."""
        self.forgetting = asyncio.Lock()
        """One at a time, since the log of deletions does not say whom it means."""

    @contextmanager
    def during(self, what: str) -> Iterator[None]:
        self.under_way[what] += 1
        try:
            yield
        finally:
            self.under_way[what] -= 1

    def rows(self, sql: str, *values: object) -> list[Any]:
        """Only reads, so that the bot does its own recovering."""
        with closing(sqlite3.connect(f"{self.database.as_uri()}?mode=ro", uri=True)) as connection:
            return connection.execute(sql, values).fetchall()

    def people_logged(self) -> int:
        """How many the bot has undertaken to forget."""
        log = self.database.with_name(DELETIONS_LOG)
        return log.read_text().count("\nperson ") if log.exists() else 0
