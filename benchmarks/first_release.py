"""What a game cost in the first release: `python -m benchmarks.first_release CHECKOUT`.

The terms are those of `benchmarks.waits`, and the players use all that release's help: Plan for me
(which turns Auto-rescue on) and Hint. Today's packages have the same names, so none is imported.
"""

import argparse
import asyncio
import sys
import tempfile
from collections import Counter
from importlib import import_module
from pathlib import Path
from statistics import fmean, median
from typing import Any

from benchmarks.words import count_words


class Regulars:
    """Four people at one of that release's tables, who come only when pinged."""

    def __init__(self, club: Any) -> None:
        self._club, self._cost = club, Counter[str]()
        self._pinged: set[int] = set()
        self._read: set[int] = set()

    async def play(self, pace: str) -> Counter[str]:
        club = self._club
        host, *guests = club.friends(4)
        await host.slash("new", game="men", pace=pace)
        for guest in guests:
            await guest.slash("join")
        self._read = {post.stored.id for post in club.posts()}
        await host.slash("start")
        self._read_posts()
        while await self._is_open():
            coming = [friend for friend in club.everyone if friend.id in self._pinged]
            if not coming:
                raise RuntimeError("the table is waiting for someone whom it has not pinged")
            self._cost["waits"] += 1
            for friend in club.random.sample(coming, len(coming)):
                if await self._is_open():
                    await self._visit(friend)
        self._cost["rounds"] = (await club.sitting()).state.round
        return self._cost

    async def _is_open(self) -> bool:
        return bool((await self._club.sitting()).table.is_open)

    async def _visit(self, friend: Any) -> None:
        """They do all that their panel asks, so a ping sent meanwhile needs no other visit."""
        await self._press(friend, "Play", self._club.last_post)
        while True:
            if "Hint" in friend.panel.buttons:
                await self._press(friend, "Hint")
                await self._press(friend, "Play that")
            elif "Plan for me" in friend.panel.buttons:
                await self._press(friend, "Plan for me")
            elif "Carry on" in friend.panel.buttons:
                await self._press(friend, "Clear plan")
            else:
                break
        self._pinged.discard(friend.id)
        del self._club.env.backend.messages[self._club.channel.id][friend.panel.stored.id]
        await self._club.wait(121)
        self._read_posts()

    async def _press(self, friend: Any, label: str, on: Any = None) -> None:
        self._cost["taps"] += 1
        await friend.press(label, on)
        self._read_posts()

    def _read_posts(self) -> None:
        """Each post is counted before a later one has it tidied."""
        for post in self._club.posts():
            if post.stored.id not in self._read:
                self._read.add(post.stored.id)
                self._pinged |= post.pinged
                self._cost.update(posts=1, pings=len(post.pinged), words=count_words(post.text))


async def cost_of_a_game(pace: str, seed: int) -> Counter[str]:
    import_module("tests.support.seeding").seed_everything(setattr, f"waits-{seed}")
    with tempfile.TemporaryDirectory() as folder:
        club = import_module("tests.support.club").Club(Path(folder), seed)
        await club.open()
        try:
            return await Regulars(club).play(pace)
        finally:
            await club.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--games", type=int, default=12)
    parser.add_argument("--pace", default="printed", choices=("printed", "open"))
    args = parser.parse_args()
    sys.path.insert(0, str(args.checkout.resolve()))
    import_module("tests.support.pictures").draw_quickly(setattr)
    costs = []
    for seed in range(args.games):
        costs.append(asyncio.run(cost_of_a_game(args.pace, seed)))
        print(f"game {seed}: {dict(costs[-1])}", flush=True)
    print(f"4 seats, {args.games} games at {args.pace} pace")
    for name in ("waits", "rounds"):
        print(f"  {name}: median {median(cost[name] for cost in costs):g}")
    for name in ("pings", "taps", "posts", "words"):
        print(f"  {name}: {fmean(cost[name] for cost in costs):.0f} a game, in all")


if __name__ == "__main__":
    main()
