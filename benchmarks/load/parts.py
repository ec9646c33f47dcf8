"""The measurements of ordinary play."""

import asyncio
import math
import time
from dataclasses import dataclass
from functools import partial
from statistics import median

from benchmarks.load import copies, processes, slow_work, turns
from benchmarks.load.deployment import Deployment, opened
from benchmarks.load.report import Report
from benchmarks.load.slow_work import SlowWork
from benchmarks.load.turns import CLICKS_A_TURN, THINKING, Timings, Turn
from benchmarks.uploads import phone_photo
from engine.party.model.limits import MOST_LAPS
from testkit.loopback.faults import REQUESTS_A_SECOND

TURNS_A_SECOND = 5
MOST_GROWTH = 1.5
TABLES_AT_ONCE = 8
UPLOAD_EVERY, TIMELAPSE_EVERY = 2, 10
"""Seconds."""


@dataclass(frozen=True)
class Sizes:
    originals: int = 240
    games: int = 10_000
    busy_seconds: int = 60
    starts: int = 7
    moves: int = 100
    idle_seconds: int = 42
    """Long enough for one of the gateway's heartbeats."""
    deadlines: int = 1000
    most_turns: int = 400
    database_bytes: int = 10**9
    laps: int = MOST_LAPS
    photos: tuple[str, ...] = (
        "plain.jpg",
        "plain.png",
        "tiled.heic",
        "lossy.webp",
        "lossless.webp",
    )
    replays: int = 8


QUICK = Sizes(24, 600, 10, 1, 12, 5, 60, 60, 5 * 10**7, 1, ("plain.jpg",), 2)


async def busy(deployment: Deployment, sizes: Sizes, report: Report) -> None:
    """50 interactions a second, of which 5 end a turn; and uploads and time-lapses on top.

    Each turn is at a new table, and has ten interactions: 3 panel openings, 2 card or form
    openings, 2 autocompletes, a hint, a plan (at open pace, another player's card) and the move
    that ends it. Uploads are 12 MP photos for Stuff, and each time-lapse is another game's first.
    Memory is sampled every 250 ms.
    """
    report.heading(f"A busy {sizes.busy_seconds} s with {sizes.games:,} games")
    timings, slow, ramp = Timings(), SlowWork(deployment), (CLICKS_A_TURN - 1) * THINKING
    seconds = ramp + sizes.busy_seconds
    over = await deployment.finished(math.ceil(seconds / TIMELAPSE_EVERY))
    parties = slow_work.parties(deployment, math.ceil(seconds / UPLOAD_EVERY))
    send_photo = partial(slow.upload, photo=phone_photo())
    async with deployment.running():
        began, cpu = time.monotonic(), deployment.cpu_seconds()
        with processes.watched(deployment.bot.pid, every=0.25) as memory:
            _, uploads, timelapses = await asyncio.gather(
                turns.play(deployment, TURNS_A_SECOND, seconds, timings),
                slow_work.every(UPLOAD_EVERY, send_photo, parties),
                slow_work.every(TIMELAPSE_EVERY, slow.replay, over),
            )
        cores = (deployment.cpu_seconds() - cpu) / (time.monotonic() - began)
    in_full_swing = sum(0 <= at - began - ramp < sizes.busy_seconds for at in timings.sent_at)
    timings.acknowledged += slow.acknowledged
    report.figure("interactions a second", in_full_swing / sizes.busy_seconds)
    report.clicks(timings, 100)
    report.times("posts out", timings.posted, 2000)
    report.times(f"{len(uploads)} uploads answered", [it.seconds for it in uploads])
    report.times(f"{len(timelapses)} time-lapses answered", [it.seconds for it in timelapses])
    report.figure("private pictures a turn", timings.private_pictures / len(timings.posted))
    report.figure("cores in use", cores)
    report.figure("peak memory", memory.peak, "MB", 450)
    report.faults(timings.faults, slow.faults, deployment.faults())


