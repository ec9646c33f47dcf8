"""Chooses when each life of the bot ends, while games of every kind are played."""

import asyncio
import os
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from signal import SIGKILL
from typing import Any

from testkit.loopback.audit import Finding, audit, watch_posts
from testkit.loopback.faults import Fault
from testkit.loopback.process import BotProcess
from testkit.loopback.server import Loopback, until
from testkit.loopback.world import Interaction, Message
from testkit.soak.audit import errors_in, ladder_faults, words_left
from testkit.soak.lives import Life, Tripwire
from testkit.soak.regulars import Regulars
from testkit.soak.upgrade import Upgrade
from testkit.soak.workers import kill_workers

GAMES: tuple[dict[str, Any], ...] = (
    {"game": "men", "seats": 2, "pace": "open"},
    {"game": "party", "seats": 3, "laps": 1},
    {"game": "men", "seats": 3, "pace": "printed"},
)
MOST_MOVES, LONGEST_LIFE = 16, 5
"""A life is counted in moves, so that a busy machine plays as much as an idle one."""
LIVES_TO_ONE_WITH_WORKERS = 50
UNANSWERED = {
    "move": 0.01,
    "typed move": 0.03,
    "undo": 0.15,
    "late guest": 0.4,
    "take-down": 0.4,
    "removal": 0.4,
}
"""The chance that the bot dies between storing each deed and confirming it."""
AT_A_POST, AT_A_RATING, AT_THE_START = 0.03, 0.6, 0.05


