"""Ways out for a table that has gone wrong."""

import pytest

from bot.durations import DAY
from bot.tables.model import Status
from tests.support.clocks import backstage, begin


async def test_a_table_that_cannot_be_warned_is_not_closed(club):
    await begin(club, "men", deadline="none")
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=None)
    await club.wait(40 * DAY)
    club.env.backend.faults.clear()
    await club.wait(DAY)
    table = (await club.session()).table
    assert (table.status, table.blocked_by, table.warned_at) == (Status.PLAYING, None, None)


async def test_a_host_who_stalls_a_game_with_no_deadline_loses_the_role(club):
    host, guest = club.friends(2)
    await host.slash("new", game="men", deadline="none", pace="open")
    await guest.slash("join")
    await host.slash("start")
    await club.wait(13 * DAY)
    assert "Only the host" in (await guest.slash("table end")).text
    await club.wait(2 * DAY)
    assert "End the game" in (await guest.slash("table end")).buttons


async def test_offering_a_seat_to_someone_outside_the_server_is_answered(club):
    host, _ = await club.start("men", 2)
    stranger = club.env.create_user("stranger")
    assert "people from this server" in (await host.slash("table replace", newcomer=stranger)).text


async def test_rematch_seats_nobody_at_a_different_game(club):
    host, guest = await club.start("men", 2)
    await host.slash("table end")
    await host.press("End the game")
    result = club.last_post
    await host.slash("new", game="party")
    await guest.press("Rematch", on=result)
    assert (await club.session(2)).table.users == [host.id]


@pytest.mark.logs_errors
async def test_one_broken_table_leaves_a_persons_others_usable(club):
    me, other = club.friend("me"), club.guild.create_text_channel("other")
    await me.slash("new", game="men")
    await me.slash("new", game="party", channel=other)
    async with backstage(club), club.bot.database.transaction() as writer:
        await writer.execute("UPDATE tables SET doc = 'junk' WHERE id = 1")
    assert "Monster Party" in (await me.slash("games")).text
    assert f"<#{other.id}>" in (await me.slash("away", time="2 days")).text
