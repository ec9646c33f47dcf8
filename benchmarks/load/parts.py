"""The measurements of ordinary play."""

import asyncio
import math
import time
from dataclasses import dataclass
from functools import partial
from statistics import median

from benchmarks.load import copies, processes, slow_work, turns
from benchmarks.load.deployment import Deployment, opened
from benchmarks.load.originals import KINDS
from benchmarks.load.report import Report
from benchmarks.load.slow_work import SlowWork
from benchmarks.load.turns import CLICKS_A_TURN, THINKING, Timings, Turn
from benchmarks.uploads import phone_photo
from bot.workers.processes import IDLE_SECONDS
from engine.party.model.limits import MOST_LAPS
from testkit.loopback.faults import REQUESTS_A_SECOND

TURNS_A_SECOND = 5
AT_REST_MB, BUSY_MB = 150, 380
MOST_GROWTH = 1.5
TABLES_AT_ONCE = 8
PUZZLE_EVERY, MASTER_EVERY, UPLOAD_EVERY, TIMELAPSE_EVERY, REVIEW_EVERY = 1, 2, 2, 10, 60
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


async def rest(deployment: Deployment, sizes: Sizes, report: Report) -> None:
    """Memory with the default settings: once started, and after turns and an upload.

    The last figure waits until the idle workers have ended.
    """
    report.heading("At rest")
    timings, slow, (party,) = Timings(), SlowWork(deployment), slow_work.parties(deployment, 1)
    async with deployment.running():
        report.figure("once started", processes.megabytes(deployment.bot.pid), "MB", AT_REST_MB)
        await turns.play(deployment, 1, 2 * len(KINDS), timings)
        await slow.upload(party, phone_photo())
        await deployment.at_rest()
        report.figure("just after play", processes.megabytes(deployment.bot.pid), "MB")
        await asyncio.sleep(IDLE_SECONDS + 1)
        report.figure("a minute later", processes.megabytes(deployment.bot.pid), "MB", AT_REST_MB)
    report.faults(timings.faults, slow.faults, deployment.faults())


async def busy(deployment: Deployment, sizes: Sizes, report: Report) -> None:
    """50 interactions a second, of which 5 end a turn; and slower work on top.

    Each turn is at a new table, and has ten interactions: 3 panel openings, 2 card or form
    openings, 2 autocompletes, a hint, a plan (at open pace, another player's card) and the move
    that ends it. Half are a party's, and ask for a cartoon. On top come a puzzle each second; every
    2 s a move against 2 to 4 `master`s, and a 12 MP photo for Stuff; a time-lapse every 10 s; and a
    review each minute. Each is at another table. Memory is sampled every 250 ms.
    """
    report.heading(f"A busy {sizes.busy_seconds} s with {sizes.games:,} games")
    timings, slow, ramp = Timings(), SlowWork(deployment), (CLICKS_A_TURN - 1) * THINKING
    seconds = ramp + sizes.busy_seconds
    over = await deployment.finished(math.ceil(seconds / TIMELAPSE_EVERY))
    reviewed = await slow_work.to_review(deployment, math.ceil(seconds / REVIEW_EVERY))
    rivals = deployment.against_master(math.ceil(seconds / MASTER_EVERY))
    parties = slow_work.parties(deployment, math.ceil(seconds / UPLOAD_EVERY))
    solvers = [copy.table for copy in deployment.take(seconds // PUZZLE_EVERY)]
    send_photo = partial(slow.upload, photo=phone_photo())
    async with deployment.running():
        began, cpu = time.monotonic(), deployment.cpu_seconds()
        with processes.watched(deployment.bot.pid, every=0.25) as memory:
            on_top = {
                "puzzles": slow_work.every(PUZZLE_EVERY, slow.puzzle, solvers),
                "moves against master": slow_work.every(MASTER_EVERY, slow.against_master, rivals),
                "uploads": slow_work.every(UPLOAD_EVERY, send_photo, parties),
                "time-lapses": slow_work.every(TIMELAPSE_EVERY, slow.replay, over),
                "reviews": slow_work.every(REVIEW_EVERY, slow.review, reviewed),
            }
            answers = asyncio.gather(*on_top.values())
            await turns.play(deployment, TURNS_A_SECOND, seconds, timings)
            cores = (deployment.cpu_seconds() - cpu) / (time.monotonic() - began)
            await answers
    in_full_swing = sum(0 <= at - began - ramp < sizes.busy_seconds for at in timings.sent_at)
    timings.acknowledged += slow.acknowledged
    report.figure("interactions a second", in_full_swing / sizes.busy_seconds)
    report.clicks(timings, 60)
    report.times("posts out", timings.posted, 2000)
    report.figure(f"of {len(timings.posted)} posts, with a cartoon", timings.cartoons, least=1)
    for name, some in zip(on_top, answers.result(), strict=True):
        report.times(f"{len(some)} {name} answered", [it.seconds for it in some])
    thought = copies.others_moves(deployment.bot.settings.database, rivals)
    report.figure("master's moves", thought, least=1)
    report.figure("private pictures a turn", timings.private_pictures / len(timings.posted))
    report.figure("cores in use", cores)
    report.figure("memory before", memory.before, "MB")
    report.figure("peak memory", memory.peak, "MB", BUSY_MB)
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
    report.figure(f"of {sizes.most_turns} posts, with a cartoon", timings.cartoons)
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
