"""/forget-me leaves no trace of a person, and leaves their friends a game."""

import asyncio

import pytest

from bot.durations import WEEK
from bot.posting.channels import Channel
from bot.tables.model import Status
from bot.tables.rules import removal
from testkit.club import Shown
from tests.support.junk import sketch
from tests.support.traces import (
    bring_monster,
    forget,
    party_of_three,
    pictures_of,
    play_on,
    record_of,
    traces,
)

WHO = {"id", "packed id", "name"}


@pytest.mark.parametrize("moves_before", [0, 5, 1000])
async def test_a_party_goes_on_and_replays_without_a_trace_of_me(club, moves_before):
    ann, bob, _ = await party_of_three(club)
    await ann.slash("settings", timezone="Reykjavik")
    await ann.slash("plan", moves='stuff 1 "zzann secret"')
    await play_on(club, moves_before)
    marks = "zzann", "Reykjavik"
    mine, bobs = await pictures_of(club, ann), await pictures_of(club, bob)
    for picture in mine:
        assert await traces(club, ann, *marks, picture) == {*WHO, *marks, "picture"}

    await forget(ann)

    for picture in mine:
        assert not await traces(club, ann, *marks, picture)
    assert await traces(club, bob, "zzbob", *bobs) == {*WHO, "zzbob", "picture"}
    await club.restart()
    await play_on(club)
    table = (await club.session()).table
    assert (table.status, table.players[0].name) == (Status.FINISHED, "Former player")
    assert not await traces(club, ann, *marks)
    record = await record_of(club)
    assert "zzbob tart" in record
    assert '"ending":"laps"' in record


async def test_a_stand_in_takes_my_seat_and_a_friend_becomes_host(club):
    host, friend = await club.start("men", 2)
    await host.slash("plan", moves="stop")
    await forget(host)

    assert not await traces(club, host)
    assert (await club.session()).table.host == friend.id
    assert await club.due() == [friend]
    assert "**Someone** has left" in "".join(post.text for post in club.posts())
    await friend.slash("table end")
    await friend.press("End the game")
    await record_of(club)
    await friend.press("Rematch", on=club.last_post)
    assert (await club.session(2)).names == [friend.name]


async def test_the_last_person_to_be_forgotten_ends_a_game_that_still_replays(club):
    ann = club.friend("Annabelle")
    await ann.slash("new", game="party", computers=2)
    await bring_monster(ann, "zzann", "red")
    await ann.slash("start")
    await forget(ann)

    assert not await traces(club, ann, "zzann")
    assert '"ending":"ended"' in await record_of(club)


async def test_nothing_goes_until_i_confirm_and_nobody_can_confirm_for_me(club):
    host, friend = await club.start("men", 2)
    asked = await host.slash("forget-me")
    assert "You will leave 1 open table" in asked.text
    assert (await friend.send_control(f"mt:forget-me:0:{host.id}")).text.startswith("⚠️")
    assert (await host.press("Keep it")).text == "Nothing was deleted."
    assert await traces(club, host) == await traces(club, friend) == WHO


async def test_it_works_in_a_direct_message(club):
    host, _ = await club.start("men", 2)
    asked = (await host.actor.user.slash("forget-me")).response
    await host.actor.user.click(asked, label="Delete my data")
    assert Shown.of(club.env, asked).text.startswith("✅")
    assert not await traces(club, host)


@pytest.mark.parametrize("way_out", ["stays", "leaves", "is removed", "lobby closes"])
async def test_what_i_brought_to_a_lobby_is_found_however_i_left_it(club, way_out):
    host, ann = club.friend("Hostess"), club.friend("Annabelle")
    await host.slash("new", game="party")
    await bring_monster(ann, "zzann", "red")
    await bring_monster(ann, "zzann", "blue")
    mine = await pictures_of(club, ann)
    assert len([post for post in club.posts() if post.pictures]) == 2
    if way_out == "leaves":
        await ann.slash("leave")
    elif way_out == "is removed":
        await host.send_control("mt:remove:1", str(ann.id))
    elif way_out == "lobby closes":
        await host.send_control("mt:end:1:sure")
    await club.restart(down_for=2 * WEEK)
    await club.wait(hours=1)

    posts = 3 if way_out == "is removed" else 2  # Her cards, and the news of her removal.
    assert f"out of {posts} posts" in (await forget(ann)).text

    for picture in mine:
        assert not await traces(club, ann, "zzann", picture)
    assert not any(post.pictures for post in club.posts())
    assert ann.name not in club.posts()[0].text
    assert (await club.session()).table.users == [host.id]


