"""Typed moves in the channel, where nothing can be answered in private."""

import pytest

from testkit.games.men import table_at


@pytest.fixture
async def me(club):
    me, _ = await table_at(club, dwarves="Wallia", elves="Thule", hand="move grow hide")
    return me


async def test_a_message_that_mentions_the_bot_is_a_move(club, me):
    await me.say("MOVE wal -> británnica")
    assert "**Dwarves** moved from Wallia to Britannica." in club.last_post.text


async def test_a_reply_or_a_passing_mention_is_only_chat(club, me):
    post = club.last_post
    await me.actor.send(club.channel, "move wallia britannica", reply_to=post.handle)
    await me.actor.send(club.channel, f"hey <@{club.bot.user.id}> move wallia britannica")
    assert club.last_post.stored is post.stored


async def test_refusals_that_depend_on_a_hand_all_look_alike(club, me):
    replies = set()
    for move in ("teleport wallia sicilia", "grow sicilia", "men baetica", "turn wallia"):
        await me.say(move)
        replies.add((club.last_post.text, *club.last_post.buttons))
    assert replies == {
        ("⚠️ That was not played. Press Play to see your choices in private.", "Play")
    }


async def test_a_near_miss_gets_a_suggestion_and_is_not_played(club, me):
    await me.say("move walia britannica")
    assert "Did you mean Wallia" in club.last_post.text
    assert await club.due() == [me]


async def test_a_secret_choice_is_not_taken_in_public(club, me):
    await me.say("stop discard hide")
    assert "secret" in club.last_post.text
    assert await club.due() == [me]


async def test_a_move_out_of_turn_or_from_an_onlooker_is_told_why(club, me):
    await club.everyone[1].say("stop")
    assert "not your turn" in club.last_post.text
    await club.friend("onlooker").say("stop")
    assert "no seat" in club.last_post.text
