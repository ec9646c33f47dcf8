"""Chooses when each life of the bot ends, while games of every kind are played."""

import asyncio
import os
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from random import Random
from signal import SIGKILL
from typing import Any, TypeAlias

from psutil import Process

from testkit.loopback.audit import Finding, audit, watch_posts
from testkit.loopback.faults import Fault
from testkit.loopback.process import BotProcess
from testkit.loopback.server import Loopback, until
from testkit.loopback.world import Files, Message
from testkit.soak.audit import broken_log, errors_in, ladder_faults, lost_pictures, time_out_faults
from testkit.soak.calendar import Calendar
from testkit.soak.club import Club
from testkit.soak.erasures import Erasures
from testkit.soak.incidents import SHORT_DEADLINE, Evening
from testkit.soak.lives import TRIPPED, Life, Tripwire
from testkit.soak.regulars import Regulars
from testkit.soak.upgrade import Upgrade
from testkit.soak.workers import kill_fork_server, kill_workers, left_behind, working_in

Game: TypeAlias = dict[str, Any]

OPEN: Game = {"game": "men", "seats": 2, "pace": "open"}
PRINTED: Game = {"game": "men", "seats": 3, "pace": "printed"}
PARTY: Game = {"game": "party", "seats": 3, "laps": 1}
_TIMED, _LIVE = {"deadline": SHORT_DEADLINE}, {"preset": "live", "deadline": "24h"}
ROOMS: Sequence[Sequence[Game]] = (
    (OPEN, PRINTED),
    (PARTY,),
    (PRINTED | _TIMED, PARTY | _TIMED),
    (OPEN | _LIVE, PARTY | _LIVE),
    (PRINTED | {"seats": 1, "master": True}, OPEN | {"master": True}),
)
"""All are in use at once, and each takes its games in turn."""
MOST_MOVES, LONGEST_LIFE = 32, 5
"""A life is counted in moves, so that a busy machine plays as much as an idle one."""
WITH_WORKERS = 0.2
"""The least share of all lives that has real workers."""
UNANSWERED = {
    "move": 0.01,
    "typed move": 0.03,
    "mention": 0.05,
    "undo": 0.15,
    "plan": 0.3,
    "upload": 0.2,
    "late guest": 0.4,
    "take-down": 0.4,
    "picture take-down": 0.4,
    "removal": 0.4,
    "/forget-me": 0.3,
}
"""The chance that the bot dies between storing each deed and confirming it."""
RARE = 0.2
"""Deeds with at least this chance seldom come."""
SAID_TO_WAIT = ("upload", "picture take-down", "/forget-me")
"""Their confirmation is the second answer."""
TRIPWIRES = {
    "INSERT INTO ratings": ("as a rating was written", 8),
    "UPDATE uses SET erased": ("as something was erased", 100),
}
"""What each is called, and within how many statements it kills."""
AT_A_TRIPWIRE, AT_A_POST, AT_A_DAILY_POST, AT_THE_START = 0.5, 0.02, 0.6, 0.05
AT_A_WORKER, AT_THE_FORK_SERVER = 0.4, 0.1
COUNTED_IN_ROWS = {
    "posts amended on a live night": (
        "SELECT 1 FROM queued WHERE table_id = ? AND json_extract(post, '$.amends')"
    ),
    "moves of master": (
        "SELECT 1 FROM steps JOIN tables ON id = table_id WHERE id = ? AND seat NOT NULL "
        "AND json_extract(doc, printf('$.players[%d].computer', seat)) = 'master'"
    ),
}


