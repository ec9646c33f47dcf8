"""A finished game's time-lapse and album are drawn once, and never outlive what they show."""

import asyncio

import pytest

from bot.content import retention
from bot.durations import DAY
from bot.wall_clock import now
from bot.workers.pool import RenderPool
from bot.workers.processes import TooSlow
from cogs.posts import composer
from rendering.picture import Picture
from tests.support.traces import erase, forget, party_of_three, play_on

LIMIT = 10**6


class Studio:
    """Stands in for the slow worker. Each file has its number, and the names that it shows."""

    def __init__(self):
        self.count, self.meanwhile = 0, None

    async def draw(self, job):
        self.count += 1
        data = f"drawing {self.count}: {job.args[2].names}".encode()
        meanwhile, self.meanwhile = self.meanwhile, None
        await (meanwhile() if meanwhile else asyncio.sleep(0))
        return Picture(data, "file.gif", "a keepsake")


@pytest.fixture
def studio(monkeypatch):
    studio = Studio()
    monkeypatch.setattr(RenderPool, "run_export", studio.draw)
    return studio


@pytest.fixture
async def guests(club, studio):
    guests = await party_of_three(club)
    await play_on(club)
    await guests[0].send_control("mt:party.pdf:1")
    assert len(await kept(club)) == studio.count == 2
    return guests


async def ended_game(club):
    players = await club.start("men", 2)
    await players[0].slash("table end")
    await players[0].press("End the game")
    return players


async def kept(club):
    return await club.bot.database.column("SELECT data FROM exports")


async def attached(shown):
    return await shown.handle.attachments[0].read()


async def test_the_last_post_s_drawing_serves_every_replay_even_after_a_restart(club, guests):
    await club.restart()
    for guest in guests:
        assert (await attached(await guest.slash("replay"))).startswith(b"drawing 1")
        assert (await attached(await guest.send_control("mt:party.pdf:1"))).startswith(b"drawing 2")


async def test_one_is_kept_for_a_week(club, studio):
    await (await ended_game(club))[0].slash("replay")
    for days, left in ((6, 1), (8, 0)):
        async with club.backstage():
            await retention.delete_expired(club.bot.database, now() + days * DAY)
        assert len(await kept(club)) == left


async def test_ten_who_ask_at_once_share_one_drawing(club, studio):
    await ended_game(club)
    session = await club.session()
    async with club.backstage():
        asked = (club.bot.exports.timelapse(session.table.id, LIMIT) for _ in range(10))
        (shared,) = set(await asyncio.gather(*asked))
    assert shared and studio.count == 1


@pytest.mark.parametrize("change", ["picture", "words", "erase", "server"])
async def test_whatever_is_taken_down_takes_them_along(club, guests, change):
    host, bob, _ = guests
    if change == "erase":
        await erase(host, bob)
    elif change == "server":
        async with club.backstage():
            await retention.delete_server(club.bot.database, club.guild.id)
    else:
        listed = await host.slash(f"table remove-{change}")
        await host.choose(listed.options[0]["value"])
        await host.press("Take it down" if change == "picture" else "Take them down")
    assert not {data for data in await kept(club) if data.startswith((b"drawing 1", b"drawing 2"))}


async def test_a_forgotten_name_leaves_a_game_that_holds_no_words(club, studio):
    leaver, stayer = await ended_game(club)
    assert leaver.name.encode() in await attached(await stayer.slash("replay"))
    await forget(leaver)
    assert not await kept(club)
    assert leaver.name.encode() not in await attached(await stayer.slash("replay"))


async def test_what_is_forgotten_during_the_drawing_is_neither_sent_nor_kept(club, studio):
    leaver, stayer = await ended_game(club)
    studio.meanwhile = lambda: club.bot.eraser.forget(leaver.id)
    sent = await attached(await stayer.slash("replay"))
    assert leaver.name.encode() not in sent and await kept(club) == [sent]


async def test_a_failed_drawing_is_tried_again(club, studio):
    async def overrun():
        raise TooSlow

    guest, *_ = await party_of_three(club)
    await play_on(club)
    studio.meanwhile = overrun
    assert "too long" in (await guest.send_control("mt:party.pdf:1")).text
    assert await attached(await guest.send_control("mt:party.pdf:1"))


async def test_the_result_does_not_wait_for_a_slow_time_lapse(club, studio):
    guest, *_ = await party_of_three(club)
    studio.meanwhile = lambda: asyncio.sleep(4 * composer.TIMELAPSE_WAIT)
    await play_on(club)
    await club.wait(2 * composer.TIMELAPSE_WAIT)
    assert "Replay" in club.last_post.buttons and "The whole game" not in club.last_post.text
    await club.wait(3 * composer.TIMELAPSE_WAIT)
    assert (await attached(await guest.slash("replay"))).startswith(b"drawing 1")
