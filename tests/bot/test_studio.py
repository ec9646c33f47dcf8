import asyncio
import threading
from functools import partial

import pytest

from bot import studio as studio_module
from bot.studio import Studio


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