async def test_an_invitation_and_the_offer_of_a_seat_go(club):
    host, _ = await club.start("men", 2)
    ann, elsewhere = club.friend("Annabelle"), club.guild.create_text_channel("more")
    await host.slash("table replace", newcomer=ann.actor, player=host.actor)
    await host.slash("new", game="men", channel=elsewhere)
    await host.send_control("mt:invite:2:nobody")
    await host.send_control("mt:invite:2", str(ann.id))
    assert (await club.session(2)).table.invited == [ann.id]

    await forget(ann)

    assert not await traces(club, ann)
    assert (await club.session(2)).table.invite_only


@pytest.mark.parametrize("has_an_heir", [False, True])
async def test_a_seat_that_i_once_held_loses_my_words_but_not_its_new_player(club, has_an_heir):
    ann, *_ = await party_of_three(club)
    heir = club.friend("Heiress")
    if has_an_heir:
        await ann.slash("table replace", newcomer=heir.actor, player=ann.actor)
        await heir.press("Accept the seat", on=club.last_post)
    else:
        await ann.send_control("mt:leave:1:sure")

    await forget(ann)

    assert not await traces(club, ann, "zzann")
    assert (await club.session()).names[0] == ("Heiress" if has_an_heir else "Former player")
    await play_on(club)
    await record_of(club)


async def test_a_post_that_is_waiting_to_go_out_loses_my_name(club):
    host, friend = await club.start("men", 2)
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=None)
    await host.slash("table pause")
    await host.slash("table resume")
    await host.slash("away", time="2 days")

    await forget(host)

    assert not await traces(club, host)
    club.env.backend.faults.clear()
    before = len(club.posts())
    await club.wait(hours=1)
    told = "\n".join(post.text for post in club.posts()[before:])
    assert "**Someone** paused" in told
    assert host.name not in told
    assert f"<@{friend.id}>" in told


async def test_history_is_not_rewritten(club):
    ann, *_ = await party_of_three(club)
    await play_on(club)
    before = await club.bot.database.rows("SELECT * FROM steps")
    await forget(ann)
    assert await club.bot.database.rows("SELECT * FROM steps") == before


@pytest.mark.logs_errors
async def test_a_table_that_fails_is_left_whole_and_owned_up_to(club, monkeypatch):
    ann, *_ = await party_of_three(club)
    await ann.slash("new", game="men", channel=club.guild.create_text_channel("more"))

    def fail_halfway(session, user, forget=removal.forget):
        forget(session, user)
        assert session.table.id != 1

    with monkeypatch.context() as patch:
        patch.setattr(removal, "forget", fail_halfway)
        await ann.slash("forget-me")
        assert "could not take you out of 1 game" in (await ann.press("Delete my data")).text

    assert ann.id in (await club.session()).table.users
    assert (await club.session(2)).table.users == []
    await forget(ann)
    assert not await traces(club, ann, "zzann")


async def test_a_picture_in_my_secret_plan_goes(club):
    _, bob, _ = await party_of_three(club)
    await bob.slash("stuff", scene="zzbob next", dice=1, picture=("next.png", sketch("purple")))
    *_, planned = await pictures_of(club, bob)
    await forget(bob)
    assert not await traces(club, bob, "zzbob", planned)


async def test_a_picture_that_is_being_posted_as_i_am_forgotten_comes_down_too(club, monkeypatch):
    host, ann = club.friend("Hostess"), club.friend("Annabelle")
    await host.slash("new", game="party")
    await ann.slash("forget-me")
    asked, send = ann.panel, Channel.send

    async def slow_send(channel, screen, *rest):
        if screen.pictures:
            await asyncio.sleep(5)
        return await send(channel, screen, *rest)

    monkeypatch.setattr(Channel, "send", slow_send)
    await bring_monster(ann, "zzann", "red")
    await ann.press("Delete my data", on=asked)
    await club.wait(6)

    assert "out of 1 post" in asked.text
    assert not any(post.pictures for post in club.posts())
    assert not await traces(club, ann, "zzann")
