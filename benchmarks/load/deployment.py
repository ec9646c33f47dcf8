"""A loopback Discord full of servers, the bot's database to match, and its process."""

import asyncio
import re
import tempfile
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from itertools import islice
from typing import Any, TypeAlias

from benchmarks.load import copies, processes, staging
from benchmarks.load.copies import Copy
from benchmarks.load.originals import LAST_POST, Stock
from benchmarks.uploads import upload
from bot.tables.model import Table
from engine.protocol import Seat
from testkit.loopback.process import BotProcess
from testkit.loopback.server import Loopback
from testkit.loopback.world import Channel, Message, User

TIMEOUT = 300
"""Seconds, for anything."""
DRAWINGS = 7
Wanted: TypeAlias = Callable[[Table], bool]


class Deployment:
    """The bot's process, its database, and the Discord that it talks to."""

    def __init__(self, folder: str, stock: Stock) -> None:
        self.stock = stock
        self.discord = Loopback(history=3, on_post=self._posted, validates=False)
        self.bot = BotProcess(self.discord, folder)
        self._untouched: dict[int, Copy] = {}
        self._posts: dict[int, asyncio.Future[Any]] = defaultdict(asyncio.Future)

    def fill(self, games: int) -> None:
        for copy in copies.fill(self.bot.settings.database, self.stock, games):
            self._untouched[copy.table.id] = copy
            self._admit(copy.table)

    async def finished(self, count: int, wanted: Wanted = lambda _: True) -> list[Table]:
        """Tables whose games are played to their end now, before the bot starts."""
        tables = [copy.table for copy in self.take(count, wanted)]
        await staging.finish(self.bot.settings.database, [table.id for table in tables])
        return tables

    async def longest_party(self, laps: int) -> Table:
        """Adds a finished party of ten, with every monster and Stuff uploaded."""
        drawings = [upload(look) for look in range(DRAWINGS)]
        self._admit(table := await staging.party(self.bot.settings.database, laps, drawings))
        return table

    def place(self, table: Table, seat: Seat = 0) -> tuple[User, Channel]:
        """Who sits in a seat, and where."""
        return self.discord.users[table.players[seat].user or 0], self.discord.channels[
            table.channel
        ]

    def take(self, count: int, wanted: Wanted = lambda _: True) -> list[Copy]:
        """Tables at which nobody has played yet."""
        taken = list(
            islice((copy for copy in self._untouched.values() if wanted(copy.table)), count)
        )
        if len(taken) < count:
            raise SystemExit("There are too few games for that.")
        return [self._untouched.pop(copy.table.id) for copy in taken]

    def against_master(self, count: int) -> list[Copy]:
        """Tables whose other seats `master` takes now, before the bot starts."""
        taken = self.take(count, lambda table: table.options == {"pace": "printed"})
        copies.seat_masters(self.bot.settings.database, taken)
        return taken

    async def next_post(self, copy: Copy) -> Any:
        """The table's first post since the start."""
        return await asyncio.wait_for(self._posts[copy.table.channel], TIMEOUT)

    async def start(self) -> float:
        """Returns the seconds from launch to an answered `/help`."""
        began = time.monotonic()
        await self.bot.start(TIMEOUT)
        user, channel = next(iter(self.discord.users.values())), self._last_channel()
        await self.discord.slash(user, channel, "help").answer()
        return time.monotonic() - began

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Runs the bot for the block, which begins once it has come to rest."""
        await self.start()
        await self.at_rest()
        yield
        await self.bot.stop()

    async def at_rest(self) -> None:
        for _ in range(TIMEOUT):
            before = self.cpu_seconds()
            await asyncio.sleep(0.5)
            is_ready = "ready as" in self.bot.log.rpartition("stopped")[2]
            if is_ready and self.cpu_seconds() - before < 0.003:
                return
        raise TimeoutError("the bot never came to rest")

    def cpu_seconds(self) -> float:
        """Of the bot and its workers together."""
        return sum(processes.cpu_seconds(self.bot.pid))

    def faults(self) -> list[str]:
        """Whatever the bot complained of, or Discord refused."""
        logged = re.findall(r".* (?:ERROR|WARNING) .*", self.bot.log)
        refused = [f"{n} replies of {s}" for s, n in self.discord.statuses.items() if s >= 400]
        return [*refused, *self.discord.violations, *islice(logged, 10)]

    def _admit(self, table: Table) -> None:
        guild = self.discord.guilds.get(table.guild) or self.discord.add_guild(id=table.guild)
        channel = self.discord.add_channel(guild, id=table.channel)
        channel.messages[LAST_POST] = Message(channel, id=LAST_POST)
        for player in table.players:
            self.discord.add_user(player.name, id=player.user, locale=table.language)

    def _last_channel(self) -> Any:
        return next(reversed(self.discord.channels.values()))

    def _posted(self, message: Any) -> None:
        if not (first := self._posts[message.channel.id]).done():
            first.set_result(message)


@asynccontextmanager
async def opened(stock: Stock, games: int) -> AsyncIterator[Deployment]:
    with tempfile.TemporaryDirectory(prefix="monstertable-load-") as folder:
        deployment = Deployment(folder, stock)
        deployment.fill(games)
        async with deployment.discord:
            try:
                yield deployment
            finally:
                if deployment.bot.settings.data_dir.with_name("bot.log").exists():
                    await deployment.bot.stop()
