"""The measurements of the heaviest jobs: huge photos, time-lapses and albums."""

import asyncio
import tempfile
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import median
from unittest.mock import Mock, patch

from benchmarks import decoding
from benchmarks.load import processes, slow_work
from benchmarks.load.deployment import Deployment
from benchmarks.load.parts import Sizes
from benchmarks.load.report import Report
from benchmarks.load.slow_work import Answer, SlowWork
from benchmarks.load.turns import Timings, Turn
from benchmarks.uploads import phone_photo
from bot.settings import PREFIX, Settings

SMALL_HOST_MB, MOST_USED_MB = 512, 450
HUNGRIEST = "lossless.webp"
MOST_KEPT_MB = 30
"""What an upload may leave behind, in the caches of those who drew it."""


async def photos(deployment: Deployment, sizes: Sizes, report: Report) -> None:
    """48 MP photos of each format go to `/stuff` in turn. Memory is sampled every 30 ms."""
    report.heading("48 MP photos")
    slow, files = SlowWork(deployment), _photos(sizes.photos)
    first, *tables = slow_work.parties(deployment, 1 + len(files))
    async with deployment.running():
        await slow.upload(first, phone_photo())
        await deployment.at_rest()
        report.figure("memory before", before := processes.megabytes(deployment.bot.pid), "MB")
        for table, (name, data) in zip(tables, files.items(), strict=True):
            with processes.watched(deployment.bot.pid) as memory:
                answer = await slow.upload(table, data)
            report.figure(f"{name}: answered in", answer.seconds, "s")
            report.figure(f"{name}: peak memory", memory.peak, "MB", decoding.TARGET)
        await deployment.at_rest()
        kept = processes.megabytes(deployment.bot.pid) - before
    report.figure("memory not given back", kept, "MB", MOST_KEPT_MB)
    report.faults(slow.faults, deployment.faults())


async def again(deployment: Deployment, sizes: Sizes, report: Report) -> None:
    """Each game's time-lapse, then the same again, then its record."""
    report.heading(f"Asking again for {sizes.replays} time-lapses")
    slow, tables = SlowWork(deployment), await deployment.finished(sizes.replays)
    async with deployment.running():
        asked = [
            [(await ask(table)).seconds for ask in (slow.replay, slow.replay, slow.export)]
            for table in tables
        ]
    for name, seconds in zip(("first", "again", "/export"), zip(*asked, strict=True), strict=True):
        report.figure(f"{name}, median", 1000 * median(seconds), "ms")
    ratios = [second / export for _, second, export in asked]
    report.figure("again against /export, median", median(ratios), most=2)
    report.figure("again against /export, worst", max(ratios))
    report.faults(slow.faults, deployment.faults())


async def longest(deployment: Deployment, sizes: Sizes, report: Report) -> None:
    """All ten guests press Replay at once, while others play and upload. Then one wants the PDF.

    Every monster and Stuff is an upload, and Stuff is drawn from the originals, as it is a week
    after a party.
    """
    report.heading(f"A party of 10 guests and {sizes.laps} laps")
    slow, party = SlowWork(deployment), await deployment.longest_party(sizes.laps)
    (other,), photo = slow_work.parties(deployment, 1), phone_photo()
    async with deployment.running(), _playing(deployment) as timings:
        with processes.watched(deployment.bot.pid, every=0.1) as memory:
            asked = asyncio.gather(*(slow.replay(party, seat) for seat in range(len(party.users))))
            await asyncio.sleep(2)
            upload, timelapses = await slow.upload(other, photo), await asked
            album = await slow.album(party)
    report.figure(
        "time-lapses that arrived, of 10", sum(it.size > 0 for it in timelapses), least=10
    )
    _arrival(deployment, report, "the last of them", max(timelapses))
    _arrival(deployment, report, "the album", album)
    report.figure("an upload meanwhile", upload.seconds, "s")
    report.times("posts out meanwhile", timings.posted, 2000)
    report.figure("peak memory", memory.peak, "MB")
    report.faults(timings.faults, slow.faults, deployment.faults())


async def small(deployment: Deployment, sizes: Sizes, report: Report) -> None:
    """The defaults of a 512 MB host, and the worst at once. Memory is measured, not limited.

    That is the longest party's time-lapse and album, a review, the hungriest photo, and a turn a
    second.
    """
    report.heading(f"A host of {SMALL_HOST_MB} MB")
    (deployment.bot.folder / ".env").write_text(_small_hosts_defaults())
    (over,) = await slow_work.to_review(deployment, 1)
    slow, party = SlowWork(deployment), await deployment.longest_party(sizes.laps)
    (other,), photo = slow_work.parties(deployment, 1), _photos([HUNGRIEST])[HUNGRIEST]
    async with deployment.running(), _playing(deployment) as timings:
        with processes.watched(deployment.bot.pid) as memory:
            asked = asyncio.gather(slow.replay(party), slow.album(party), slow.review(over))
            await asyncio.sleep(sizes.laps / 4)
            upload, (timelapse, album, review) = await slow.upload(other, photo), await asked
    report.figure("the photo", upload.seconds, "s")
    report.figure("the review", review.seconds, "s")
    _arrival(deployment, report, "the time-lapse", timelapse)
    _arrival(deployment, report, "the album", album)
    report.times("posts out meanwhile", timings.posted, 2000)
    report.figure("memory at rest", memory.before, "MB")
    report.figure("peak memory", memory.peak, "MB", MOST_USED_MB)
    report.faults(timings.faults, slow.faults, deployment.faults())


def _small_hosts_defaults() -> str:
    """What the bot chooses for itself on such a host, as a `.env` for this one."""
    with patch("psutil.virtual_memory", return_value=Mock(total=SMALL_HOST_MB * 10**6)):
        chosen = Settings().model_dump(include={"workers", "worker_megabytes"})
    return "".join(f"{PREFIX}{name.upper()}={value}\n" for name, value in chosen.items())


@asynccontextmanager
async def _playing(deployment: Deployment) -> AsyncIterator[Timings]:
    """Throughout the block, a turn ends at another table a second after the last one's post."""
    timings, ended = Timings(), False

    async def keep_playing() -> None:
        while not ended:
            await Turn(deployment, deployment.take(1)[0], timings).end()
            await asyncio.sleep(1)

    async with asyncio.TaskGroup() as group:
        group.create_task(keep_playing())
        yield timings
        ended = True


def _arrival(deployment: Deployment, report: Report, name: str, answer: Answer) -> None:
    report.figure(f"{name}: answered in", answer.seconds, "s")
    report.figure(
        f"{name}: size", answer.size / 2**20, "MiB", deployment.discord.file_limit / 2**20
    )


def _photos(names: Iterable[str]) -> dict[str, bytes]:
    """They are slow to make, so they are kept for the next run."""
    (folder := Path(tempfile.gettempdir(), "monstertable-load-photos")).mkdir(exist_ok=True)
    decoding.write_files(folder, names)
    return {name: (folder / name).read_bytes() for name in names}
