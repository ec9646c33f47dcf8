"""Leaving, replacing, hosting, pausing, ending and playing again."""

import discord
import pytest

from bot.durations import DAY, WEEK
from bot.tables.model import Status
from engine.men.model.cards import Card
from tests.support.clocks import (
    BOTH_GAMES,
    at,
    begin,
    miss_a_turn,
    move,
    pings,
    play_until_due,
    posted_at,
    seat,
    set_time,
    told,
)


async def host_of(club):
    return (await club.session()).table.host


async def leave(friend):
    await friend.slash("leave")
    await friend.press("Leave the game")


@BOTH_GAMES
async def test_a_player_leaves_in_mid_game_after_confirming(club, game):
    leaver, other = await begin(club, game)
    assert "Leave this game?" in (await leaver.slash("leave")).text
    await leaver.press("Keep playing")
    assert await club.due() == [leaver]

    await leave(leaver)
    assert f"**{leaver.name}** has left, and a stand-in has their seat" in club.last_post.text
    assert await club.due() == [other]
    assert await host_of(club) == other.id
    assert "no seat" in (await leaver.slash("play", move="stop")).text
    assert "None open" in (await leaver.slash("games")).text


async def test_a_player_leaves_the_server_as_host_on_their_turn_holding_men_growth(club):
    host, guest = await club.start("men", 2)
    while True:
        await play_until_due(club, host)
        session = await club.session()
        mine = session.seat_of(host.id)
        if Card.MEN in session.view(mine).hand:
            break
        await move(club, host)
    club.guild.remove_member(host.actor)
    await club.wait(hours=19)

    assert f"**{host.name}** has left" in club.last_post.text
    assert f"**{guest.name}** is now the host" in club.last_post.text
    assert club.last_post.pinged == {guest.id}
    assert (await club.session()).table.players[mine].moves > session.table.players[mine].moves


async def test_a_player_leaves_the_server_as_host_of_a_paused_game(club):
    host, guest = await club.start("men", 2)
    await host.slash("table pause")
    assert "Only the host" in (await guest.slash("table resume")).text
    club.guild.remove_member(host.actor)
    assert "The game goes on" in (await guest.slash("table resume")).text


async def test_a_player_leaves_the_server_as_host_of_a_lobby(club):
    host, guest = club.friends(2)
    await host.slash("new", game="men")
    await guest.slash("join")
    club.guild.remove_member(host.actor)
    assert "has begun" in (await guest.slash("start")).text


async def test_any_player_may_resume_a_game_that_its_host_left_paused_for_two_weeks(club):
    host, guest = await club.start("men", 2)
    await host.slash("table pause")
    await club.wait(13 * DAY)
    assert "Only the host" in (await guest.slash("table resume")).text
    await club.wait(2 * DAY)
    assert "Only the host" in (await club.friend("onlooker").slash("table resume")).text
    assert "The game goes on" in (await guest.slash("table resume")).text


async def test_the_game_ends_when_its_last_person_leaves(club):
    (host,) = await club.start("men", 1, computers=2)
    await leave(host)
    assert (await club.session()).table.status is Status.FINISHED
    assert not club.last_post.pinged


async def test_hosting_passes_from_a_silent_host_and_over_a_silent_guest(club):
    host, silent, keen = await club.start("men", 3)
    while not (await seat(club, silent)).absent:
        await miss_a_turn(club, silent)
    await leave(host)
    assert await host_of(club) == keen.id
    await silent.slash("hand")
    await silent.press("Take my seat back")
    while not (await seat(club, keen)).absent:
        await miss_a_turn(club, keen)
    assert await host_of(club) == silent.id


@BOTH_GAMES
async def test_a_seat_changes_hands_only_when_the_newcomer_accepts(club, game):
    host, guest = await club.start(game, 2)
    await play_until_due(club, guest)
    newcomer, stranger = club.friends(2)
    await host.slash("table replace", newcomer=newcomer.actor, player=guest.actor)
    offer = club.last_post
    assert offer.pinged == {newcomer.id, guest.id}
    assert "No seat here is on offer" in (await stranger.press("Accept the seat", on=offer)).text
    assert await club.due() == [guest]

    await club.restart()
    await newcomer.press("Accept the seat", on=offer)
    assert f"**{guest.name}** has been replaced" in club.last_post.text
    assert club.last_post.pinged == {newcomer.id}
    await move(club, newcomer)
    assert "no seat" in (await guest.slash("hand")).text


