"""The real worker processes: alone, and under the real bot."""

import asyncio
import os
import runpy
import signal
import sys
import time
from contextlib import suppress
from functools import partial

import psutil
import pytest

from bot.settings import Settings
from bot.workers import pool as pool_module
from bot.workers import processes as workers_module
from bot.workers.pool import RenderPool
from bot.workers.processes import Died, JobKind, TooLarge, TooSlow
from rendering.sketch import Unreadable, read_sketch
from testkit.loopback.audit import watch_posts
from testkit.loopback.preparations import seed
from testkit.loopback.process import BotProcess
from testkit.loopback.server import until
from testkit.sketches.drawings import blob, saved

FOR_EVER = partial(time.sleep, 600)


def is_gone(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    return True


@pytest.fixture
def pool(monkeypatch):
    """A small host's, whose pictures get half a second."""
    monkeypatch.setattr(pool_module, "PICTURES", JobKind("pictures", 0.5, 0))
    pool = RenderPool.of_processes(Settings.model_construct(workers=1, worker_megabytes=300))
    yield pool
    pool.close()


@pytest.fixture
async def bot(discord, tmp_path):
    """With real workers, and real pictures."""
    async with BotProcess(discord, tmp_path, forked=True, prepare=seed) as bot:
        watch_posts(bot.settings.database)
        yield bot
    assert " ERROR " not in bot.log


async def test_with_one_worker_slow_jobs_hold_up_nothing_quicker(pool, monkeypatch):
    monkeypatch.setattr(pool._for_exports, "_kind", JobKind("albums", 1, 12))
    await pool.start()
    album = asyncio.create_task(pool.run_export(FOR_EVER))
    await asyncio.sleep(0)
    assert await pool.run_upload(partial(str, "a photo")) == "a photo"
    photo = asyncio.create_task(pool.run_upload(FOR_EVER))
    assert await pool.draw_for_post(1, partial(str, "a map")) == "a map"
    with pytest.raises(TooSlow, match="too long"):
        await album
    assert not photo.done()
    photo.cancel()


async def test_an_upload_has_a_process_of_its_own_that_ends_with_it(pool):
    pid = await pool.run_upload(os.getpid)
    assert pid not in (os.getpid(), await pool.draw(1, os.getpid))
    await until(lambda: is_gone(pid))


async def test_a_worker_that_is_called_off_as_it_starts_is_not_left_running(pool, monkeypatch):
    start, started = workers_module._Process._start, []

    def watched(process):
        started.append(process)
        time.sleep(0.1)
        start(process)

    monkeypatch.setattr(workers_module._Process, "_start", watched)
    starting = asyncio.create_task(pool.start())
    (process,) = await until(lambda: started)
    starting.cancel()
    await until(lambda: process._child and is_gone(process._child.pid))


async def test_an_idle_worker_gives_its_memory_back(pool, monkeypatch):
    monkeypatch.setattr(workers_module, "IDLE_SECONDS", 0.2)
    pid = await pool.think(os.getpid)
    assert await pool.draw(1, partial(time.sleep, 0.3)) is None
    assert await pool.draw(1, os.getpid) == pid, "it was retired at work"
    await until(lambda: is_gone(pid))
    assert await pool.think(os.getpid) != pid


async def test_a_spawned_worker_reads_a_drawing_as_on_macos_and_windows(pool, monkeypatch):
    monkeypatch.setattr(workers_module, "FORKS", False)
    assert await pool.run_upload(os.getppid) == os.getpid()
    assert (await pool.run_upload(partial(read_sketch, saved(blob())))).squares == (1, 3, 4)


@pytest.mark.parametrize(("platform", "forks"), [("darwin", False), ("linux", True)])
def test_only_linux_forks_its_workers(monkeypatch, platform, forks):
    monkeypatch.setattr(sys, "platform", platform)
    assert runpy.run_path(workers_module.__file__)["FORKS"] is forks


async def test_a_refusal_reaches_the_player_in_its_own_words(pool):
    with pytest.raises(Unreadable) as here:
        read_sketch(b"no picture")
    with pytest.raises(Unreadable) as there:
        await pool.run_upload(partial(read_sketch, b"no picture"))
    assert str(there.value) == str(here.value)


async def test_a_stuck_picture_is_killed_and_the_next_is_drawn(pool, caplog):
    pid = await pool.draw(1, os.getpid)
    assert await pool.draw(7, FOR_EVER) is None
    assert "game 7: a picture could not be drawn" in caplog.text
    assert await pool.draw(1, os.getpid) not in (pid, None)
    await until(lambda: is_gone(pid))


async def test_memory_counts_when_it_is_used_and_not_when_it_is_reserved(pool):
    reserve = "import mmap, time; m = mmap.mmap(-1, 10**9); time.sleep(0.2)"
    await pool.run_upload(partial(exec, reserve, {}))
    with pytest.raises(TooLarge, match="more memory"):
        await pool.run_upload(
            partial(exec, "import time; m = b'x' * 300_000_000; time.sleep(30)", {})
        )


async def test_an_album_gives_its_memory_to_a_photo_and_starts_again(pool, tmp_path):
    def hungry(then):
        return partial(exec, f"import os, time; m = b'x' * 130_000_000; {then}", {})

    log = tmp_path / "starts"
    log.touch()
    start = f"print(os.getpid(), file=open({str(log)!r}, 'a', 1))"
    first_waits = f"time.sleep(60 * (len(open({str(log)!r}).readlines()) == 1))"
    album = asyncio.create_task(pool.run_export(hungry(f"{start}; {first_waits}")))
    first = int(await until(log.read_text))
    await pool.run_upload(hungry(f"\nwhile os.path.exists('/proc/{first}'): time.sleep(0.01)"))
    await album
    assert len(log.read_text().split()) == 2


async def test_an_idle_worker_gives_its_memory_to_a_huge_photo_but_not_to_a_usual_one(pool):
    pid = await pool.think(os.getpid)
    await pool.run_upload(partial(exec, "import time; m = b'x' * 60_000_000; time.sleep(0.2)", {}))
    assert await pool.think(os.getpid) == pid
    until_gone = f"while os.path.exists('/proc/{pid}'): time.sleep(0.01)"
    await pool.run_upload(
        partial(exec, f"import os, time\nm = b'x' * 130_000_000\n{until_gone}", {})
    )
    assert await pool.think(os.getpid) != pid


async def test_a_job_that_crashes_its_worker_is_refused_and_harms_no_other(pool):
    with pytest.raises(Died):
        await pool.run_upload(partial(os._exit, 1))
    assert await pool.draw(1, partial(os._exit, 1)) is None
    assert await pool.run_upload(partial(str, 1)) == await pool.draw(1, partial(str, 1)) == "1"


async def test_killed_workers_cost_no_picture_and_none_outlives_a_killed_bot(bot, start, faults):
    game = await start()
    family = psutil.Process(bot.pid).children(recursive=True)
    workers = [process for process in family if process.ppid() != bot.pid]
    assert workers
    for worker in workers:
        own = worker.memory_full_info()
        assert own.uss < own.rss / 2, "it shares too little with the bot"
        worker.kill()
    assert (await game.play_on()).files
    assert faults(game) == set()

    family = psutil.Process(bot.pid).children(recursive=True)
    await bot.stop(signal.SIGKILL)
    await until(lambda: all(is_gone(process.pid) for process in family))


async def test_a_signal_to_every_process_stops_the_bot_cleanly(bot, start):
    await start()
    family = psutil.Process(bot.pid).children(recursive=True)
    for process in family:
        process.terminate()
    assert await bot.stop() == 0
    await until(lambda: all(is_gone(process.pid) for process in family))
    assert "Traceback" not in bot.log and "Warning" not in bot.log


async def test_no_child_of_the_bot_holds_its_lock_its_database_or_its_sockets(bot, start):
    await start()
    family = psutil.Process(bot.pid).children(recursive=True)
    assert len(family) > 1
    for process in family:
        assert {file.path for file in process.open_files()} <= {str(bot.folder / "bot.log")}
        assert not process.net_connections()


async def test_a_killed_fork_server_is_replaced_and_costs_no_picture(bot, start, faults):
    game = await start()
    for process in psutil.Process(bot.pid).children(recursive=True):
        process.kill()
    assert (await game.play_on()).files
    assert faults(game) == set()

    family = psutil.Process(bot.pid).children(recursive=True)
    await bot.stop(signal.SIGKILL)
    await until(lambda: all(is_gone(process.pid) for process in family))
    assert "Traceback" not in bot.log


async def test_nothing_outlives_a_bot_that_is_killed_as_it_starts(discord, tmp_path):
    bot = BotProcess(discord, tmp_path, forked=True)
    bot.spawn()
    parent = psutil.Process(bot.pid)
    try:
        await until(parent.children, 60)
        family = parent.children(recursive=True)
    finally:
        await bot.stop(signal.SIGKILL)
    await until(lambda: all(is_gone(process.pid) for process in family), 60)
    assert "Traceback" not in bot.log
