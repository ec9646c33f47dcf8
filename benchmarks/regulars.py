"""People who play Of Monsters and Men by the real bot's buttons, and come only when pinged."""

import tempfile
from contextlib import ExitStack
from pathlib import Path
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from benchmarks.words import count_words
from bot.tables.rules.pinging import AT_THE_TABLE
from engine.men.model.events import DiedOut, Played, RoundBegan
from engine.men.model.setup import Pace
from engine.men.players.styles import steady
from engine.men.text.naming import named
from testkit.club import BUTTON, Club, Friend, Shown
from testkit.games.men import ACCEPT
from testkit.seeding import seed_everything

STRIKE = ("Send Men at", "Strike")
CHANGES = 1 / 3
"""The share of suggested rounds in which a player moves one card to another place."""


class Habits(NamedTuple):
    orders: bool = True
    """Whether everyone switches on both standing orders, at their first visit."""
    strikers: int = 0
    """How many of the players take every attack that their panel offers."""


class Cost(NamedTuple):
    """One game, in all. Nothing before Start counts."""

    waits: int
    rounds: int
    rounds_alive: int
    """The rounds that each player was in, summed."""
    cards: int
    """Those played. A move with an ability counts as one, and a stop as none."""
    taps: int
    """Buttons pressed, Play included."""
    pings: int
    posts: int
    words: int
    """In the posts as they were first sent, with their pings and small print."""


class Regulars:
    """The players at one table."""

    def __init__(self, club: Club, habits: Habits) -> None:
        self._club, self._habits, self._random = club, habits, club.random
        self._pinged: set[int] = set()
        self._posts: dict[int, Shown] = {}
        self._lobby: set[int] = set()
        self._ordered: set[Friend] = set()
        self._taps = 0

    async def play(self, pace: Pace, seats: int) -> Cost:
        """Everyone who has been pinged comes once, in any order. That is one wait."""
        club, waits = self._club, 0
        host, *guests = club.friends(seats)
        await host.slash("new", game="men", pace=pace.value)
        for guest in guests:
            await guest.slash("join")
        self._lobby = {post.stored.id for post in club.posts()}
        await host.slash("start")
        await self._attend(host)
        while (await club.session()).table.is_open:
            coming = [friend for friend in club.everyone if friend.id in self._pinged]
            if not coming:
                raise RuntimeError("the table is waiting for someone whom it has not pinged")
            waits += 1
            for friend in self._random.sample(coming, len(coming)):
                if (await club.session()).table.is_open:
                    await self._visit(friend)
        return await self._cost(waits)

    async def _visit(self, friend: Friend) -> None:
        self._pinged.discard(friend.id)
        await self._press(friend, "Play", self._club.last_post)
        await self._attend(friend)

    async def _attend(self, friend: Friend) -> None:
        """They do all that their panel asks, and a fresh ping belongs to the next wait."""
        if self._habits.orders and friend not in self._ordered and "More" in friend.panel.buttons:
            self._ordered.add(friend)
            for label in ("More", "Turn both on"):
                await self._press(friend, label)
        while await self._answer(friend):
            pass
        del self._club.env.backend.messages[self._club.channel.id][friend.panel.stored.id]
        await self._leave()

    async def _answer(self, friend: Friend) -> bool:
        if _first(friend, ("Take ",)):
            await self._take(friend)
            return True
        if not _first(friend, ACCEPT) or "Auto-duties will see to" in friend.panel.text:
            return False
        attack = _first(friend, STRIKE)
        if attack and self._club.everyone.index(friend) < self._habits.strikers:
            await self._press(friend, attack)
        elif "My suggestion" in friend.panel.text and self._random.random() < CHANGES:
            await self._change(friend)
        if accept := _first(friend, ACCEPT):  # A change to a saved plan is saved as it is made.
            await self._press(friend, accept)
        return True

    async def _change(self, friend: Friend) -> None:
        """Opens any step, and takes its second place unless that hurts someone."""
        if steps := [label for label in friend.panel.buttons if label.isdigit()]:
            await self._press(friend, self._random.choice(steps))
            calm = [b["label"] for b in friend.panel.parts(BUTTON) if not b.get("emoji")]
            await self._press(friend, next((b for b in calm if b.startswith("2 · ")), "Back"))

    async def _take(self, friend: Friend) -> None:
        session = await self._club.session()
        view = session.view(session.seat_of(friend.id))
        await self._press(friend, f"Take {named(steady(view, self._random).cards[:1], view.race)}")

    async def _press(self, friend: Friend, label: str, on: Shown | None = None) -> None:
        self._taps += 1
        if (await friend.press(label, on)).text.startswith("⚠️"):
            raise RuntimeError(f"{label!r} was refused:\n{friend.panel}")

    async def _leave(self) -> None:
        """Long enough passes for every post and ping that was being held back to go out."""
        await self._club.wait(AT_THE_TABLE + 1)
        for post in self._club.posts():
            if post.stored.id not in self._lobby and post.stored.id not in self._posts:
                self._posts[post.stored.id] = post.as_posted
                self._pinged |= post.pinged

    async def _cost(self, waits: int) -> Cost:
        session = await self._club.session()
        events = await self._club.bot.tables.events(session, 0, session.table.step)
        alive, rounds_alive = len(session.table.players), 0
        for event in events:
            alive -= isinstance(event, DiedOut)
            rounds_alive += alive * isinstance(event, RoundBegan)
        posts = self._posts.values()
        return Cost(
            waits=waits,
            rounds=session.game.round(session.state),
            rounds_alive=rounds_alive,
            cards=sum(isinstance(event, Played) for event in events),
            taps=self._taps,
            pings=sum(len(post.pinged) for post in posts),
            posts=len(posts),
            words=sum(count_words(post.text) for post in posts),
        )


def _first(friend: Friend, beginnings: tuple[str, ...]) -> str:
    return next((label for label in friend.panel.buttons if label.startswith(beginnings)), "")


async def cost_of_a_game(pace: Pace, seats: int, seed: str, habits: Habits) -> Cost:
    with tempfile.TemporaryDirectory() as folder, ExitStack() as patches:
        seed_everything(lambda *what: patches.enter_context(patch.object(*what)), seed)
        club = Club(Path(folder), seed=Random(seed).getrandbits(32))
        await club.open()
        try:
            return await Regulars(club, habits).play(pace, seats)
        finally:
            await club.close()
