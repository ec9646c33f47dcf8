"""Counts the posts and pings of an evening's Monster Party, played through the real bot.

Five players keep the channel open. Each answers in 5 to 45 s and presents in 30 to 150 s, and one
time in twenty is away until a ping calls them back.
"""

import asyncio
import tempfile
from pathlib import Path
from random import Random
from typing import NamedTuple

from bot.durations import MINUTE
from testkit.club import Club, Friend
from testkit.games.party import MIXED, party, type_a_move, view_of
from testkit.pictures import draw_quickly
from testkit.seeding import seed_everything

GUESTS = (*MIXED, {"name": "Eel", "size": 7, "eat": 2, "move": 3, "grab": 2})
AWAY_SHARE = 1 / 20
STRIDE = 5
SEEDS = range(5)


class Evening(NamedTuple):
    """What one party cost its channel."""

    posts: int
    pings: int
    minutes: int


async def play(club: Club, preset: str, seed: int) -> Evening:
    """Plays three laps. A ping is one person notified once."""
    random, began = Random(seed), club.env.now()
    await party(club, *GUESTS, laps=3, preset=preset)
    ready: dict[Friend, float] = {}
    away: dict[Friend, int] = {}
    clock = 0
    while due := await club.due():
        presenting = (await view_of(club)).phase == "present"
        for friend in due:
            if friend not in ready:
                ready[friend] = clock + random.uniform(*((30, 150) if presenting else (5, 45)))
                if random.random() < AWAY_SHARE:
                    away[friend] = len(club.posts()) - 1
        for friend, since in list(away.items()):
            if any(friend.id in post.pinged for post in club.posts()[since:]):
                del away[friend]
        if prompt := [f for f in due if ready[f] <= clock and f not in away]:
            await type_a_move(club, prompt[0])
            del ready[prompt[0]]
        else:
            await club.wait(STRIDE)
            clock += STRIDE
    posts = club.posts()
    minutes = round((club.env.now() - began).total_seconds() / MINUTE)
    return Evening(len(posts), sum(len(post.pinged) for post in posts), minutes)


async def _measure(preset: str, seed: int) -> Evening:
    seed_everything(setattr, f"evening-{seed}")
    with tempfile.TemporaryDirectory() as data:
        club = Club(Path(data), seed)
        await club.open()
        try:
            return await play(club, preset, seed)
        finally:
            await club.close()


def main() -> None:
    draw_quickly()
    for preset in ("days", "live"):
        evenings = [asyncio.run(_measure(preset, seed)) for seed in SEEDS]
        for name, counts in zip(Evening._fields, zip(*evenings, strict=True), strict=True):
            print(f"{preset}: {min(counts)} to {max(counts)} {name}")


if __name__ == "__main__":
    main()
