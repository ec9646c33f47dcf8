"""Invitations, and calling the server's role."""

import pytest

from testkit.club import Shown
from tests.support.clocks import set_time
from tests.support.lobbies import (
    deny,
    end,
    invite,
    links,
    make_invite_only,
    other_server,
    posts_pinging,
    sleep_at_night,
)
from tests.support.traces import forget, traces


@pytest.fixture
async def host(club):
    host = club.friend("Hostess")
    await host.slash("new", game="men", name="Tuesdays")
    return host


async def callable_role(club, guild=None, *, mentionable=True):
    guild = guild or club.guild
    role = guild.create_role("Players", mentionable=mentionable)
    async with club.backstage(), club.bot.servers.edit(guild.id) as server:
        server.call_role = role.id
    return role


def calls(club, role, channel=None):
    return [post for post in club.posts(channel) if f"<@&{role.id}>" in (post.notification or "")]


async def test_an_invitation_reaches_its_guest_once_and_outlasts_their_leaving(club, host):
    lobby, (ann, bob) = club.last_post, club.friends(2)
    await ann.slash("settings", dms=True)
    await make_invite_only(host)
    await invite(host, ann)
    await invite(host, bob)
    await invite(host, ann, bob)
    (invitation,), (_,) = posts_pinging(club, ann), posts_pinging(club, bob)
    assert "Hostess** invites you to Of Monsters and Men (Tuesdays)" in invitation.notification
    (direct,) = club.env.backend.messages[club.env.backend.get_dm_channel(ann.id).id].values()
    assert "invites you" in Shown(club.env, direct).notification
    assert f"Invited: <@{ann.id}> and <@{bob.id}>" in lobby.text and not lobby.pinged

    await ann.press("Join", on=invitation)
    await ann.slash("leave")
    assert "You are invited" in (await ann.slash("games")).text
    assert "You have a seat" in (await ann.press("Join")).text

    await bob.press("No thanks", on=invitation)
    assert "Invited" not in lobby.text
    assert "None open" in (await bob.slash("games")).text


async def test_someone_who_is_removed_is_told_once(club, host):
    pest = club.friend("Pest")
    await pest.slash("join")
    await host.press("Players", on=club.last_post)
    await host.choose(str(pest.id))
    await club.wait(hours=30)
    (told,) = posts_pinging(club, pest)
    assert "taken out of the lobby" in told.notification


async def test_an_invitation_waits_for_morning_and_is_dropped_if_withdrawn(club):
    await set_time(club, "2030-03-01T23:00:00+00:00")
    host, ann, bob = club.friends(3)
    await sleep_at_night(ann, bob)
    await host.slash("new", game="men")
    await invite(host, ann, bob)
    await invite(host, ann)
    assert not posts_pinging(club, ann)
    await club.restart()
    await club.wait(hours=10)
    assert (len(posts_pinging(club, ann)), len(posts_pinging(club, bob))) == (1, 0)

    await invite(host, ann, bob)
    assert (len(posts_pinging(club, ann)), len(posts_pinging(club, bob))) == (1, 1)


async def test_nobody_is_invited_to_a_place_that_they_cannot_see(club):
    host, outsider = club.friends(2)
    staff = await club.hidden_channel("staff", host)
    await host.slash("new", game="men", channel=staff)
    answer = await host.send_control("mt:invite:1", str(outsider.id))
    assert f"Not invited: <@{outsider.id}>" in answer.text
    assert not posts_pinging(club, outsider, staff)
    assert "None open" in (await outsider.slash("games")).text


async def test_only_the_host_invites(club, host):
    guest, other = club.friends(2)
    await guest.slash("join")
    assert "Only the host" in (await invite(guest, other)).text
    assert not posts_pinging(club, other)


async def test_forget_me_takes_my_invitations_and_the_name_that_i_gave_a_table(club):
    await set_time(club, "2030-03-01T23:00:00+00:00")
    host, friend, asked, asleep = map(club.friend, ("Hostess", "Friend", "Askedone", "Sleeper"))
    await sleep_at_night(asleep)
    await host.slash("new", game="men", name="zzclub")
    lobby = club.last_post
    await friend.slash("join")
    await invite(host, asked, asleep)
    await invite(host, asleep)
    await host.slash("leave")
    for person, marks in ((asked, []), (asleep, []), (host, ["zzclub"])):
        assert await traces(club, person, *marks) >= {"packed id", *marks}
        await forget(person)
        assert not await traces(club, person, *marks)
    assert "zzclub" not in lobby.text and "Invited" not in lobby.text
    await club.wait(hours=10)
    assert not posts_pinging(club, asleep)


async def test_a_lobby_calls_the_role_once_a_day_and_a_server_once_an_hour(club):
    role, den = await callable_role(club), club.guild.create_text_channel("den")
    host, guest = club.friends(2)
    await host.slash("new", game="men")
    await guest.slash("new", game="party", channel=den)
    lobby, second = club.last_post, club.posts(den)[0]
    assert "Only the host" in (await guest.press("Call players", on=lobby)).text
    await host.press("Call players", on=lobby)
    (call,) = calls(club, role)
    assert call.as_posted.stored.allowed_mentions.allows_role(role.id)
    assert "You have a seat" in (await guest.press("Join", on=call)).text

    await club.restart()
    assert "Try again in" in (await guest.press("Call players", on=second)).text
    await club.wait(hours=1)
    await guest.press("Call players", on=second)
    await club.wait(hours=2)
    assert "This lobby called" in (await host.press("Call players", on=lobby)).text
    await club.wait(hours=21)
    await host.press("Call players", on=lobby)
    assert (len(calls(club, role)), len(calls(club, role, den))) == (2, 1)


async def test_a_call_in_one_server_does_not_use_up_anothers(club):
    host = club.friend("Host")
    abroad, channel = await other_server(club, host)
    for who, place in ((host, club.channel), (abroad, channel)):
        role = await callable_role(club, place.guild)
        await who.slash("new", game="men", channel=place)
        await who.press("Call players", on=club.posts(place)[0])
        assert len(calls(club, role, place)) == 1


async def test_no_call_goes_out_without_a_role_or_from_a_private_table(club, host):
    assert "Call players" not in club.last_post.buttons
    assert "no role to call" in (await host.send_control("mt:call:1")).text
    role = await callable_role(club)
    await make_invite_only(host)
    assert "invite-only" in (await host.send_control("mt:call:1")).text
    await end(host)
    thread = await club.thread("ours", private_to=[host])
    await host.slash("new", game="men", channel=thread)
    assert "private thread" in (await host.send_control("mt:call:2")).text
    assert not calls(club, role) and not calls(club, role, thread)


async def test_a_call_from_a_thread_goes_in_its_channel_with_a_link(club):
    role, thread, host = await callable_role(club), await club.thread("den"), club.friend("Ann")
    await host.slash("new", game="men", channel=thread)
    (lobby,) = club.posts(thread)
    await deny(club, club.channel, "send_messages")
    assert "I need Send Messages" in (await host.press("Call players", on=lobby)).text
    await deny(club, club.channel)
    await host.press("Call players", on=lobby)

    (call,) = calls(club, role)
    assert call.stored.allowed_mentions.allows_role(role.id) and not calls(club, role, thread)
    assert links(call)[0][1].endswith(f"/{thread.id}/{lobby.stored.id}")
    assert "This lobby called" in (await host.press("Call players", on=lobby)).text
