"""Kills the bot at random moments, while games of every kind are played."""

import asyncio
import itertools
import os
import signal
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

from testkit.loopback.audit import Finding, audit, watch_posts
from testkit.loopback.players import Players
from testkit.loopback.process import BotProcess, Preparation
from testkit.loopback.server import Loopback
from testkit.loopback.world import Guild, Message

GAMES: tuple[dict[str, Any], ...] = (
    {"game": "men", "seats": 3, "pace": "printed"},
    {"game": "men", "seats": 3, "pace": "open"},
    {"game": "party", "seats": 3, "laps": 1},
)


class Killer:
    def __init__(
        self,
        random: Random,
        games: Sequence[dict[str, Any]] = GAMES,
        *,
        longest_life: float,
        pause: float = 0.0,
    ) -> None:
        self._games = games
        self._random, self._longest_life, self._pause = random, longest_life, pause
        self._killing = True
        self._killed_at_a_post: asyncio.Event | None = None
        self.tables: list[Players] = []
        self.counts = Counter[str]()

    async def run(
        self,
        folder: Path | str,
        kills: int,
        *,
        patience: float,
        preparations: Sequence[Preparation],
    ) -> list[Finding]:
        """Kills the bot so many times, gives the games `patience` seconds to end, and audits.

        Each life of the bot begins with the next of `preparations`, a function or `None`.
        """
        self._preparations = itertools.cycle(preparations)
        async with (
            Loopback(history=None, per_channel=(50, 1), on_post=self._posted) as self.discord,
            BotProcess(self.discord, folder, forked=True, prepare=preparations[0]) as self.bot,
        ):
            watch_posts(self.bot.settings.database)
            guild = self.discord.add_guild()
            with suppress(TimeoutError):  # The audit names the games that did not finish.
                async with asyncio.timeout(None) as limit, asyncio.TaskGroup() as group:
                    for game in self._games:
                        group.create_task(self._keep_playing(guild, game))
                    for number in range(kills):
                        await self._kill(number)
                    self._killing = False
                    limit.reschedule(asyncio.get_running_loop().time() + patience)
            await self.bot.stop()
        self.counts += sum((players.counts for players in self.tables), Counter())
        errors = [line for line in self.bot.log.splitlines() if " ERROR " in line]
        return [
            *audit(self.bot.settings.database, self.tables),
            *zip(itertools.repeat("requests past a limit"), self.discord.violations),
            *zip(itertools.repeat("errors logged"), errors),
        ]

    async def _keep_playing(self, guild: Guild, game: dict[str, Any]) -> None:
        while self._killing:
            players = Players(self.discord, guild, self._random, pause=self._pause, **game)
            self.tables.append(players)
            await players.play()
            self.counts[f"games of {game['game']}"] += 1

    async def _kill(self, number: int) -> None:
        await asyncio.sleep(self._random.uniform(0, self._longest_life))
        if number % 2:
            # The worst moment: Discord has a post, and the bot has yet to hear so.
            self._killed_at_a_post = asyncio.Event()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._killed_at_a_post.wait(), 10 * self._longest_life)
            self._killed_at_a_post = None
        # As after a long outage, when only the channel's history can prevent a repeat.
        self.discord.nonce_seconds = self._random.choice((0, 120))
        self.bot.prepare = next(self._preparations)
        await self.bot.kill_and_start()
        self.counts["kills"] += 1

    def _posted(self, _: Message) -> None:
        self.counts["posts"] += 1
        if self._killed_at_a_post and not self._killed_at_a_post.is_set():
            os.kill(self.bot.pid, signal.SIGKILL)
            self.counts["kills as a post arrived"] += 1
            self._killed_at_a_post.set()
