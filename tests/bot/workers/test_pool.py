import asyncio
import threading
from functools import partial
from pickle import PicklingError
from types import SimpleNamespace

import pytest

from bot.posting.screen import Screen
from bot.workers import pool as pool_module
from bot.workers.pool import RenderPool
from testkit.pictures import check_jobs


@pytest.fixture
def render_pool():
    render_pool = RenderPool()
    yield render_pool
    render_pool.close()


async def test_a_panel_does_not_wait_behind_a_backlog_of_posts(render_pool):
    drawn = []
    posts = [render_pool.draw_for_post(n, partial(drawn.append, n)) for n in range(20)]
    await asyncio.gather(*posts, render_pool.draw(99, partial(drawn.append, "panel")))
    assert drawn == [0, "panel", *range(1, 20)]


async def test_posts_and_panels_take_turns_when_both_are_waiting(render_pool):
    drawn = []
    panels = [render_pool.draw(n, partial(drawn.append, "panel")) for n in range(5)]
    posts = [render_pool.draw_for_post(n, partial(drawn.append, "post")) for n in range(5)]
    await asyncio.gather(*panels, *posts)
    assert drawn == ["panel", "post"] * 5


async def test_a_backlog_of_thinking_holds_up_a_panel_by_one_move(render_pool):
    done = []
    assert not render_pool.is_behind
    moves = [render_pool.think(partial(done.append, n)) for n in range(5)]
    everything = asyncio.gather(*moves, render_pool.draw(9, partial(done.append, "panel")))
    await asyncio.sleep(0)
    assert render_pool.is_behind
    await everything
    assert done == [0, "panel", 1, 2, 3, 4] and not render_pool.is_behind
    with pytest.raises(ValueError, match="no move"):
        await render_pool.think(partial(int, "no move"))


async def test_only_a_lasting_backlog_earns_a_second_worker_until_a_quiet_spell(monkeypatch):
    clock, pool = [0], RenderPool(count=2)
    monkeypatch.setattr(pool_module, "time", SimpleNamespace(monotonic=lambda: clock[0]))

    async def workers_used(*moments):
        jobs = []
        for clock[0] in moments:
            jobs.append(asyncio.create_task(pool.draw(1, partial(hold, go))))
            await asyncio.sleep(0)
        await asyncio.sleep(0)
        go.set()
        used = set(await asyncio.gather(*jobs))
        go.clear()
        return len(used)

    def hold(go):
        go.wait()
        return threading.get_ident()

    go = threading.Event()
    assert await workers_used(0, 1, 2, 4) == 1
    assert await workers_used(10, 11, 12, 17) == 2
    assert await workers_used(20, 20) == 2
    assert await workers_used(9000, 9000) == 1
    pool.close()


async def test_an_export_lets_the_uploads_in_line_go_first(render_pool):
    done = []
    uploads = [render_pool.run_upload(partial(done.append, "upload")) for _ in range(3)]
    album = render_pool.run_export(partial(done.append, "album"))
    everything = asyncio.gather(*uploads, album)
    await asyncio.sleep(0)
    assert render_pool.queued == 4
    await everything
    assert done == ["upload"] * 3 + ["album"] and render_pool.queued == 0


@pytest.mark.parametrize("job", [partial(print, Screen), partial(print, threading.Lock())])
async def test_the_harness_refuses_a_job_that_no_worker_could_take(render_pool, monkeypatch, job):
    check_jobs(monkeypatch.setattr)
    with pytest.raises((PicklingError, TypeError)):
        await render_pool.run_upload(job)
