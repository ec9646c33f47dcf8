"""What people ask for that takes the bot seconds: uploads, time-lapses, reviews and the like."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import NamedTuple, TypeVar

from benchmarks.load.copies import Copy
from benchmarks.load.deployment import Deployment
from benchmarks.load.originals import LAST_POST
from benchmarks.load.turns import NEVER
from bot.tables.model import Table
from cogs.framework.controls import Control
from cogs.men.controls import ShowReview
from cogs.party.controls import DownloadAlbum
from cogs.play.controls import MakeMove
from engine.protocol import Seat
from testkit.loopback.server import until
from testkit.loopback.world import Interaction, Message

T = TypeVar("T")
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
        return await self._answer("album", self._press(table, DownloadAlbum(table.id)))

    async def review(self, table: Table) -> Answer:
        return await self._answer("review", self._press(table, ShowReview(table.id)))

    async def puzzle(self, table: Table) -> Answer:
        """One of the last week's, for someone at this table."""
        day = datetime.now(UTC).date() - timedelta(days=1 + table.id % 7)
        click = self._discord.slash(*self._deployment.place(table), "puzzle", date=str(day))
        return await self._answer("puzzle", click)

    async def against_master(self, copy: Copy) -> Answer:
        """A move, whose answer waits for the replies."""
        table, mover = copy.table, copy.original.mover
        control = MakeMove(table.id, table.players[mover].moves)
        return await self._answer(
            "reply", self._press(table, control, copy.original.move, seat=mover)
        )

    def _press(self, table: Table, control: Control, *values: str, seat: Seat = 0) -> Interaction:
        user, channel = self._deployment.place(table, seat)
        return self._discord.press(user, channel.messages[LAST_POST], str(control), *values)

    async def _answer(self, name: str, click: Interaction) -> Answer:
        with suppress(TimeoutError):
            await click.answer(PATIENCE)
            await until(lambda: not _is_a_promise(click.panel), PATIENCE)
        seconds, panel = time.monotonic() - click.sent_at, click.panel
        self.acknowledged.append((click.acknowledged_at or NEVER) - click.sent_at)
        if not panel or not panel.files or panel.text.startswith("⚠️"):
            self.faults.append(f"no {name}: {panel and panel.text[-120:]!r}")
        return Answer(seconds, sum(panel.files.values()) if panel else 0)


def _is_a_promise(panel: Message | None) -> bool:
    return bool(panel and not panel.files and {"⏳", "🔎"} & set(panel.text))


def parties(deployment: Deployment, count: int) -> list[Table]:
    """Parties under way, at which nobody has played yet."""
    return [copy.table for copy in deployment.take(count, lambda table: table.game == "party")]


async def to_review(deployment: Deployment, count: int) -> list[Table]:
    return await deployment.finished(count, lambda table: table.game == "men")


async def every(
    seconds: float, ask: Callable[[T], Awaitable[Answer]], tables: Iterable[T]
) -> list[Answer]:
    """Asks at one table after another, on time whether or not the last has been answered."""

    async def later(number: int, table: T) -> Answer:
        await asyncio.sleep(number * seconds)
        return await ask(table)

    return await asyncio.gather(*(later(*numbered) for numbered in enumerate(tables)))
