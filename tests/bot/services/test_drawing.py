import asyncio
import threading
from functools import partial

import pytest

from bot.services import drawing as drawing_module
from bot.services.drawing import RenderPool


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


async def test_catching_up_waits_for_the_posts_in_line_but_not_for_a_stuck_one(
    render_pool, monkeypatch
):
    drawn, freed = [], threading.Event()
    posts = [render_pool.draw_for_post(n, partial(drawn.append, n)) for n in range(3)]
    stuck = asyncio.gather(*posts, render_pool.draw_for_post(3, partial(freed.wait, 30)))
    monkeypatch.setattr(drawing_module, "LONGEST_CATCH_UP", 0.5)
    await asyncio.sleep(0)
    await render_pool.catch_up()
    assert drawn == [0, 1, 2] and not stuck.done()
    freed.set()
    await stuck


async def test_a_stuck_picture_is_given_up_on_and_keeps_no_text_waiting(
    render_pool, monkeypatch, caplog
):
    freed = threading.Event()
    with monkeypatch.context() as patch:
        patch.setattr(drawing_module, "TIMEOUT", 0.05)
        stuck = await render_pool.draw(1, partial(freed.wait, 30))
    meanwhile = (
        await render_pool.draw(2, lambda: "a map"),
        await render_pool.timelapse(2, "men", [], "", 1),
    )
    freed.set()

    assert (stuck, *meanwhile) == (None, None, None)
    assert "game 1: a picture is taking over" in caplog.text
    async with asyncio.timeout(10):
        while await render_pool.draw(2, lambda: "a map") is None:  # noqa: ASYNC110 (it is a thread)
            await asyncio.sleep(0.01)


async def test_a_time_lapse_does_not_wait_for_ever_behind_slow_jobs(render_pool, monkeypatch):
    monkeypatch.setattr(drawing_module, "TIMEOUT", 0.05)
    freed, scenes = threading.Event(), iter(["never drawn"])
    photo = asyncio.create_task(render_pool.slowly(partial(freed.wait, 30)))
    await asyncio.sleep(0)
    assert await render_pool.timelapse(1, "men", scenes, "", 10**6) is None

    freed.set()
    assert await photo
    assert await render_pool.slowly(partial(list, scenes)) == ["never drawn"]
