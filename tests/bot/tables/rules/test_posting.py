"""Tables in threads and forum posts, which archive, lock and vanish."""

import pytest
from simcord.backend.errors import BackendError
from simcord.builders import ChannelHandle

from bot.durations import DAY, HOUR, WEEK
from tests.support.clocks import FIRST, begin, deadline_on, move, now, pings, posted_at, told


@pytest.fixture(params=["thread", "forum post"])
async def thread(request, club):
    """Moves the club to a thread that keeps Discord's rules, which simcord does not check."""
    backend = club.env.backend
    parent = club.channel if request.param == "thread" else club.guild.create_forum_channel("f")
    thread = backend.create_thread(parent.id, "a game", club.guild.owner.id)
    state = thread.thread_metadata

    def send(message):
        if not message.is_ephemeral:
            if state.locked:
                raise BackendError(403, 160005, "Thread is locked")
            state.archived = False

    def change(message):
        if state.archived and not message.is_ephemeral:
            raise BackendError(400, 50083, "Thread is archived")

    club.env.before_post(send)
    club.env.before_edit(change)
    club.channel = ChannelHandle(club.env, club.guild, thread)
    await club.env.settle()
    return state


async def update(club, **metadata):
    club.env.backend.edit_channel(club.channel.id, {}, thread_metadata=metadata)
    await club.env.settle()


async def test_the_next_post_reopens_an_archived_thread(club, thread):
    first, second = await begin(club, "men", deadline="1 week")
    for due in (first, second):
        await club.wait(3 * DAY)
        await update(club, archived=True)
        await club.restart()
        await club.wait(3 * DAY)
        assert not thread.archived
        assert club.last_post.pinged == {due.id}
        await move(club, due)


async def test_a_lobby_in_an_archived_thread_is_posted_afresh(club, thread):
    host, guest = club.friends(2)
    await host.slash("new", game="men")
    await update(club, archived=True)
    await guest.slash("join")
    assert not thread.archived
    assert guest.name in club.last_post.text


async def test_a_locked_archived_thread_stops_the_clock_and_the_host_can_find_out_why(club, thread):
    due, _ = await begin(club, "men")
    await club.wait(hours=4)
    await update(club, archived=True, locked=True)
    await club.wait(WEEK)
    assert "This thread is locked" in (await club.everyone[0].slash("games")).text
    assert await club.due() == [due]

    await update(club, locked=False)
    assert len(pings(club, due)) == 2
    assert deadline_on(club.last_post) == pytest.approx(now(club) + 20 * HOUR, abs=2)
    await club.wait(hours=20.1)
    assert told(club, "ran out of time")


async def test_an_archived_thread_locked_unseen_is_found_out_by_the_next_post(club, thread):
    due, _ = await begin(club, "men")
    thread.archived = thread.locked = True
    await club.wait(WEEK)
    assert "This thread is locked" in (await due.slash("games")).text
    thread.locked = False
    await club.wait(hours=6)

    _, reminder = pings(club, due)
    assert deadline_on(reminder) == pytest.approx(posted_at(reminder) + 6 * HOUR, abs=2)


async def test_a_thread_unlocked_while_the_bot_was_down_plays_on(club, thread):
    due, _ = await begin(club, "men")
    await update(club, locked=True)
    thread.locked = False
    await club.restart(down_for=DAY)
    assert len(pings(club, due, FIRST)) == 2


async def test_a_deleted_thread_closes_its_table(club, thread):
    due, _ = await begin(club, "men")
    club.env.backend.delete_channel(club.channel.id)
    await club.env.settle()
    assert not (await club.session()).table.is_open
    assert await club.bot.database.value("SELECT wake_at FROM tables") is None
    assert len(pings(club, due)) == 1
