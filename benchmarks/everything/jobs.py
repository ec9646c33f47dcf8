"""The command line's jobs, each in a process of its own, imports and all."""

import asyncio
import os
import sqlite3
import sys
from asyncio.subprocess import PIPE
from contextlib import closing
from functools import partial
from pathlib import Path

from benchmarks.everything.crawler import Crawler
from benchmarks.everything.world import USUAL, World
from benchmarks.load import processes
from engine.games import GAMES
from testkit.loopback.process import ROOT, BotProcess
from testkit.loopback.server import TOKEN, Loopback, until

MAIN = "import sys; from bot.cli.main import main; sys.exit(main())"
POINT_AT = "from testkit.loopback.launcher import point_at; point_at({!r}); "


async def tour(world: World, crawl: Crawler) -> None:
    """On the record of a game of each kind, and on a copy of the server's database."""
    size, folder = world.size, world.folder / "host"
    (folder / "data").mkdir(parents=True)
    (folder / "photo.jpg").write_bytes(world.photo[1])
    tables = {"men": {"people": size.seats}, "party": {"people": USUAL.seats, "laps": size.laps}}
    for key, options in tables.items():
        await world.finish(await world.start(key, **options))
        (record,) = (await world.me.slash("export")).handle.attachments
        (folder / f"{key}.json").write_bytes(await record.read())
    with closing(sqlite3.connect(folder / "data" / world.club.settings.database.name)) as copy:
        world.snapshot().copy.backup(copy)
    job = partial(_time, crawl, folder)
    for key in GAMES:
        await job(f"replay {key}.json --out replay.gif")
        await job(f"simulate {key} --games {size.simulated_games}")
    await job("review men.json --seat 0")
    await job("puzzle --solve")
    await job("sketch photo.jpg --card card.png")
    await job("demo --no-browser")
    if any(crawl.wants(f"monstertable {name}") for name in ("run", "health", "doctor")):
        await _host(world, crawl, folder)
    if crawl.wants("monstertable backup") or crawl.wants("monstertable restore"):
        await job("backup backup.sqlite3", is_needed=True)
        await job("restore backup.sqlite3 --replace")


async def _host(world: World, crawl: Crawler, folder: Path) -> None:
    """`run` is timed, with its workers, until it has come to rest."""
    async with Loopback() as discord:
        guild = discord.add_guild(id=world.club.guild.id)
        for channel in world.club.env.backend.channels:
            discord.add_channel(guild, id=channel)
        async with BotProcess(discord, folder) as bot:
            await until(lambda: "ready as" in bot.log, 60)
            before, spent = -1.0, 0.0
            while spent - before > 0.003:
                await asyncio.sleep(0.5)
                before, spent = spent, sum(processes.cpu_seconds(bot.pid))
            crawl.note("monstertable run", spent)
            await _time(crawl, folder, "health")
            await _time(crawl, folder, "doctor", loopback=discord.url)
            await bot.stop()


async def _time(
    crawl: Crawler, folder: Path, typed: str, *, loopback: str = "", is_needed: bool = False
) -> None:
    words = typed.split()
    if not (crawl.wants(row := f"monstertable {words[0]}") or is_needed):
        return
    code, environment = MAIN, {"MONSTERTABLE_DATA_DIR": "data", "PYTHONPATH": str(ROOT)}
    if loopback:
        code, environment["DISCORD_TOKEN"] = POINT_AT.format(loopback) + MAIN, TOKEN
    before = _spent_by_children()
    job = await asyncio.create_subprocess_exec(
        sys.executable, "-c", code, *words, cwd=folder, env=environment, stdout=PIPE, stderr=PIPE
    )
    if words[0] == "demo" and job.stdout and await job.stdout.readline():  # It is ready.
        job.terminate()
    told = await job.communicate()
    assert job.returncode == 0, f"{typed}: {told}"
    crawl.note(row, _spent_by_children() - before)


def _spent_by_children() -> float:
    times = os.times()
    return times.children_user + times.children_system
