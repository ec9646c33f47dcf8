"""A rematch brings the same people back, as they were."""

import asyncio

import pytest

from testkit.games.party import MIXED, drawing, entry_of, lobby, make, party, stored_pictures
from tests.support.clocks import set_time
from tests.support.lobbies import (
    end,
    invite,
    links,
    make_invite_only,
    posts_pinging,
    sleep_at_night,
)


def rematch_pings(club, friend, channel=None):
    return [p for p in posts_pinging(club, friend, channel) if "rematch" in p.notification]


async def test_it_pings_the_others_once_and_keeps_races_name_and_seats(club):
    host, ann, bob = club.friends(3)
    await host.slash("new", game="men", name="Tuesdays", seats=3)
    await ann.slash("join", race="Elves", start="Suionia")
    await bob.slash("join", race="Dwarves", start="Thule")
    await end(host)
    ending = club.last_post
    await ann.press("Rematch", on=ending)
    (asked,) = rematch_pings(club, host)
    assert asked.pinged == {host.id, bob.id} and "(Tuesdays)" in asked.notification

    await host.press("Rematch", on=ending)
    await bob.press("Join", on=asked)
    board = (await bob.slash("board")).text
    assert f"**Elves** ({ann.name})" in board and f"**Dwarves** ({bob.name})" in board
    assert [len(rematch_pings(club, friend)) for friend in (host, ann, bob)] == [1, 0, 1]


async def test_opening_it_again_pings_nobody(club):
    host, guest = await club.start("men", 2)
    await end(host)
    ending = club.last_post
    for _ in range(2):
        await host.press("Rematch", on=ending)
        await host.slash("leave")
    assert (await club.session(3)).table.invited
    assert len(rematch_pings(club, guest)) == 1


async def test_it_keeps_each_monster_with_its_portrait(club):
    host, guest = await lobby(club, 2, seats=2)
    await make(host, name="Drawn", sketch=drawing())
    await make(guest, name="Typed", eats="cake")
    await end(host)
    ending = club.last_post
    for friend in (host, guest):
        await friend.press("Rematch", on=ending)
    assert (await club.session(2)).table.has_started
    assert await entry_of(club, guest, 2) == await entry_of(club, guest, 1)
    old, new = await entry_of(club, host, 1), await entry_of(club, host, 2)
    assert new == old and new.name == "Drawn" and new.picture in await stored_pictures(club)


async def test_it_has_a_seat_for_a_guest_who_came_late(club):
    host, guest = await lobby(club, 2, seats=2)
    late = club.friend("Late")
    for friend, monster in zip((host, guest, late), MIXED, strict=False):
        await friend.slash("join")
        await make(friend, **monster)
    await end(host)
    ending = club.last_post
    for friend in (host, guest, late):
        await friend.press("Rematch", on=ending)
    table = (await club.session(2)).table
    assert table.has_started and set(table.users) == {host.id, guest.id, late.id}


async def test_only_its_players_start_or_join_the_rematch_of_an_invite_only_game(club):
    host, guest, absentee, outsider = club.friends(4)
    await host.slash("new", game="men")
    await make_invite_only(host)
    await invite(host, guest, absentee)
    await guest.slash("join")
    await host.slash("start")
    await end(host)
    ending = club.last_post
    for person in (outsider, absentee):
        assert "only its players" in (await person.press("Rematch", on=ending)).text
    assert club.last_post.stored.id == ending.stored.id

    await guest.press("Rematch", on=ending)
    assert "invite-only" in (await outsider.press("Rematch", on=ending)).text
    await host.press("Rematch", on=ending)
    assert (await club.session(2)).table.users == [guest.id, host.id]


async def test_in_a_channel_that_is_busy_again_it_takes_one_thread(club):
    host, guest = await party(club, *MIXED[:2])
    await end(host)
    ending = club.last_post
    await club.friend("Other").slash("new", game="men")
    for friend in (host, guest):
        await friend.press("Rematch", on=ending)
    (thread,) = club.channel.threads
    assert (await club.session(3)).table.users == [host.id, guest.id]
    assert len(rematch_pings(club, guest, thread)) == 1


async def test_two_presses_at_once_open_one_table(club):
    host, guest = await party(club, *MIXED[:2])
    await end(host)
    ending = club.last_post
    await club.friend("Other").slash("new", game="men")
    await asyncio.gather(*(f.send_control("mt:rematch:1", on=ending) for f in (host, guest)))
    assert len(club.channel.threads) == 1
    assert set((await club.session(3)).table.users) == {host.id, guest.id}


async def test_whoever_has_seen_the_end_is_not_told_of_it_next_morning(club):
    await set_time(club, "2030-03-01T23:00:00+00:00")
    host, opener, joiner, sleeper = await club.start("men", 4)
    await sleep_at_night(opener, joiner, sleeper)
    await end(host)
    await opener.press("Rematch", on=club.last_post)
    await joiner.slash("join")
    before = len(club.posts())
    await club.wait(hours=10)
    morning = club.posts()[before:]
    assert {user for post in morning for user in post.pinged} == {sleeper.id}
    assert sum("is over" in (post.notification or "") for post in morning) == 1


async def finished_table_of_two(club, **options):
    host, guest = club.friends(2)
    await host.slash("new", game="men", deadline="2h", **options)
    await guest.slash("join", race="Elves")
    await end(host)
    return host, guest, club.last_post


async def test_its_players_seats_are_kept_from_onlookers_for_a_turns_time(club):
    host, _, ending = await finished_table_of_two(club, seats=2)
    onlooker = club.friend("Onlooker")
    assert "seats are kept" in (await onlooker.press("Rematch", on=ending)).text
    assert onlooker.panel.buttons == ["Open another like it"]
    await host.press("Rematch", on=ending)
    assert "seats are kept" in (await onlooker.press("Rematch", on=ending)).text
    assert "seats are kept" in (await onlooker.slash("join")).text
    await club.wait(hours=2.1)
    assert "You have a seat" in (await onlooker.slash("join")).text


async def test_an_onlooker_who_opens_it_takes_a_computers_seat_and_no_players(club):
    host, guest, ending = await finished_table_of_two(club, seats=3, computers=1)
    for friend in (onlooker := club.friend("Onlooker"), host, guest):
        await friend.press("Rematch", on=ending)
    assert set((await club.session(2)).table.users) == {onlooker.id, host.id, guest.id}


@pytest.mark.parametrize("in_thread", [False, True])
async def test_those_who_find_a_table_full_share_another_like_it(club, in_thread):
    host, chooser, first, second = club.friends(4)
    if in_thread:
        club.channel = await club.thread("den")
    await host.slash("new", game="men", pace="open", deadline="2h", seats=3, computers=1)
    lobby = club.last_post
    await chooser.press("Join", on=lobby)
    for friend in (first, second):
        assert "is full" in (await friend.press("Join", on=lobby)).text
        assert links(await friend.press("Open another like it"))

    full, twin = (await club.session(1)).table, (await club.session(2)).table
    assert (twin.options, twin.deadline, twin.seats) == (full.options, full.deadline, 3)
    assert twin.users == [first.id, second.id] and len(twin.players) == 3