async def test_a_computers_seat_is_picked_from_a_menu_and_an_offer_lapses(club):
    (host,) = await club.start("men", 1, computers=1, deadline="none")
    newcomer = club.friend("newcomer")
    options = (await host.slash("table replace", newcomer=newcomer.actor)).options
    await host.choose(next(o["value"] for o in options if o["label"] == "Moody 1"))
    offer = club.last_post
    await club.wait(4 * DAY)
    assert "No seat here is on offer" in (await newcomer.press("Accept the seat", on=offer)).text


async def test_an_offer_waits_for_the_end_of_the_newcomers_quiet_hours(club):
    await set_time(club, "2030-03-01T23:00:00+00:00")
    host, guest = await club.start("men", 2, deadline="none")
    passed_over, newcomer = club.friends(2)
    for sleeper in (passed_over, newcomer):
        await sleeper.slash("settings", timezone="UTC", quiet_hours="22-8")
        offered = await host.slash("table replace", newcomer=sleeper.actor, player=guest.actor)
        assert "quiet hours" in offered.text
    await club.restart()
    await club.wait(hours=10)

    (offer,) = pings(club, newcomer)
    assert posted_at(offer) == pytest.approx(at("2030-03-02T08:00:00+00:00"), abs=5)
    assert not pings(club, passed_over)
    assert "The seat is yours" in (await newcomer.press("Accept the seat", on=offer)).text


async def test_only_the_host_or_a_moderator_runs_the_table(club):
    host, guest = await club.start("men", 2)
    for command in ("pause", "resume", "end"):
        assert f"Only the host, {host.name}" in (await guest.slash(f"table {command}")).text
    assert "Only the host" in (await guest.slash("table replace", newcomer=host.actor)).text
    role = club.guild.create_role("Mods", permissions=discord.Permissions(manage_messages=True))
    moderator = club.friend("moderator", roles=[role])
    await moderator.slash("table pause")
    assert "already paused" in (await host.slash("table pause")).text
    await moderator.slash("table resume")
    assert "not paused" in (await host.slash("table resume")).text


@BOTH_GAMES
async def test_ending_is_confirmed_and_a_finished_game_offers_a_rematch(club, game):
    host, guest = await club.start(game, 2, computers=1, deadline="2h")
    await host.slash("table end")
    assert (await club.session()).table.is_open
    await host.press("End the game")
    ending, posts = club.last_post, len(club.posts())
    assert ending.pinged == {guest.id}
    await club.wait(WEEK)
    assert len(club.posts()) == posts

    for friend in (guest, host):
        await friend.press("Rematch", on=ending)
    again = (await club.session(2)).table
    assert (again.game, again.deadline, again.host) == (game, 7200, guest.id)
    assert [player.user for player in again.players] == [guest.id, None, host.id]


async def test_a_player_who_is_out_is_pinged_only_for_the_result(club):
    await club.start("men", 6, pace="open")
    out = []
    while not out:
        await move(club, (await club.due())[0], "random")
        session = await club.session()
        out = [
            f for f in club.everyone if session.game.is_out(session.state, session.seat_of(f.id))
        ]
    assert session.table.is_open
    assert "You are out" in (await out[0].slash("games")).text
    pinged = len(pings(club, out[0]))
    await club.wait(5 * WEEK - DAY)
    assert told(club, "It closes on")
    assert len(pings(club, out[0])) == pinged
    await club.wait(2 * DAY)
    assert pings(club, out[0])[pinged].notification.splitlines()[0].endswith("is over.")


async def test_whoever_inherits_a_paused_game_or_a_lobby_is_pinged_with_what_to_do(club):
    host, guest = await club.start("men", 2)
    await host.slash("table pause")
    await leave(host)
    assert club.last_post.pinged == {guest.id} and "table resume" in club.last_post.notification

    club.channel = club.guild.create_text_channel("den")
    await host.slash("new", game="men")
    await guest.slash("join")
    await host.slash("leave")
    await club.wait(121)
    assert club.last_post.pinged == {guest.id} and "start" in club.last_post.commands
