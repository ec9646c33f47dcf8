"""What the people at a table press in the course of one turn, and how long the bot takes."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Any

from benchmarks.load.copies import Copy
from benchmarks.load.deployment import Deployment
from benchmarks.load.originals import LAST_POST
from cogs.framework.controls import ControlId
from cogs.play.controls import MakeMove, OpenPanel, ShowHint
from engine.protocol import Seat
from testkit.loopback.server import until

CLICKS_A_TURN = 10
THINKING = 1
"""Seconds between the clicks of one turn, on average."""
NEVER = float("inf")


@dataclass
class Timings:
    """How long the bot took, in seconds from each click."""

    sent_at: list[float] = field(default_factory=list)
    acknowledged: list[float] = field(default_factory=list)
    answered: list[float] = field(default_factory=list)
    posted: list[float] = field(default_factory=list)
    private_pictures: int = 0
    cartoons: int = 0
    faults: list[str] = field(default_factory=list)


class Turn:
    """One turn at one table."""

    def __init__(self, deployment: Deployment, copy: Copy, timings: Timings) -> None:
        self._venue, self._copy, self._timings = deployment, copy, timings
        self._discord, self._table, self._original = deployment.discord, copy.table, copy.original
        self._channel = self._discord.channels[copy.table.channel]
        self._panels: dict[Seat, Any] = {}

    async def in_full(self, begins: float, random: Random) -> None:
        """Makes all the turn's clicks, each on time unless the last has yet to be answered."""
        game, play, hint = self._original, str(OpenPanel(0)), str(ShowHint(0))
        clicks = (
            partial(self._press, game.other, play),
            partial(self._press, game.other, game.others_choice),
            partial(self._press, game.other, game.others_decision),
            partial(self._press, game.mover, play),
            partial(self._press, game.mover, hint),
            partial(self._press, game.mover, play),
            partial(self._press, game.mover, game.movers_choice),
            partial(self._type, ""),
            partial(self._type, game.move[:3]),
        )
        for click in clicks:
            await asyncio.sleep(begins - time.monotonic())
            await self._time(click)
            begins += random.uniform(0.5, 1.5) * THINKING
        await asyncio.sleep(begins - time.monotonic())
        await self.end()

    async def end(self) -> None:
        """The move that ends the turn, up to its post."""
        mover = self._original.mover
        do = str(MakeMove(0, self._table.players[mover].moves))
        click = await self._time(partial(self._press, mover, do, self._original.move))
        post = await self._venue.next_post(self._copy)
        out_at = post.arrived_at
        if not post.files:  # A long one goes as a ping first, and gets its pictures by an edit.
            with suppress(TimeoutError):
                await until(lambda: post.files)
            out_at = time.monotonic()
        self._timings.posted.append(out_at - click.sent_at)
        self._timings.cartoons += any(name.endswith(".webp") for name in post.files)
        if not post.files:
            self._timings.faults.append(
                f"game {self._table.id}: no picture with {post.text[:200]!r}"
            )

    def _press(self, seat: Seat, control: str, *values: str) -> Any:
        message = self._panels.get(seat) or self._channel.messages[LAST_POST]
        here = ControlId.read(control)._replace(table=self._table.id)
        return seat, self._discord.press(self._user(seat), message, str(here), *values)

    def _type(self, typed: str) -> Any:
        seat = self._original.mover
        user = self._user(seat)
        return seat, self._discord.slash(user, self._channel, "play", move=typed, focused="move")

    def _user(self, seat: Seat) -> Any:
        return self._discord.users[self._table.players[seat].user or 0]

    async def _time(self, send: Callable[[], Any]) -> Any:
        (seat, click), timings = send(), self._timings
        with suppress(TimeoutError):
            await click.answer()
        timings.sent_at.append(click.sent_at)
        timings.acknowledged.append((click.acknowledged_at or NEVER) - click.sent_at)
        timings.answered.append((click.answered_at or NEVER) - click.sent_at)
        if panel := click.panel:
            self._panels[seat] = panel
            timings.private_pictures += len(panel.files)
            if panel.text.startswith("⚠️"):
                timings.faults.append(f"game {self._table.id}: {panel.text.splitlines()[0]}")
        return click


async def play(deployment: Deployment, turns_a_second: int, seconds: int, timings: Timings) -> None:
    """Each second, that many turns begin at random moments, each at a table of its own."""
    random, now = Random(0), time.monotonic()
    async with asyncio.TaskGroup() as group:
        for number, copy in enumerate(deployment.take(turns_a_second * seconds)):
            begins = now + number // turns_a_second + random.random()
            group.create_task(
                Turn(deployment, copy, timings).in_full(begins, Random(random.random()))
            )
