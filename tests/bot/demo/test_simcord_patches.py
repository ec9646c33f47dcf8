import asyncio
import runpy

import pytest
import simcord

from bot.demo import simcord_patches


def test_another_version_of_simcord_is_refused_by_name(monkeypatch):
    monkeypatch.setattr(simcord, "__version__", "3.3.0")
    with pytest.raises(ImportError, match=r"3\.3\.0 is installed"):
        runpy.run_path(simcord_patches.__file__)


async def test_a_skip_that_ends_just_short_of_a_timer_does_not_wait_for_it(club):
    rang = []
    async with club.backstage():
        asyncio.get_running_loop().call_later(3600, rang.append, True)
    await club.wait(3599.8)
    async with asyncio.timeout(5):
        await club.friend("Ann").slash("help")
    assert not rang
    await club.wait(1)
    assert rang
