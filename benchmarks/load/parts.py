"""The four measurements."""

import asyncio
import math
import time
from dataclasses import dataclass
from statistics import median

from benchmarks.load import copies, turns
from benchmarks.load.deployment import Deployment, opened
from benchmarks.load.originals import Stock
from benchmarks.load.report import Report
from benchmarks.load.turns import CLICKS_A_TURN, THINKING, Timings, Turn
from testkit.loopback.faults import REQUESTS_A_SECOND

TURNS_A_SECOND = 5
MOST_GROWTH = 1.5
TABLES_AT_ONCE = 8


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


QUICK = Sizes(24, 600, 10, 1, 12, 5, 60, 60, 5 * 10**7)


async def busy(deployment: Deployment, _: Stock, sizes: Sizes, report: Report) -> None:
    """50 interactions a second, of which 5 end a turn."""
    report.heading(f"A busy {sizes.busy_seconds} s with {sizes.games:,} games")
    timings, ramp = Timings(), (CLICKS_A_TURN - 1) * THINKING
    async with deployment.running():
        began, cpu = time.monotonic(), deployment.cpu_seconds()
        await turns.play(deployment, TURNS_A_SECOND, ramp + sizes.busy_seconds, timings)
        cpu, memory = deployment.cpu_seconds() - cpu, deployment.peak_megabytes()
    in_full_swing = sum(0 <= at - began - ramp < sizes.busy_seconds for at in timings.sent_at)
    report.figure("interactions a second", in_full_swing / sizes.busy_seconds)
    report.clicks(timings, 250)
    report.times("posts out", timings.posted, 2000)
    report.figure("private pictures a turn", timings.private_pictures / len(timings.posted))
    report.figure("cores in use", cpu / len(timings.posted) * TURNS_A_SECOND)
    report.figure("peak memory", memory, "MB", 300)
    report.faults(timings.faults, deployment.faults())


async def growth(large: Deployment, stock: Stock, sizes: Sizes, report: Report) -> None:
    """Ten times the games. The two processes take turns, so a busy spell slows both."""
    report.heading(f"{sizes.games:,} games against {sizes.games // 10:,}")
    timings = Timings()
    async with opened(stock, sizes.games // 10) as small:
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


async def deadlines(deployment: Deployment, _: Stock, sizes: Sizes, report: Report) -> None:
    """Many clocks run out in the same instant, while other tables play a turn a second."""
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
    async with asyncio.TaskGroup() as group:
        while not served.done():
            group.create_task(turns.play(deployment, 1, 1, timings))
            await asyncio.wait([served], timeout=1)
    posts = served.result()
    report.figure("the last one posted after", max(p.arrived_at for p in posts) - due, "s", 120)
    report.figure("pictures in those posts", sum(len(post.files) for post in posts))
    report.clicks(timings)
    report.times("other tables' posts out", timings.posted)
    report.figure("peak memory", deployment.peak_megabytes(), "MB")
    await deployment.bot.stop()
    report.faults(timings.faults, deployment.faults())


async def most(deployment: Deployment, _: Stock, sizes: Sizes, report: Report) -> None:
    """A turn ends at a new table as soon as another's post is out."""
    report.heading(f"The most turns a second, with {sizes.games:,} games")
    timings, waiting = Timings(), deployment.take(sizes.most_turns)

    async def keep_playing() -> None:
        while waiting:
            await Turn(deployment, waiting.pop(), timings).end()

    async with deployment.running():
        began, requests = time.monotonic(), deployment.discord.counted
        await asyncio.gather(*(keep_playing() for _ in range(TABLES_AT_ONCE)))
        seconds = time.monotonic() - began
        await deployment.at_rest()
        each = (deployment.discord.counted - requests) / sizes.most_turns
    report.figure("turns a second", sizes.most_turns / seconds)
    report.times("posts out", timings.posted)
    report.figure("requests a turn that Discord counts", each)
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
