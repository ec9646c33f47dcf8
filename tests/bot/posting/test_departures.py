"""What happens to a server's data when it removes the bot, and to leftovers each day."""

import pytest

from bot.durations import HOUR, WEEK
from bot.posting.departures import GRACE
from bot.tables.model import Status
from bot.tables.rules import clocks
from tests.support.departures import remove_bot, skip
from tests.support.junk import sketch
from tests.support.traces import bring_monster, party_of_three, pictures_of, traces


async def table_ids(club):
    return await club.bot.database.column("SELECT id FROM tables")


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_servers_data_goes_after_the_grace_and_no_other_servers(club, while_down):
    ann, bob, _ = await party_of_three(club)
    await ann.send_control("mt:end:1:sure")
    await ann.slash("new", game="men")
    await ann.slash("settings", timezone="Reykjavik")
    await bob.slash("settings", timezone="Helsinki")
    abroad = club.env.create_guild("Abroad")
    await abroad.add_member(bob.actor.user).slash(
        abroad.create_text_channel("x"), "new", game="men"
    )
    marks = "zzann", "Reykjavik", (await pictures_of(club, ann))[-1]

    await remove_bot(club, while_down=while_down)
    await skip(club, GRACE - 2 * HOUR)
    assert len(await traces(club, ann, *marks)) == 6
    await skip(club, HOUR)

    assert await table_ids(club) == [3]
    assert not await traces(club, ann, *marks)
    assert "Helsinki" in await traces(club, bob, "Helsinki")
    assert not await club.bot.database.rows("SELECT * FROM departures")


@pytest.mark.parametrize("while_down", [False, True])
async def test_games_stand_still_meanwhile_and_go_on_if_the_bot_is_back_in_time(club, while_down):
    await club.start("men", 2, deadline="2h")
    due, posts = await club.due(), len(club.posts())
    invite_back = await remove_bot(club)
    await club.wait(hours=5)
    assert (len(club.posts()), (await club.session()).table.step) == (posts, 0)

    await invite_back(while_down=while_down)

    assert club.last_post.pinged == {due[0].id}
    await club.wait(hours=1)
    assert (await club.session()).table.step == 0
    await club.wait(hours=2)
    assert (await club.session()).table.step > 0
    await skip(club, GRACE)
    assert await table_ids(club) == [1]


async def test_a_lobby_is_not_abandoned_for_the_time_that_the_bot_was_out(club, monkeypatch):
    monkeypatch.setattr(clocks, "IDLE_LOBBY", 3 * HOUR)
    await club.friend("host").slash("new", game="men")
    invite_back = await remove_bot(club)
    await club.wait(hours=4)
    await invite_back()
    await club.wait(hours=1)
    table = (await club.session()).table
    assert (table.status, table.warned_at) == (Status.LOBBY, None)


async def test_a_server_that_is_only_unavailable_has_not_gone(club):
    await club.start("men", 2)
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id), "unavailable": True})
    await club.wait(hours=1)
    assert club.bot.get_guild(club.guild.id).unavailable
    assert not await club.bot.database.rows("SELECT * FROM departures")


async def test_a_restart_shelves_nothing(club):
    await club.start("men", 2)
    posts = len(club.posts())
    await skip(club, 10)
    assert len(club.posts()) == posts


async def test_a_closed_lobby_goes_after_a_week_and_finished_games_stay(club):
    host, _ = await club.start("men", 2)
    await host.send_control("mt:end:1:sure")
    for table_id in (2, 3):
        await host.slash("new", game="men")
        if table_id == 2:
            await host.slash("leave")
    await club.wait(hours=1)
    assert await table_ids(club) == [1, 2, 3]
    await skip(club, WEEK)
    assert await table_ids(club) == [1, 3]


async def test_a_picture_goes_if_no_post_plan_or_move_uses_it(club):
    ann, bob, cy = await party_of_three(club)
    await bob.slash("stuff", scene="Next", dice=1, picture=("next.png", sketch("purple")))
    await bob.slash("stuff", scene="Next", dice=1, picture=("next.png", sketch("teal")))
    # Each has a sheet and a portrait. Ann has played Stuff, and Bob's is both cut out and cropped.
    assert [len(await pictures_of(club, friend)) for friend in (ann, bob, cy)] == [3, 4, 0]


async def test_a_closed_lobby_stays_while_a_post_shows_a_picture_of_its(club):
    host = club.friend("host")
    await host.slash("new", game="party")
    await bring_monster(host, "zz", "red")
    await host.slash("leave")
    await skip(club, 2 * WEEK)
    assert len((await host.slash("table remove-picture")).options) == 1