class Killer:
    """One database and one server, through any number of kills."""

    def __init__(
        self, seed: int, games: Sequence[dict[str, Any]] = GAMES, *, patience: float = 60
    ) -> None:
        """The games are given up once nothing has happened for `patience` seconds."""
        self._seed, self._random = seed, Random(seed)
        self._games, self._patience = games, patience
        self._is_killing, self._is_aiming = True, False
        self._cause: str | None = None
        self._withheld: list[tuple[str, Fault]] = []
        self._deeds = self._pictures = 0
        self._found: list[Finding] = []
        self._tables: list[Regulars] = []
        self.counts = Counter[str]()

    async def run(self, folder: Path, kills: int, release: Path) -> list[Finding]:
        """Starts on a release's data, kills the bot so often, lets the games end, and audits."""
        async with Loopback(history=None, per_channel=(50, 1), on_post=self._posted) as discord:
            self._discord, self._bot = discord, BotProcess(discord, folder, forked=True)
            self._guild = discord.add_guild()
            self._club = [discord.add_user(f"player{number}") for number in range(8)]
            upgrade = self._upgrade = Upgrade(release, self._bot)
            try:
                if found := await upgrade.interrupt(1 + kills // 50, self._random, self.counts):
                    return found
                watch_posts(self._bot.settings.database)
                await self._play(kills)
                await self._bot.stop()
            finally:
                await self._bot.stop(SIGKILL)
        self.counts += sum((table.counts for table in self._tables), Counter())
        return [*self._found, *errors_in(self._bot.log, self.counts), *self.audit()]

    def audit(self) -> list[Finding]:
        """Compares the database and the channels with the players' notes."""
        database, begun = self._bot.settings.database, [t for t in self._tables if t.table]
        return [
            *audit(database, begun),
            *self._upgrade.audit(),
            *ladder_faults(database, self._guild.id, begun),
            *words_left(database, begun),
            *(("requests past a limit", request) for request in self._discord.violations),
        ]

    async def _play(self, kills: int) -> None:
        async with asyncio.TaskGroup() as group:
            playing = [group.create_task(self._keep_playing(game)) for game in self._games]
            deeds, since = 0, time.monotonic()
            while (life := self.counts["kills"]) < kills and not self._found:
                self.counts.update(["kills", f"kills {await self._live(life)}"])
                if self._deeds > deeds:
                    deeds, since = self._deeds, time.monotonic()
                elif time.monotonic() > since + self._patience:
                    self._found.append(("unfinished games", "all play has stopped"))
            self._is_killing, self._bot.prepare = False, Life(f"{self._seed}-last")
            await self._bot.start()
            progress = None
            while progress != (progress := self._deeds):
                await asyncio.wait(playing, timeout=self._patience)
            for task in playing:
                task.cancel()  # The audit names the games that did not finish.
        database = self._bot.settings.database
        with suppress(TimeoutError):  # The last edits may be on their way.
            await until(lambda: not any(words_left(database, self._tables)), self._patience)

    async def _keep_playing(self, game: dict[str, Any]) -> None:
        table = None
        while self._is_killing or table is None:
            random = Random(f"{self._seed}-{len(self._tables)}")
            table = Regulars(self._discord, self._guild, random, self._club, self._asked, **game)
            self._tables.append(table)
            try:
                await table.play()
                self.counts[f"games of {table.game}"] += 1
            except* (AssertionError, TimeoutError) as errors:
                self._found.append(("wrong answers", f"game {table.table}: {errors.exceptions}"))

    async def _live(self, number: int) -> str:
        """Starts the bot, and returns how it died."""
        bot, random, seed = self._bot, self._random, f"{self._seed}-{number}"
        # As after a long outage, when only the channel's history can prevent a repeat.
        self._discord.nonce_seconds = random.choice((0, 120))
        self._discord.validates = number % 10 == 0  # Discord's schema costs a third of a life.
        if number % LIVES_TO_ONE_WITH_WORKERS == LIVES_TO_ONE_WITH_WORKERS // 2:
            bot.prepare = Life(seed, workers=True)
            await bot.start()
            patience = 3 * self._patience
            self._found += await kill_workers(bot, lambda: self._pictures, self.counts, patience)
            return "with real workers"
        rating = Tripwire("INSERT INTO ratings", random.randrange(8))
        bot.prepare = Life(seed, tripwire=rating if random.random() < AT_A_RATING else None)
        logins = self._discord.gateway.logins
        bot.spawn()
        if random.random() < AT_THE_START:
            await asyncio.sleep(random.uniform(0.05, 0.4))
            self._cause = "in the first moments"
        else:
            self._cause, self._is_aiming = None, True
            await until(lambda: self._discord.gateway.logins > logins or self._is_dead(), 120)
            enough, end = self._deeds + random.randint(1, MOST_MOVES), time.monotonic()
            end += LONGEST_LIFE
            await until(lambda: self._is_dead() or self._deeds >= enough or time.monotonic() > end)
            await asyncio.sleep(random.uniform(0, 0.03))
        has_tripped = not self._cause and bot.exit_code is not None
        self._is_aiming = False
        code = await bot.stop(SIGKILL)
        assert code == -SIGKILL, f"the bot ended by itself:\n{bot.log[-2000:]}"
        while self._withheld:
            self._withheld.pop()[1].mend()
        return "as a rating was written" if has_tripped else self._cause or "at a random moment"

    def _is_dead(self) -> bool:
        for deed, reply in self._withheld:
            if reply.hits:
                self._kill(f"before confirming: {deed}")
        return self._bot.exit_code is not None

    def _kill(self, cause: str) -> None:
        if self._is_aiming and self._bot.exit_code is None:
            with suppress(ProcessLookupError):
                os.kill(self._bot.pid, SIGKILL)
            self._cause, self._is_aiming = cause, False

    def _asked(self, deed: str, interaction: Interaction) -> None:
        self._deeds += 1
        if self._is_aiming and self._random.random() < UNANSWERED[deed]:
            reply = f"/webhooks/*/token-{interaction.id}/*"
            self._withheld.append((deed, self._discord.fail("PATCH", reply, drop=True, delay=2)))

    def _posted(self, post: Message) -> None:
        self.counts["posts"] += 1
        self._pictures += bool(post.files) and "Rematch" not in post.labels  # Not a time-lapse.
        if self._random.random() < AT_A_POST:
            self._kill("as a post arrived")  # Discord has it, and the bot has yet to hear so.
