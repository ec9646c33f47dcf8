"""What a game costs: waits, pings, taps and words, and room in the database.

People play by the real buttons, and come only when pinged. They switch on both standing orders and
accept the suggested round, changing a step in one round of three. A wait ends when everyone pinged
has come once. Words are counted as posted, pings and all; their wording was trimmed with these
seeds in view. Waits are medians, and the rest are means.
"""

import argparse
import asyncio
import itertools
import sqlite3
import tempfile
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import fmean, median, quantiles
from typing import NamedTuple
from unittest.mock import patch

from pydantic import JsonValue

from benchmarks.regulars import Cost, Habits, cost_of_a_game
from bot import wall_clock
from bot.database.connection import Database
from bot.tables import randomness
from bot.tables.model import STAND_IN, Member, Table
from bot.tables.rules import lobby, play, posting
from bot.tables.service import Tables
from bot.tables.session import TableSession
from engine.men.model.setup import Pace
from testkit.pictures import draw_quickly
from testkit.shortcuts import parse_each_state_once, query_quickly

MOST_WAITS = {Pace.PRINTED: 25, Pace.OPEN: 20}
MOST_PINGS_A_ROUND = 1.5
MOST_TAPS_A_CARD = 1.5
MOST_WORDS = {Pace.PRINTED: 865, Pace.OPEN: 724}
PARTS = ("printed", "open", "size", "party")
MOST_WAITS_A_STUFF = 2
MOST_KILOBYTES = 250
TARGET_SEATS = 4


class Played(NamedTuple):
    waits: int
    rounds: int


class Friends:
    """`steady` players at one table, each of whom comes only when pinged."""

    def __init__(self, service: Tables, table_id: int, random: Random) -> None:
        self._service = service
        self._table_id = table_id
        self._random = random
        self._requests = itertools.count()
        self._pinged: set[int] = set()

    async def play(self) -> Played:
        """Everyone who has been pinged comes once, in any order. That is one wait."""
        waits, session = 0, await self._deliver()
        self._pinged.add(session.table.host or 0)  # The host has just pressed Start.
        while session.table.is_open:
            if not any(session.table.players[seat].user in self._pinged for seat in session.due):
                raise RuntimeError("the table is waiting for someone whom it has not pinged")
            waits += 1
            for user in self._random.sample(sorted(self._pinged), len(self._pinged)):
                session = await self._visit(user)
        return Played(waits, session.game.round(session.state))

    async def _visit(self, user: int) -> TableSession:
        """A plan, then by hand whatever it leaves open. A fresh ping belongs to the next wait."""
        self._pinged.discard(user)
        async with self._service.edit(self._table_id) as session:
            seat, game = session.seat_of(user), session.game
            if session.table.is_open:
                plan = game.planner.draft(session.plan(seat), session.view(seat), self._random)
                play.lay_plan(session, user, plan)
        while seat in (session := await self._deliver()).due and user not in self._pinged:
            async with self._service.edit(self._table_id) as session:
                view = session.view(seat)
                move = game.spell(game.players[STAND_IN](view, self._random), view)
                play.by_hand(session, user, move, request=next(self._requests))
        return session

    async def _deliver(self) -> TableSession:
        session = await self._service.read(self._table_id)
        while post := session.table.post:
            self._pinged |= {ping.user for ping in post.pings}
            async with self._service.edit(self._table_id) as session:
                posting.sent(session, post.nonce, post.pings, session.now)
        return session


async def play_one(service: Tables, game: str, options: JsonValue, seats: int, seed: str) -> Played:
    members = [Member(id=10**18 + n, name=f"Player {n}") for n in range(1, seats + 1)]
    host, now = members[0], wall_clock.now()
    table = Table(game=game, guild=1, channel=1, host=host.id, options=options, active_at=now)
    async with service.create(table) as session:
        for member in members:
            lobby.join(session, member)
        with patch.object(randomness, "new_seed", lambda: seed):
            lobby.start(session, host)
    return await Friends(service, table.id, Random(seed)).play()


async def measure(
    game: str, options: JsonValue, seats: int, games: int, seed: str
) -> tuple[list[Played], float]:
    """The games, and the kilobytes by which each grew the database, on average."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "waits.sqlite")
        await (await Database.open(path)).close()
        empty = _size(path)
        database = await Database.open(path)
        try:
            service = Tables(database, lambda *_: None)
            played = [
                await play_one(service, game, options, seats, f"{seed}-{n}") for n in range(games)
            ]
        finally:
            await database.close()
        return played, (_size(path) - empty) / games / 1000


def _size(path: Path) -> int:
    """The bytes in use. Pages that a migration has freed would hide a game's growth."""
    with closing(sqlite3.connect(path)) as database:
        names = ("page_count", "freelist_count", "page_size")
        pages, free, size = (database.execute(f"PRAGMA {name}").fetchone()[0] for name in names)
    return int((pages - free) * size)


