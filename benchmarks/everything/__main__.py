"""Times every command, autocomplete, control and command-line job, at two sizes. Needs Linux.

The real bot, with real pictures, runs in a simulated server of the usual size, and in one with ten
times the finished games, members, open tables, monsters, puzzle days, characters typed, pixels
uploaded and moves played, and with ten seats at a table for the usual four. A party's length and
its seats multiply, so one tour has the longest party and another the fullest. A finished game of
`men` is as long as its rules make it.

Each tour sends commands in a few situations. A crawler then presses each control that comes into
view, and fills in each form, always from a copy of the database as it was when the control was
shown. A refusal does not count. The list of what there is to reach comes from the bot, and the run
fails if anything on it was missed, or grew more than 12 times.

A time is the CPU of the bot's tasks and threads, up to the post that the tap sets off. It leaves
out the simulator, handing work to a process or to the database's thread, and waiting for the disk.
It is of the second try, when fonts and code are loaded, unless the first took over 0.3 s. A job's
time is that of its whole process. A row has the dearest of its taps in one tour.
"""

import argparse
import asyncio
import logging
import sys
import tempfile
from collections.abc import Collection, Iterable
from contextlib import closing
from logging.handlers import BufferingHandler
from pathlib import Path
from random import Random
from typing import NamedTuple

from discord import app_commands

from benchmarks.everything.crawler import Crawler
from benchmarks.everything.meter import metering
from benchmarks.everything.tours import TOURS
from benchmarks.everything.world import TENFOLD, USUAL, Size, World
from bot.cli.main import COMMANDS
from bot.client import Monstertable
from cogs.framework.cog import Cog
from testkit.club import Club
from testkit.seeding import seed_everything
from testkit.shortcuts import query_quickly

MOST_GROWTH = 12


class Run(NamedTuple):
    """At one size."""

    seconds: dict[tuple[str, str], float]
    """By row and tour."""
    everything: set[str]

    @property
    def missed(self) -> set[str]:
        return self.everything - {row for row, _ in self.seconds}


async def measure(
    club: Club, size: Size, seed: str, tours: Iterable[str], only: Collection[str] = ()
) -> Run:
    seconds: dict[tuple[str, str], float] = {}
    with closing(World(club, size, seed)) as world:
        await world.fill()
        filled = world.snapshot()
        with metering() as clock:
            for tour in tours:
                await world.go_back(filled)
                world.random = Random(f"{seed} {tour}")
                await TOURS[tour](world, crawl := Crawler(world, clock, only))
                seconds |= {(row, tour): taken for row, taken in crawl.seconds.items()}
    return Run(seconds, set(_everything(club.bot)))


async def _run(size: Size, seed: str, tours: Iterable[str], only: Collection[str]) -> Run:
    seed_everything(setattr, f"everything-{seed}")
    with tempfile.TemporaryDirectory(prefix="monstertable-everything-") as folder:
        club = Club(Path(folder, "data"))
        club.env.settle_timeout = 600
        await club.open()
        try:
            return await measure(club, size, seed, tours, only)
        finally:
            await club.close()
            club.env.raise_errors()


def _everything(bot: Monstertable) -> Iterable[str]:
    for command in (*bot.tree.walk_commands(), *bot.tree.get_commands()):
        if isinstance(command, app_commands.ContextMenu):
            yield command.name
        elif isinstance(command, app_commands.Command):
            yield (name := f"/{command.qualified_name}")
            yield from (
                f"{name} {it.display_name}:" for it in command.parameters if it.autocomplete
            )
    for cog in bot.cogs.values():
        if isinstance(cog, Cog):
            yield from (route.kind.action for route in cog.routes())
    yield from (f"monstertable {job}" for job in COMMANDS)


def _report(usual: Run, tenfold: Run, only: Collection[str], top: int) -> float:
    """Returns the worst growth."""
    both = usual.seconds.keys() & tenfold.seconds.keys()
    growth = {key: tenfold.seconds[key] / usual.seconds[key] for key in both}
    growth = {key: times for key, times in growth.items() if key[0] in only or not only}
    for heading, order in (("Dearest", tenfold.seconds), ("Fastest growing", growth)):
        print(f"\n{heading:<36}{'usual, ms':>10}{'tenfold':>10}{'growth':>8}")
        for key in sorted(growth, key=order.__getitem__, reverse=True)[:top]:
            few, many = 1000 * usual.seconds[key], 1000 * tenfold.seconds[key]
            print(f"{key[0]:<26}{key[1]:<10}{few:10,.1f}{many:10,.1f}{growth[key]:8.1f}")
    return max(growth.values(), default=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("rows", nargs="*", metavar="ROW", help="only these: /hand, men.go, 'monstertable review'")
    add("--tour", action="append", choices=list(TOURS), help="only these tours")
    add("--seed", default="0")
    add("--top", type=int, default=25, help="rows to print in each list")
    args = parser.parse_args()
    errors = BufferingHandler(sys.maxsize)
    logging.basicConfig(level=logging.ERROR, handlers=[errors, logging.StreamHandler()])
    query_quickly(setattr)
    usual, tenfold = (
        asyncio.run(_run(size, args.seed, args.tour or TOURS, args.rows))
        for size in (USUAL, TENFOLD)
    )
    worst = _report(usual, tenfold, args.rows, args.top)
    sought = set(args.rows or (() if args.tour else usual.everything))
    missed = sought - {row for row, _ in usual.seconds.keys() & tenfold.seconds.keys()}
    print(f"\nThe worst growth is {worst:.1f} (target {MOST_GROWTH}).")
    if sought:
        print(f"Reached {len(sought - missed)} of {len(sought)}.", *sorted(missed), sep="\n  not ")
    if errors.buffer:
        sys.exit("The bot logged errors, so some of these are the times of failures.")
    sys.exit(bool(missed) or worst > MOST_GROWTH)


if __name__ == "__main__":
    main()
