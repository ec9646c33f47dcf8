"""Savings for a bot that runs inside a test. The tests of the real process do without them."""

import asyncio
import os
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

import aiosqlite

from engine.games import GAMES
from engine.men.search import racing, review
from testkit.seeding import Patch


class _InlineConnection(aiosqlite.Connection):
    """Runs each statement on the event loop, as handing it to a thread costs more than it does.

    Other tasks still get a turn after each one, and now in the same order on every run.
    """

    async def _execute(self, fn: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        result = fn(*args, **kwargs)
        await asyncio.sleep(0)
        return result


class _UnsyncedConnection(sqlite3.Connection):
    """Never waits for the disk, which matters only in a power cut."""

    def __init__(self, *given: Any, **options: Any) -> None:
        super().__init__(*given, **options)
        with suppress(sqlite3.DatabaseError):  # A damaged file is for the bot to find.
            self.execute("PRAGMA synchronous = OFF")

    def executescript(self, script: str, /) -> sqlite3.Cursor:
        return super().executescript(script.replace("synchronous = FULL", "synchronous = OFF"))


def query_quickly(patch: Patch) -> None:
    """Takes the threads and the waits for the disk out of the bot's database."""

    def connect(path: Path, **options: Any) -> aiosqlite.Connection:
        def opened() -> sqlite3.Connection:
            made: sqlite3.Connection = sqlite3.connect(path, check_same_thread=False, **options)
            return made

        return _InlineConnection(opened, iter_chunk_size=64)

    patch(aiosqlite, "connect", connect)
    patch(sqlite3, "connect", partial(sqlite3.connect, factory=_UnsyncedConnection))
    patch(os, "fsync", lambda _: None)


def parse_each_state_once(patch: Patch) -> None:
    """Shares a stored state, which is immutable, among the many taps that read it."""
    for game in (game for game in GAMES.values() if not game.moves):  # The others hold content.
        parse = lru_cache(16)(game.states.validate_json)
        patch(game.states, "validate_json", lambda stored, parse=parse, **_: parse(stored))


def search_briefly(patch: Patch) -> None:
    """Makes `master` and the review settle for their first impressions."""
    patch(racing, "EFFORT", 0)
    patch(review, "QUICK_DEALS", 2)
    patch(review, "CLOSE_DEALS", 16)
