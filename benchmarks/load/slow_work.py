"""What people ask for that takes the bot seconds: uploads, time-lapses, records and albums."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

from benchmarks.load.deployment import Deployment
from benchmarks.load.originals import LAST_POST
from benchmarks.load.turns import NEVER
from bot.tables.model import Table
from cogs.party.controls import DownloadAlbum
from engine.protocol import Seat
from testkit.loopback.server import until
from testkit.loopback.world import Interaction

PATIENCE = 150


class Answer(NamedTuple):
    seconds: float
    size: int
    """Of its files, in bytes."""


class SlowWork:
    """Asks, and waits for the file. An answer without one is a fault."""

    def __init__(self, deployment: Deployment) -> None:
        self._deployment, self._discord = deployment, deployment.discord
        self.acknowledged: list[float] = []
        self.faults: list[str] = []

    async def upload(self, table: Table, photo: bytes) -> Answer:
        """A picture for Stuff, which the player is then shown."""
        place = self._deployment.place(table)
        click = self._discord.slash(*place, "stuff", scene="A cake", picture=photo)
        return await self._answer("upload", click)

    async def replay(self, table: Table, seat: Seat = 0) -> Answer:
        click = self._discord.slash(*self._deployment.place(table, seat), "replay")
        return await self._answer("time-lapse", click)

    async def export(self, table: Table) -> Answer:
        click = self._discord.slash(*self._deployment.place(table), "export")
        return await self._answer("record", click)

    async def album(self, table: Table) -> Answer:
        user, channel = self._deployment.place(table)
        click = self._discord.press(user, channel.messages[LAST_POST], str(DownloadAlbum(table.id)))
        return await self._answer("album", click)

    async def _answer(self, name: str, click: Interaction) -> Answer:
        with suppress(TimeoutError):
            await click.answer(PATIENCE)
            await until(lambda: not (click.panel and "⏳" in click.panel.text), PATIENCE)
        seconds, panel = time.monotonic() - click.sent_at, click.panel
        self.acknowledged.append((click.acknowledged_at or NEVER) - click.sent_at)
        if not panel or not panel.files or panel.text.startswith("⚠️"):
            self.faults.append(f"no {name}: {panel and panel.text[-120:]!r}")
        return Answer(seconds, sum(panel.files.values()) if panel else 0)


def parties(deployment: Deployment, count: int) -> list[Table]:
    """Parties under way, at which nobody has played yet. Every other table is one."""
    return [copy.table for copy in deployment.take(2 * count) if copy.table.game == "party"]


async def every(
    seconds: float, ask: Callable[[Table], Awaitable[Answer]], tables: Iterable[Table]
) -> list[Answer]:
    """Asks at one table after another, on time whether or not the last has been answered."""

    async def later(number: int, table: Table) -> Answer:
        await asyncio.sleep(number * seconds)
        return await ask(table)

    return await asyncio.gather(*(later(*numbered) for numbered in enumerate(tables)))
