"""Retries over hours, and posts or tables that are broken for good."""

import asyncio
from itertools import pairwise
from types import SimpleNamespace
from unittest.mock import AsyncMock, patch

import pytest

from bot.durations import HOUR, MINUTE
from bot.errors import NoTable
from bot.posting import outbox
from tests.support.clocks import backstage, begin, move, now, play_until_due
from tests.support.lobbies import deny

MESSAGES = "/channels/*/messages"


async def gaps_between_tries(club, count):
    """Waits out each rest, and checks that nothing is sent before it ends."""

    def tries():
        return sum(request.method == "POST" for request in club.env.http_requests)

    moments = [now(club)]
    for _ in range(count):
        before, retry_at = tries(), (await club.session()).table.post.retry_at
        await club.wait(retry_at - now(club) - 1)
        assert tries() == before
        await club.wait(1.01)
        assert tries() > before
        moments.append(retry_at)
    return [later - earlier for earlier, later in pairwise(moments)]


@pytest.mark.parametrize(
    ("status", "first", "longest"), [(503, 2, 5 * MINUTE), (403, MINUTE, 6 * HOUR)]
)
async def test_retries_back_off_and_the_post_arrives_in_the_end(club, status, first, longest):
    _, following = await begin(club, "men")
    before = len(club.posts())
    club.env.inject_error("POST", MESSAGES, status=status, times=None)
    await play_until_due(club, following)
    doubling = [min(longest, first * 2**number) for number in range(11)]
    assert await gaps_between_tries(club, 11) == pytest.approx(doubling, abs=1)

    club.env.backend.faults.clear()
    await club.wait(longest)
    (post,) = club.posts()[before:]
    assert post.pinged == {following.id}


async def test_nobody_runs_out_of_time_while_their_ping_cannot_be_sent(club):
    _, following = await begin(club, "men", deadline="2m")
    club.env.inject_error("POST", MESSAGES, status=503, times=None)
    await play_until_due(club, following)
    step = (await club.session()).table.step
    await club.wait(10 * MINUTE)

    assert (await club.session()).table.step == step


@pytest.mark.logs_errors
@pytest.mark.parametrize("fault", ["rejected", "cannot be composed"])
async def test_a_hopeless_post_gives_way_to_a_plain_ping(club, monkeypatch, fault):
    due, following = await begin(club, "men")
    with monkeypatch.context() as patch:
        if fault == "rejected":  # Each try is made with its picture and then without.
            club.env.inject_error("POST", MESSAGES, status=400, times=2 * outbox.TRIES_IN_FULL)
        else:
            patch.setattr(club.bot.composer, "post", lambda *_: 1 / 0)
        await play_until_due(club, following)
        await club.wait(10)

    assert "could not show the latest news" in club.last_post.text
    assert club.last_post.pinged == {following.id}
    await play_until_due(club, due)
    assert club.last_post.pictures


@pytest.mark.logs_errors
async def test_a_fault_in_tidying_an_old_post_delays_no_new_one(club, monkeypatch):
    due, following = await begin(club, "men")
    club.env.inject_error("POST", MESSAGES, status=503)
    monkeypatch.setattr(club.bot.composer, "tidied", lambda *_: 1 / 0)
    await play_until_due(club, following)
    await play_until_due(club, due)
    await club.wait(3)

    assert club.last_post.pinged == {due.id}


@pytest.mark.logs_errors
async def test_a_table_that_cannot_be_read_holds_up_no_other(club, caplog):
    due, _ = await begin(club, "men", deadline="20m")
    healthy, club.channel = club.channel, club.guild.create_text_channel("other")
    await club.start("men", 2, deadline="10m")
    async with backstage(club), club.bot.database.transaction() as writer:
        await writer.execute("UPDATE tables SET doc = '{}', is_sending = 1 WHERE id = 2")
    await club.restart()
    await club.wait(16 * MINUTE)

    assert "game 2: set aside" in caplog.text
    assert "reminder" in club.posts(healthy)[-1].text
    club.channel = healthy
    await move(club, due)


async def test_catching_up_waits_for_a_backlog_but_not_for_ever(monkeypatch):
    freed = asyncio.Semaphore(0)

    async def read(_):
        await freed.acquire()
        raise NoTable

    tables = SimpleNamespace(read=read, sending=AsyncMock(return_value=[]))
    sender = outbox.Outbox(None, tables, None, {})
    await sender.start()
    for table in range(outbox.FEW_POSTS + 2):
        sender.send(table)
    with monkeypatch.context() as impatient:
        impatient.setattr(outbox, "LONGEST_CATCH_UP", 0.01)
        await sender.catch_up()

    monkeypatch.setattr(outbox, "LONGEST_CATCH_UP", 600)
    waiting = asyncio.create_task(sender.catch_up())
    freed.release()
    await sender.landed(0, 20)
    assert not (await asyncio.wait([waiting], timeout=0.05))[0]
    freed.release()
    await asyncio.wait_for(waiting, 20)
    await sender.stop(0)


async def test_a_role_that_mends_the_bots_permissions_brings_the_post_at_once(club):
    _, following = await begin(club, "men")
    role, before = club.guild.create_role("Bots"), len(club.posts())
    await deny(club, club.channel, "send_messages", but=role)
    await play_until_due(club, following)
    await club.wait(hours=3)
    assert "I need Send Messages here." in (await following.slash("hand")).text
    await club.wait(1)

    # Discord sends a bot its own member update without the intent that simcord demands.
    with patch("simcord.gateway._intents.required_intent", return_value=None):
        club.env.backend.add_member_role(club.guild.id, club.bot.user.id, role.id)
        await club.env.settle()
    assert following.id in club.posts()[before].pinged