def _spread(values: Sequence[float]) -> str:
    low, *_, high = quantiles(values, n=10, method="inclusive")
    return f"median {median(values):.3g} (eight in ten from {low:.3g} to {high:.3g})"


def _describe(pace: Pace, costs: Sequence[Cost], seats: int) -> str:
    rounds, cards = sum(c.rounds for c in costs), sum(c.cards for c in costs)
    return (
        f"  {pace} pace: waits {_spread([c.waits for c in costs])}; "
        f"rounds median {median(c.rounds for c in costs):g}; "
        f"{sum(c.waits for c in costs) / rounds:.2f} waits a round\n"
        f"    each player: {_pings_a_round(costs):.2f} pings a round, "
        f"{sum(c.taps for c in costs) / cards:.2f} taps a card; in a game, "
        f"{fmean(c.pings for c in costs) / seats:.0f} pings and "
        f"{fmean(c.taps for c in costs) / seats:.0f} taps\n"
        f"    the channel: {fmean(c.posts for c in costs):.0f} posts, "
        f"{fmean(c.words for c in costs):.0f} words"
    )


def _pings_a_round(costs: Sequence[Cost]) -> float:
    return sum(cost.pings for cost in costs) / sum(cost.rounds_alive for cost in costs)


def _misses(pace: Pace, costs: Sequence[Cost]) -> list[str]:
    taps_a_card = sum(cost.taps for cost in costs) / sum(cost.cards for cost in costs)
    figures = (
        (median(cost.waits for cost in costs), MOST_WAITS[pace], "waits"),
        (_pings_a_round(costs), MOST_PINGS_A_ROUND, "pings a round"),
        (taps_a_card, MOST_TAPS_A_CARD, "taps a card"),
        (fmean(cost.words for cost in costs), MOST_WORDS[pace], "words"),
    )
    return [f"over {most} {what} at {pace} pace" for found, most, what in figures if found > most]


async def report(seats: int, games: int, seed: str, habits: Habits, parts: list[str]) -> list[str]:
    """Prints the figures, and returns the targets that they miss."""
    missed = []
    print(f"{seats} seats, {games} games each")
    for pace in (pace for pace in Pace if pace in parts):
        costs = [await cost_of_a_game(pace, seats, f"{seed}-{n}", habits) for n in range(games)]
        print(_describe(pace, costs, seats), flush=True)
        missed += _misses(pace, costs)
    if "size" in parts:
        for pace in Pace:
            _, size = await measure("men", {"pace": pace}, seats, games, seed)
            print(f"  size at {pace} pace: {size:.0f} KB a game", flush=True)
            if size >= MOST_KILOBYTES:
                missed.append(f"{MOST_KILOBYTES} KB or more at {pace} pace")
    if "party" in parts:
        played, _ = await measure("party", {}, seats, games, seed)
        each = [game.waits / game.rounds for game in played]
        print(f"  party: waits for each Stuff {_spread(each)}", flush=True)
        if median(each) > MOST_WAITS_A_STUFF:
            missed.append(f"over {MOST_WAITS_A_STUFF} waits for each Stuff")
    return missed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=12)
    parser.add_argument("--seats", type=int, default=TARGET_SEATS, choices=range(2, 11))
    parser.add_argument("--seed", default="waits")
    parser.add_argument("--part", action="append", choices=PARTS, help="default: all")
    parser.add_argument("--no-orders", action="store_true", help="nobody uses a standing order")
    parser.add_argument("--strikers", type=int, default=0, help="how many attack when they can")
    args = parser.parse_args()
    if args.games < 2:
        parser.error("a spread needs at least 2 games")
    for shortcut in (draw_quickly, query_quickly, parse_each_state_once):
        shortcut(setattr)
    habits = Habits(orders=not args.no_orders, strikers=args.strikers)
    missed = asyncio.run(report(args.seats, args.games, args.seed, habits, args.part or [*PARTS]))
    if args.seats != TARGET_SEATS:
        return 0
    print(f"Missed: {'; '.join(missed)}." if missed else "Every target is met.")
    return bool(missed)


if __name__ == "__main__":
    raise SystemExit(main())