async def growth(large: Deployment, sizes: Sizes, report: Report) -> None:
    """Ten times the games. The two processes take turns, so a busy spell slows both.

    Each starts up to an answered `/help` several times, then idles, then plays moves.
    """
    report.heading(f"{sizes.games:,} games against {sizes.games // 10:,}")
    timings = Timings()
    async with opened(large.stock, sizes.games // 10) as small:
        both = small, large
        starts = [
            [await _start_and_stop(deployment) for deployment in both] for _ in range(sizes.starts)
        ]
        _compare(report, "start-up", "s", *map(median, zip(*starts, strict=True)))
        async with small.running(), large.running():
            before = [deployment.cpu_seconds() for deployment in both]
            await asyncio.sleep(sizes.idle_seconds)
            idle = [
                deployment.cpu_seconds() - cpu for deployment, cpu in zip(both, before, strict=True)
            ]
            _compare(report, f"CPU in {sizes.idle_seconds} idle s", "ms", *(1000 * s for s in idle))
            before = [deployment.cpu_seconds() for deployment in both]
            for _ in range(sizes.moves):
                for deployment in both:
                    await Turn(deployment, deployment.take(1)[0], timings).end()
            spent = [
                deployment.cpu_seconds() - cpu for deployment, cpu in zip(both, before, strict=True)
            ]
            each = (1000 * cpu / sizes.moves for cpu in spent)
            _compare(report, "CPU for a move and its post", "ms", *each)
        report.faults(timings.faults, small.faults(), large.faults())


async def deadlines(deployment: Deployment, sizes: Sizes, report: Report) -> None:
    """Many clocks run out in the same instant, while other tables play a turn a second.

    Each ends in a stand-in's move, and a post with a picture.
    """
    report.heading(f"{sizes.deadlines:,} deadlines at once, among {sizes.games:,} games")
    late, timings, lead = (
        deployment.take(sizes.deadlines),
        Timings(),
        8 + await _start_and_stop(deployment),
    )
    due = time.monotonic() + lead
    copies.set_deadlines(deployment.bot.settings.database, late, time.time() + lead)
    await deployment.start()
    await asyncio.sleep(due - time.monotonic())
    served = asyncio.gather(*map(deployment.next_post, late))
    with processes.watched(deployment.bot.pid, every=1) as memory:
        async with asyncio.TaskGroup() as group:
            while not served.done():
                group.create_task(turns.play(deployment, 1, 1, timings))
                await asyncio.wait([served], timeout=1)
    posts = served.result()
    report.figure("the last one posted after", max(p.arrived_at for p in posts) - due, "s", 120)
    report.figure("pictures in those posts", sum(len(post.files) for post in posts))
    report.clicks(timings)
    report.times("other tables' posts out", timings.posted)
    report.figure("peak memory", memory.peak, "MB")
    await deployment.bot.stop()
    report.faults(timings.faults, deployment.faults())


async def most(deployment: Deployment, sizes: Sizes, report: Report) -> None:
    """A turn ends at a new table as soon as another's post is out, eight at a time.

    There are no other clicks. A turn's requests are its post and, for `men`, the edit that tidies
    the last one. A ping that is held for a player who has just moved is not counted.
    """
    report.heading(f"The most turns a second, with {sizes.games:,} games")
    timings = Timings()

    async def keep_playing(waiting: list[copies.Copy], timed: Timings) -> None:
        while waiting:
            await Turn(deployment, waiting.pop(), timed).end()

    async def play(count: int, timed: Timings) -> None:
        waiting = deployment.take(count)
        await asyncio.gather(*(keep_playing(waiting, timed) for _ in range(TABLES_AT_ONCE)))

    async with deployment.running():
        await play(sizes.most_turns // 5, Timings())  # The art that all games share gets painted.
        await deployment.at_rest()
        began, requests = time.monotonic(), deployment.discord.counted
        before = processes.cpu_seconds(deployment.bot.pid)
        await play(sizes.most_turns, timings)
        seconds = time.monotonic() - began
        await deployment.at_rest()
        each = (deployment.discord.counted - requests) / sizes.most_turns
        after = processes.cpu_seconds(deployment.bot.pid)
    own, workers = (1000 * (b - a) / sizes.most_turns for a, b in zip(before, after, strict=True))
    report.figure("turns a second", sizes.most_turns / seconds)
    report.figure("CPU for a turn", own + workers, "ms")
    report.figure("of that, in workers", workers, "ms")
    report.times("posts out", timings.posted)
    report.figure("requests a turn", each)
    report.figure("turns a second that Discord's cap allows", REQUESTS_A_SECOND / each)
    report.faults(timings.faults, deployment.faults())


async def _start_and_stop(deployment: Deployment) -> float:
    seconds = await deployment.start()
    await deployment.bot.stop()
    return seconds


def _compare(report: Report, name: str, unit: str, small: float, large: float) -> None:
    report.figure(f"{name}, few games", small, unit)
    report.figure(f"{name}, many games", large, unit)
    if small or large:  # An idle process may not run at all.
        report.figure(f"{name}, ratio", large / small if small else math.inf, most=MOST_GROWTH)
