"""A host that sleeps, freezes, or has its clock set wrong."""

import time
from types import SimpleNamespace

import pytest

from bot import wall_clock
from bot.database import backups
from bot.durations import DAY, HOUR, MINUTE
from bot.posting.channels import Channel
from tests.support.clocks import (
    REMINDER,
    begin,
    deadline_on,
    keep_posts_as_sent,
    now,
    pings,
    play_until_due,
    seat,
    wait_until,
)

YEAR = 365 * DAY


class HostClock:
    """The host's own idea of the time, which Discord does not share."""

    def __init__(self, monkeypatch):
        self.ahead, true_time = 0, wall_clock.now
        monkeypatch.setattr(wall_clock, "now", lambda: true_time() + self.ahead)


@pytest.fixture
def club(club):
    return keep_posts_as_sent(club)


@pytest.fixture
def clock(monkeypatch):
    return HostClock(monkeypatch)


async def reconnect(club):
    for event in ("shard_disconnect", "shard_resumed"):
        async with club.backstage():
            club.bot.dispatch(event, 0)


@pytest.mark.parametrize("first_sign", ["timer", "lost connection", "command", "restart"])
@pytest.mark.parametrize("how", ["asleep", "frozen"])
async def test_a_deadline_slept_through_is_given_back(club, monkeypatch, how, first_sign):
    due, other = await begin(club, "men", deadline="1h")
    deadline = deadline_on(await due.slash("hand"))
    await wait_until(club, deadline - 5 * MINUTE)
    assert pings(club, due, REMINDER)

    club.env.backend.advance_clock(8 * HOUR)
    if how == "asleep":  # Its monotonic clock stood still, unlike a paused virtual machine's.
        ticks = SimpleNamespace(monotonic=lambda: time.monotonic() - 8 * HOUR)
        monkeypatch.setattr("bot.tables.downtime.time", ticks)
    if first_sign == "lost connection":
        await reconnect(club)
    elif first_sign == "command":
        await other.slash("table nudge")
    elif first_sign == "restart":
        await club.restart()
    await club.wait(2 * MINUTE)

    assert (await seat(club, due)).misses == 0
    late_by = deadline_on(await due.slash("hand")) - (deadline + 8 * HOUR)
    assert -2 <= late_by <= (2 if how == "asleep" else 5 * MINUTE)
    await club.wait(10 * MINUTE)
    assert (await seat(club, due)).misses == 1


@pytest.mark.parametrize("jump", [YEAR, -YEAR, 3 * HOUR])
@pytest.mark.parametrize("restarts", [False, True])
async def test_a_clock_that_is_wrong_for_a_while_moves_no_deadline(club, clock, jump, restarts):
    first, second = await begin(club, "men", deadline="2h")
    clock.ahead = jump
    await club.wait(31 * MINUTE)
    await play_until_due(club, second)
    await first.slash("table nudge")
    began = now(club)
    clock.ahead = 0
    await (club.restart() if restarts else club.wait(0))

    await wait_until(club, began + 2 * HOUR - MINUTE)
    assert len(pings(club, second, REMINDER)) == 1
    assert (await first.slash("table nudge")).text.startswith("✅")
    assert [(await seat(club, friend)).misses for friend in (first, second)] == [0, 0]
    await club.wait(2 * MINUTE)
    assert (await seat(club, second)).misses == 1


@pytest.mark.parametrize("jump", [YEAR, -YEAR])
async def test_a_post_whose_answer_was_lost_is_found_by_any_clock(club, clock, monkeypatch, jump):
    _, second = await begin(club, "men")
    send = Channel.send

    async def answer_lost(*given):
        monkeypatch.setattr(Channel, "send", send)
        await send(*given)
        raise OSError

    clock.ahead, before = jump, len(pings(club, second))
    monkeypatch.setattr(Channel, "send", answer_lost)
    await play_until_due(club, second)
    await club.wait(10 * MINUTE)
    clock.ahead = 0
    await club.wait(HOUR)
    assert len(pings(club, second)) == before + 1


async def test_a_ping_that_was_put_off_by_a_wrong_clock_comes_when_it_should(club, clock):
    due, _ = await begin(club, "men", pace="open")
    clock.ahead = YEAR
    await due.slash("play", move=(await due.moves())[0])
    assert due in await club.due()
    clock.ahead, before = 0, len(pings(club, due))
    await club.wait(HOUR)
    assert len(pings(club, due)) == before + 1


async def test_time_off_taken_by_a_wrong_clock_ends_when_it_should(club, clock):
    due, _ = await begin(club, "men")
    clock.ahead = YEAR
    await due.slash("away", time="2 days")
    clock.ahead, before = 0, len(pings(club, due))
    await club.wait(2 * DAY + HOUR)
    assert len(pings(club, due)) == before + 1


async def test_nothing_is_deleted_for_its_age_by_a_date_that_has_leapt(club, clock):
    host = club.friend("Hostess")
    await host.slash("new", game="men")
    await host.send_control("mt:end:1:sure")
    await club.wait(hours=47)
    kept = sorted(backups.folder(club.settings.database).iterdir())
    clock.ahead = YEAR
    await club.wait(hours=3)
    assert sorted(backups.folder(club.settings.database).iterdir()) == kept
    assert await club.session()