class Killer:
    """One database and one server, through any number of kills."""

    def __init__(
        self, seed: int, rooms: Sequence[Sequence[Game]] = ROOMS, *, patience: float = 60
    ) -> None:
        """The games are given up once nothing has happened for `patience` seconds."""
        self._seed, self._random = seed, Random(seed)
        self._rooms, self._patience = rooms, patience
        self._is_aiming = self._is_sparing = False
        """While it is sparing, it kills only at the rarer deeds."""
        self._cause: str | None = None
        self._withheld: list[tuple[str, Fault]] = []
        self._deeds = self._pictures = 0
        self._tables: list[Regulars] = []
        self._erasures = Erasures()
        self.counts = Counter[str]()

    async def run(self, folder: Path, kills: int, release: Path) -> list[Finding]:
        """Starts on a release's data, kills the bot so often, lets the games end, and audits."""
        hooks: dict[str, Any] = {"on_post": self._posted, "on_write": self._written}
        async with Loopback(history=None, per_channel=(50, 1), **hooks) as discord:
            bot = self._bot = BotProcess(discord, folder, forked=True)
            club = Club(discord, bot.settings.database, self._erasures.marks, self._asked)
            self._discord, self._club, self._calendar = discord, club, Calendar(club)
            upgrade = self._upgrade = Upgrade(release, bot)
            try:
                if found := await upgrade.interrupt(1 + kills // 50, self._random, self.counts):
                    return found
                self.counts[f"upgrades from {release.name}"] += 1
                watch_posts(club.database)
                await self._play(kills)
                await bot.stop()
            finally:
                await bot.stop(SIGKILL)
                await self._bury(working_in(folder))
        self._count_the_rest()
        return [*club.found, *errors_in(bot.log, self.counts), *self.audit()]

    def audit(self) -> list[Finding]:
        """Compares the database and the channels with the players' notes."""
        club, begun = self._club, [table for table in self._tables if table.table]
        return [
            *audit(club.database, begun),
            *(fault for table in begun for fault in time_out_faults(table)),
            *(fault for table in begun for fault in lost_pictures(table)),
            *(fault for table in begun if table.has_master for fault in broken_log(table)),
            *ladder_faults(club.database, club.guild.id, begun),
            *self._upgrade.audit(),
            *self._calendar.audit(),
            *self._erasures.returns,
            *self._erasures.left_in_posts(),
            *self._erasures.left_in_rows(club.database),
            *(("requests past a limit", request) for request in self._discord.violations),
        ]

    async def _play(self, kills: int) -> None:
        club, erasures = self._club, self._erasures
        async with asyncio.TaskGroup() as self._group:
            playing = [self._group.create_task(self._keep_playing(room)) for room in self._rooms]
            playing.append(self._group.create_task(self._calendar.ask_for_puzzles()))
            deeds, since = 0, time.monotonic()
            while self.counts["kills"] < kills and not club.found:
                self.counts.update(["kills", f"kills {await self._live()}"])
                if self._deeds > deeds:
                    deeds, since = self._deeds, time.monotonic()
                elif time.monotonic() > since + self._patience:
                    club.found.append(("unfinished games", "all play has stopped"))
            await self._close(playing)
        with suppress(TimeoutError):  # The last posts and edits may be on their way.
            await until(lambda: self._calendar.is_served, self._patience)
            await until(lambda: not erasures.left_in_posts(), self._patience)

    async def _close(self, playing: list[asyncio.Task[None]]) -> None:
        """Lets the games end. A sleeper's deadline passes in orderly restarts."""
        club, bot, restarts = self._club, self._bot, 0
        club.is_closing = True
        while True:
            bot.prepare = self._next_life(f"last-{restarts}")
            await bot.start()
            if not club.under_way["sleeping"] or (restarts := restarts + 1) > 30:
                break
            await asyncio.sleep(0.1)
            await bot.stop()
        progress = None
        while progress != (progress := (self._deeds, self.counts["posts"])):
            await asyncio.wait(playing, timeout=self._patience)
        for task in playing:
            task.cancel()  # The audit names the games that did not finish.

    async def _keep_playing(self, games: Sequence[Game]) -> None:
        for turn in count(self._seed // 2):  # The seed's last bit chooses the release.
            random = Random(f"{self._seed}-{len(self._tables)}")
            self._tables.append(table := Regulars(self._club, random, **games[turn % len(games)]))
            try:
                await Evening(table, self._erasures).play()
            except* (AssertionError, TimeoutError) as errors:
                self._club.found.append(("wrong answers", f"game {table.table}: {errors!r}"))
            if self._club.is_closing or self._club.found:
                return

    def _next_life(self, name: object, **how: Any) -> Life:
        self._calendar.pass_time(self._random, self.counts)
        return Life(f"{self._seed}-{name}", self._calendar.seconds_ahead, **how)

    async def _live(self) -> str:
        """Starts the bot, and returns how it died."""
        bot, random, number = self._bot, self._random, self.counts["kills"]
        # As after a long outage, when only the channel's history can prevent a repeat.
        self._discord.nonce_seconds = random.choice((0, 120))
        self._discord.validates = number % 10 == 0  # Discord's schema costs a third of a life.
        has_workers = self.counts["lives with real workers"] < WITH_WORKERS * (number + 1) - 0.99
        laid = [] if has_workers else [it for it in TRIPWIRES if random.random() < AT_A_TRIPWIRE]
        tripwires = tuple(Tripwire(sql, random.randrange(TRIPWIRES[sql][1])) for sql in laid)
        bot.prepare = self._next_life(number, workers=has_workers, tripwires=tripwires)
        (tripped := bot.folder / TRIPPED).unlink(missing_ok=True)
        self._cause = None
        await self._let_it_live(has_workers)
        self._is_aiming = False
        code = await bot.stop(SIGKILL)
        assert code == -SIGKILL, f"the bot ended by itself:\n{bot.log[-2000:]}"
        while self._withheld:
            self._withheld.pop()[1].mend()
        if has_workers:
            self.counts["lives with real workers"] += 1
            self._group.create_task(self._bury(working_in(bot.folder)))
        self._count_what_was_cut_short()
        if tripped.exists() and tripped.read_text():
            return TRIPWIRES[tripped.read_text()][0]
        return self._cause or "at a random moment"

    async def _let_it_live(self, has_workers: bool) -> None:
        """Returns when the bot is dead, or its time has come."""
        random, gateway, logins = self._random, self._discord.gateway, self._discord.gateway.logins
        self._bot.spawn()
        if random.random() < AT_THE_START:
            await asyncio.sleep(random.uniform(0.05, 2 if has_workers else 0.4))
            self._cause = "in the first moments"
            return
        self._is_aiming = not has_workers
        await self._until(lambda: gateway.logins > logins, 120)
        if has_workers:
            await self._see_a_picture()
            if random.random() < AT_THE_FORK_SERVER:
                kill_fork_server(self._bot.pid, self.counts)
            if random.random() < AT_A_WORKER:
                await kill_workers(self._bot.pid, self.counts)
                await self._see_a_picture()
            others = [it for it in working_in(self._bot.folder) if it.pid != self._bot.pid]
            self.counts["processes that had to end with a bot"] += len(others)
            self._is_aiming = True
        if random.random() < 0.7:  # Or few lives would last as long as an upload takes.
            self._is_sparing = True
            with suppress(TimeoutError):
                await self._until(lambda: not self._club.under_way["an upload"], 2 * LONGEST_LIFE)
            self._is_sparing = False
        enough = self._deeds + random.randint(1, MOST_MOVES // (3 if has_workers else 1))
        with suppress(TimeoutError):
            await self._until(lambda: self._deeds >= enough, LONGEST_LIFE)
        await asyncio.sleep(random.uniform(0, 0.03))

    async def _see_a_picture(self) -> None:
        enough = self._pictures + 2  # One may have been drawn already.
        try:
            await self._until(lambda: self._pictures >= enough, 2 * self._patience)
        except TimeoutError:
            self._club.found.append(("workers not replaced", "no more pictures came"))

    async def _until(self, happened: Callable[[], bool], patience: float) -> None:
        await until(lambda: self._is_dead() or happened(), patience)

    async def _bury(self, orphans: list[Process]) -> None:
        self._club.found.extend(await left_behind(orphans))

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

    def _asked(self, deed: str, method: str, path: str, is_new: bool) -> None:
        self._deeds += is_new
        is_spared = self._is_sparing and UNANSWERED[deed] < RARE
        if self._is_aiming and not is_spared and self._random.random() < UNANSWERED[deed]:
            reply = self._discord.fail(
                method, path, drop=True, delay=2, spares=deed in SAID_TO_WAIT
            )
            self._withheld.append((deed, reply))

    def _written(self, message: Message, files: Files) -> None:
        self._pictures += bool(files)
        self._erasures.hear(message, files)

    def _posted(self, post: Message) -> None:
        """Discord has it, and the bot has yet to hear so."""
        is_daily = post.channel is self._calendar.channel
        self.counts["daily posts" if is_daily else "posts"] += 1
        chance = AT_A_DAILY_POST if is_daily else 0 if self._is_sparing else AT_A_POST
        if self._random.random() < chance:
            self._kill("as a daily post arrived" if is_daily else "as a post arrived")

    def _count_what_was_cut_short(self) -> None:
        sql = "SELECT 1 FROM tables WHERE is_open AND json_type(doc, '$.interlude') = 'object'"
        self.counts["kills while master thought"] += bool(self._club.rows(sql))
        self.counts["kills while someone overslept"] += bool(self._club.under_way["sleeping"])
        for what in ("an upload", "/forget-me"):
            self.counts[f"kills during {what}"] += bool(self._club.under_way[what])

    def _count_the_rest(self) -> None:
        for table in (table for table in self._tables if table.is_over):
            self.counts += table.counts
            self.counts[f"games of {table.game}"] += 1
            self.counts["live nights"] += table.is_live
            for what, sql in COUNTED_IN_ROWS.items():
                self.counts[what] += len(self._club.rows(sql, table.table))
