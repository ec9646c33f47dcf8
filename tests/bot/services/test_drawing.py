import asyncio
import threading
from functools import partial

import pytest

from bot.services import drawing as studio_module
from bot.services.drawing import Studio


@pytest.fixture
def studio():
    studio = Studio()
    yield studio
    studio.close()


async def test_a_panel_does_not_wait_behind_a_backlog_of_posts(studio):
    drawn = []
    posts = [studio.draw_for_post(n, partial(drawn.append, n)) for n in range(20)]
    await asyncio.gather(*posts, studio.draw(99, partial(drawn.append, "panel")))
    assert drawn == [0, "panel", *range(1, 20)]


async def test_posts_and_panels_take_turns_when_both_are_waiting(studio):
    drawn = []
    panels = [studio.draw(n, partial(drawn.append, "panel")) for n in range(5)]
    posts = [studio.draw_for_post(n, partial(drawn.append, "post")) for n in range(5)]
    await asyncio.gather(*panels, *posts)
    assert drawn == ["panel", "post"] * 5


async def test_catching_up_waits_for_the_posts_in_line_but_not_for_a_stuck_one(studio, monkeypatch):
    drawn, freed = [], threading.Event()
    posts = [studio.draw_for_post(n, partial(drawn.append, n)) for n in range(3)]
    stuck = asyncio.gather(*posts, studio.draw_for_post(3, partial(freed.wait, 30)))
    monkeypatch.setattr(studio_module, "LONGEST_CATCH_UP", 0.5)
    await asyncio.sleep(0)
    await studio.catch_up()
    assert drawn == [0, 1, 2] and not stuck.done()
    freed.set()
    await stuck


async def test_a_stuck_picture_is_given_up_on_and_keeps_no_text_waiting(
    studio, monkeypatch, caplog
):
    freed = threading.Event()
    with monkeypatch.context() as patch:
        patch.setattr(studio_module, "PATIENCE", 0.05)
        stuck = await studio.draw(1, partial(freed.wait, 30))
    meanwhile = await studio.draw(2, lambda: "a map"), await studio.timelapse(2, "men", [], "", 1)
    freed.set()

    assert (stuck, *meanwhile) == (None, None, None)
    assert "game 1: a picture is taking over" in caplog.text
    async with asyncio.timeout(10):
        while await studio.draw(2, lambda: "a map") is None:  # noqa: ASYNC110 (it is a thread)
            await asyncio.sleep(0.01)


async def test_a_time_lapse_does_not_wait_for_ever_behind_slow_jobs(studio, monkeypatch):
    monkeypatch.setattr(studio_module, "PATIENCE", 0.05)
    freed, scenes = threading.Event(), iter(["never drawn"])
    photo = asyncio.create_task(studio.slowly(partial(freed.wait, 30)))
    await asyncio.sleep(0)
    assert await studio.timelapse(1, "men", scenes, "", 10**6) is None

    freed.set()
    assert await photo
    assert await studio.slowly(partial(list, scenes)) == ["never drawn"]
