"""What each list costs in a server with 10,000 finished games, against one with 1,000.

Drawing and sending cost the same at any size, and could hide a query that grows. So beside the
CPU time of the whole command, this counts the steps that SQLite takes for it.

Each list's first page is asked for through the bot, and times are medians. All the games are in
one server, among 40 people, with a log entry each. They are copies of five real ones, and keep
only their last state. Both sizes have the same 8 open tables.
"""

import argparse
import asyncio
import sqlite3
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple
from unittest.mock import patch

import discord

from benchmarks import archive
from bot.tables.model import Member
from testkit.club import Club, Friend, Shown
from testkit.pictures import draw_quickly
from testkit.seeding import seed_everything
from testkit.shortcuts import query_quickly

MOST_GROWTH = 1.5
PEOPLE, OPEN_TABLES, HIDDEN_CHANNELS = 40, 8, 2
ASKS_A_LAP = 5

LISTS: dict[str, tuple[Callable[[Friend], Awaitable[Shown]], str]] = {
    "/tables": (lambda me: me.slash("tables"), "Looking for players"),
    "/games": (lambda me: me.slash("games"), "Monsters and Men"),
    "/history": (lambda me: me.slash("history"), "🏆"),
    "/history player": (lambda me: me.slash("history", player=me.actor), "🏆"),
    "/ladder": (lambda me: me.slash("ladder"), "· won"),
    "/stats": (lambda me: me.slash("stats"), "Rating"),
    "the moderators' log": (lambda me: me.slash("table moderate"), "unseated"),
}
"""How each is asked for, and words that show that it was not empty."""


class Cost(NamedTuple):
    """Of showing one list."""

    seconds: float
    sql_steps: int


async def measure(club: Club, sizes: Sequence[int], laps: int) -> dict[str, list[Cost]]:
    """Each list's cost at each size. The sizes take turns, so that other work slows them alike."""
    viewer = await _fill(club, sizes)
    seconds: dict[tuple[str, int], list[float]] = defaultdict(list)
    sql_steps = {}
    for size in sizes:
        with _counting_sql() as taken:
            await _turn_to(club, size)
            for name in LISTS:
                before = taken()
                await _ask(viewer, name)
                sql_steps[name, size] = taken() - before
    for size in [*sizes] * laps:
        await _turn_to(club, size)
        for name in LISTS:
            seconds[name, size] += [await _ask(viewer, name) for _ in range(ASKS_A_LAP)]
    return {
        name: [Cost(median(seconds[name, size] or [0]), sql_steps[name, size]) for size in sizes]
        for name in LISTS
    }


async def _fill(club: Club, sizes: Sequence[int]) -> Friend:
    """Makes a database of each size for the same server, and returns one of its regulars."""
    staff = club.guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
    viewer = club.friend("Viewer", roles=[staff])
    people = [Member(id=f.id, name=f.name) for f in (viewer, *club.friends(PEOPLE - 1))]
    rooms = [club.guild.create_text_channel(f"room-{n}") for n in range(OPEN_TABLES)]
    hidden = [await club.hidden_channel(f"hidden-{n}") for n in range(HIDDEN_CHANNELS)]
    channels = [channel.id for channel in (*rooms, *hidden)]
    for size in sizes:
        await _turn_to(club, size)
        async with club.backstage():
            await archive.fill(club.bot.database, club.guild.id, channels, people, size)
        for room in rooms:
            await viewer.slash("new", game="men", channel=room)
    return viewer


async def _turn_to(club: Club, size: int) -> None:
    folder = club.settings.data_dir.with_name(f"{size} games")
    club.settings = club.settings.model_copy(update={"data_dir": folder})
    await club.restart()


async def _ask(viewer: Friend, name: str) -> float:
    ask, proof = LISTS[name]
    began = time.process_time()
    shown = await ask(viewer)
    seconds = time.process_time() - began
    assert proof in shown.text, f"{name} showed:\n{shown}"
    del viewer.club.env.backend.messages[viewer.club.channel.id][shown.stored.id]
    return seconds


@contextmanager
def _counting_sql() -> Iterator[Callable[[], int]]:
    """Yields the count of steps taken so far by the connections that the block opens."""
    connect, taken = sqlite3.connect, 0

    def count() -> None:
        nonlocal taken
        taken += 1

    def counted(*args: Any, **options: Any) -> sqlite3.Connection:
        connection: sqlite3.Connection = connect(*args, **options)
        if not options.get("check_same_thread", True):  # Not the check of every page at start-up.
            connection.set_progress_handler(count, 1)
        return connection

    with patch.object(sqlite3, "connect", counted):
        yield lambda: taken


async def _run(sizes: Sequence[int], laps: int) -> dict[str, list[Cost]]:
    with tempfile.TemporaryDirectory() as folder:
        club = Club(Path(folder, "empty"))
        await club.open()
        try:
            return await measure(club, sizes, laps)
        finally:
            await club.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="against a tenth as many")
    parser.add_argument("--laps", type=int, default=5)
    args = parser.parse_args()
    seed_everything(setattr, "lists")
    draw_quickly()
    query_quickly(setattr)
    sizes, worst = (args.games // 10, args.games), 0.0
    print(f"{sizes[0]:,} games, {sizes[1]:,} games, and their ratio (target {MOST_GROWTH})")
    for name, (few, many) in asyncio.run(_run(sizes, max(args.laps, 1))).items():
        cpu, sql = many.seconds / few.seconds, many.sql_steps / few.sql_steps
        worst = max(worst, cpu, sql)
        print(
            f"{name:<20}{1000 * few.seconds:6.1f}{1000 * many.seconds:6.1f} ms {cpu:5.2f}   "
            f"{few.sql_steps:8,}{many.sql_steps:8,} SQL steps {sql:5.2f}"
        )
    sys.exit(worst > MOST_GROWTH)


if __name__ == "__main__":
    main()
