"""What a server sees of the puzzle."""

import discord
import pytest

from bot.posting.channels import Channel
from testkit.moderation import bar, moderator_of
from tests.bot.hosting.test_restoring import back_up, restore
from tests.support.admin import admin_fixture  # noqa: F401
from tests.support.lobbies import deny, other_server
from tests.support.puzzles import puzzle, solve
from tests.support.traces import forget, traces


async def post_daily(club, *channels):
    role = club.guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
    manager = club.friend("Manager", roles=[role])
    await manager.slash("setup")
    return await manager.send_control("mt:set-up:0:puzzle_channel", *(str(c.id) for c in channels))


def days_posted(club):
    return [post.text.split()[2] for post in club.posts() if post.text.startswith("###")]


async def share(club, name):
    friend = club.friend(name)
    await solve(friend)
    await friend.press("Share")
    return friend


async def test_a_shared_line_gives_nothing_away_and_lets_others_play(club):
    ann, bob = await share(club, "Ann"), club.friend("Bob")
    await ann.press("Share")
    (post,) = club.posts()
    assert all(fact in post.text for fact in (f"<@{ann.id}>", "4 January", "1 try", "1 day"))
    assert not any(place in post.text for place in puzzle().places)
    assert not post.pictures and post.notification is None
    opened = await bob.press("Play", post)
    assert "End the round with" in opened.text and "Solved" not in opened.text
    await bob.send_control("mt:puzzle.share:0:2027-01-04")
    assert "once you have solved it" in bob.panel.text and len(club.posts()) == 1


async def test_a_shared_line_boasts_of_no_empty_streak(club):
    ann = club.friend("Ann")
    await solve(ann, -1)
    await ann.press("Share")
    assert "solved the puzzle" in club.last_post.text and "Streak" not in club.last_post.text


async def test_nobody_shares_where_they_may_not_speak(club):
    ann = club.friend("Ann")
    await bar(moderator_of(club), ann)
    await solve(ann)
    assert "barred" in (await ann.press("Share")).text
    await deny(club, club.channel, "send_messages")
    assert "can't send messages" in (await share(club, "Bob")).panel.text
    assert not club.posts()


async def test_the_daily_post_is_off_until_chosen_and_then_silent(club):
    await club.wait(hours=24)
    assert not club.posts()
    await post_daily(club, club.channel)
    await club.wait(hours=2.9)
    assert not club.posts()
    await club.wait(hours=24.2)
    assert days_posted(club) == ["Tuesday", "Wednesday"]
    assert club.last_post.notification is None and club.last_post.pictures
    await post_daily(club)
    await club.wait(hours=24)
    assert len(club.posts()) == 2


async def test_it_names_those_who_shared_yesterdays_here_and_pings_none(club):
    ann, quiet, guest = await share(club, "Ann"), club.friend("Quiet"), club.friend("Guest")
    await solve(quiet)
    elsewhere, channel = await other_server(club, guest)
    await solve(elsewhere, channel=channel)
    await elsewhere.press("Share")
    await post_daily(club, club.channel)
    await club.wait(hours=28)
    assert f"solved by <@{ann.id}>." in club.last_post.text and not club.last_post.mentioned


async def test_missed_days_are_not_made_up(club):
    await post_daily(club, club.channel)
    await club.restart(down_for=76 * 3600)
    await club.restart()
    assert days_posted(club) == ["Thursday"]


@pytest.mark.parametrize("arrives", [True, False])
async def test_it_posts_once_when_the_bot_dies_while_sending(club, monkeypatch, arrives):
    send = Channel.send

    async def cut_off(*args):
        if arrives:
            await send(*args)
        raise OSError

    await post_daily(club, club.channel)
    with monkeypatch.context() as patch:
        patch.setattr(Channel, "send", cut_off)
        await club.wait(hours=3.01)
    await club.restart(down_for=3600)
    await club.wait(hours=2)
    assert days_posted(club) == ["Monday"]


async def test_set_up_says_what_keeps_the_post_out_and_it_follows_once_that_is_mended(club):
    await deny(club, club.channel, "send_messages")
    assert (await post_daily(club, club.channel)).text.count("I need Send Messages") == 2
    await club.wait(hours=4)
    assert not club.posts()
    await deny(club, club.channel)
    await club.wait(hours=1)
    assert days_posted(club) == ["Monday"]


async def test_forget_me_takes_the_streak_and_every_post_that_names_me(club):
    ann, bob = await share(club, "Ann"), await share(club, "Bob")
    await post_daily(club, club.channel)
    await club.wait(hours=28)
    await forget(ann)
    assert not any(f"<@{ann.id}>" in post.text for post in club.posts())
    assert not await traces(club, ann)
    assert "None solved" in (await ann.slash("stats")).text
    assert "Solved: **1**" in (await bob.slash("stats")).text


async def test_a_restore_keeps_streaks_repeats_no_post_and_forgets_again(admin, club, monkeypatch):
    ann, bob = await share(club, "Ann"), await share(club, "Bob")
    await post_daily(club, club.channel)
    await back_up(admin)
    await club.wait(hours=4)
    await forget(ann)
    await restore(admin, club, monkeypatch)
    assert days_posted(club) == ["Monday"]
    assert "None solved" in (await ann.slash("stats")).text
    assert "Solved: **1**" in (await bob.slash("stats")).text
