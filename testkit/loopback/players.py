"""People who play through the loopback, however often the bot dies.

They know only what Discord shows them, and press again when unanswered.
"""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from cogs.framework.controls import ControlId
from cogs.lobby.controls import Start
from cogs.play.controls import MakeMove
from testkit.loopback.rest import FIRST_RESPONSE_SECONDS
from testkit.loopback.server import Loopback, until
from testkit.loopback.world import Guild, Interaction, Message, User

PLAYED, REPEATED = "✅ Played: ", "already played"
WORKING = ("allow minutes", "Looking at your picture")
"""An answer with these words has another to follow."""
TIMEOUT = 120


class Players:
    """The people at one table, in a channel of their own."""

    def __init__(
        self,
        discord: Loopback,
        guild: Guild,
        random: Random,
        game: str,
        seats: int,
        *,
        users: list[User] | None = None,
        **options: Any,
    ) -> None:
        self.discord, self.random = discord, random
        self.options = {"game": game, **options}
        self.channel = discord.add_channel(guild)
        self.users = users or [discord.add_user(f"player{seat + 1}") for seat in range(seats)]
        self.confirmed: dict[int, list[str | None]] = {user.id: [] for user in self.users}
        """Each person's moves as the bot spelt them; `None` if it only said "already played"."""
        self.undone = Counter[int]()
        self.removed: set[int] = set()
        """Those who have lost their seats, or been forgotten."""
        self.counts = Counter[str]()
        self.table = 0

    @property
    def is_over(self) -> bool:
        return any("Rematch" in post.labels for post in self.channel.posts[-5:])

    async def begin(self) -> None:
        host, *guests = self.users
        await self.slash(host, "new", **self.options)
        (lobby, *_) = await until(lambda: self.channel.posts, TIMEOUT)
        self.table = ControlId.read(lobby.control("Start")).table
        for guest in guests:
            await self.slash(guest, "join")
        await self._prepare(lobby)
        await self.ask(self.discord.press, host, lobby, str(Start(self.table, "sure")))

    async def _prepare(self, lobby: Message) -> None:
        """What they do once everyone is seated, and before the start."""

    async def slash(self, user: User, command: str, **options: Any) -> Interaction:
        return await self.ask(self.discord.slash, user, self.channel, command, **options)

    async def moves(self, user: User) -> list[str]:
        asked = await self.slash(user, "play", move="", focused="move")
        return [choice["value"] for choice in asked.data["choices"]]

    async def due(self) -> tuple[User, str]:
        """Someone who is due, and a move that they could make."""
        for user in self.users:
            if moves := await self.moves(user):
                return user, self.random.choice(moves)
        raise AssertionError("nobody is due")

    def press(self, user: User, move: str) -> Interaction:
        return self.discord.press(*self.pressing(user, move))

    def pressing(self, user: User, move: str) -> tuple[User, Message, str, str]:
        """The pick of a move from the menu that confirms this person's next one."""
        return user, self.channel.posts[-1], str(MakeMove(self.table, self.decision(user))), move

    def decision(self, user: User) -> int:
        """The count that the person's controls carry. An undone move and its undo both add one."""
        return len(self.confirmed[user.id]) + 2 * self.undone[user.id]

    def note_answers(self, user: User, *panels: Message) -> None:
        """Counts a move once, if any of these answers confirms it."""
        lines = [panel.text.split("\n")[0] for panel in panels]
        played = [line.removeprefix(PLAYED) for line in lines if line.startswith(PLAYED)]
        assert len(played) <= 1, f"one move was confirmed twice: {lines}"
        if played or any(REPEATED in line for line in lines):
            self.confirmed[user.id].append(played[0] if played else None)
            self.counts["moves" if played else "moves confirmed by a retry"] += 1
        else:
            assert not any("out of date" in line or "went wrong" in line for line in lines), lines

    async def make_move(self, user: User, move: str, clicks: int = 1) -> Message:
        asked = await asyncio.gather(*(self.ask(self.press, user, move) for _ in range(clicks)))
        panels = [click.panel for click in asked if click.panel]
        self.note_answers(user, *panels)
        return panels[0]

    async def ask(
        self, send: Callable[..., Interaction], *given: Any, **options: Any
    ) -> Interaction:
        """Sends a request until it is answered."""
        while not (asked := await ask_once(self.discord, partial(send, *given, **options))):
            self.counts["clicks sent again"] += 1
        return asked


async def ask_once(discord: Loopback, send: Callable[[], Interaction]) -> Interaction | None:
    """Gives `None` if the request failed, or the bot has started again before its last word."""
    gateway = discord.gateway
    await gateway.online.wait()
    logins, asked = gateway.logins, send()

    def is_hopeless() -> bool:
        return gateway.logins != logins or _has_failed(asked)

    while not (asked.answered_at or is_hopeless()):
        await _a_moment_or(asked.answered)
    await until(lambda: not _is_working(asked) or is_hopeless(), None)
    return asked if asked.answered_at and not _is_working(asked) else None


def _is_working(asked: Interaction) -> bool:
    return bool(asked.panel and any(words in asked.panel.text for words in WORKING))


def _has_failed(asked: Interaction) -> bool:
    return not asked.acknowledged_at and time.monotonic() > asked.sent_at + FIRST_RESPONSE_SECONDS


async def _a_moment_or(event: asyncio.Event) -> None:
    try:
        await asyncio.wait_for(event.wait(), 0.05)
    except TimeoutError:
        return
