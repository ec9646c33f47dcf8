"""Typed mentions, uploads and take-downs, which reach Discord by routes of their own."""

import math

import pytest

from bot.posting.posts import TAKEN_DOWN
from testkit.loopback.server import until
from testkit.schema import parts
from tests.support.junk import sketch


async def public_move(game):
    user, _ = await game.due()
    return user, next(m for m in await game.moves(user) if not m.startswith(("stop", "magic")))


@pytest.mark.parametrize("denied", [(), ("add_reactions",)])
async def test_a_mention_that_is_delivered_twice_plays_once(discord, start, faults, denied):
    game = await start()
    discord.deny(game.channel, *denied)
    (user, move), before = await public_move(game), len(game.channel.posts)
    said = discord.say(user, game.channel, move, times=2)
    game.confirmed[user.id].append(move)
    await until(lambda: game.channel.posts[before:])
    await game.play_on()

    assert discord.reactions == ([] if denied else [(said, "✅")])
    assert faults(game) == set()


async def test_a_mistyped_mention_gets_a_reply_that_pings_nobody(discord, start):
    game = await start()
    (user, _), before = await game.due(), len(game.channel.posts)
    discord.say(user, game.channel, "grow walia @everyone")
    (reply,) = await until(lambda: game.channel.posts[before:])

    assert "Wallia" in reply.text
    assert (reply.labels, reply.pinged) == (["Play"], set())


async def post_a_drawing(discord, channel, host):
    dice = {"size": 4, "eat": 1, "move": 1, "grab": 2}
    discord.slash(host, channel, "monster", sketch=sketch(), name="Nib", **dice)
    (card,) = await until(lambda: [post for post in channel.posts if post.files], 60)
    return card


async def take_it_down(discord, channel, host):
    panel = await discord.slash(host, channel, "table remove-picture").answer()
    menu = next(part for part in parts(panel.components) if "options" in part)
    await discord.press(host, panel, menu["custom_id"], menu["options"][0]["value"]).answer()
    discord.press(host, panel, panel.control("Take it down"))
    await until(lambda: "The picture is deleted" in panel.text, 60)


async def test_an_upload_is_posted_and_can_be_taken_down_after_a_restart(discord, bot):
    channel, host = discord.add_channel(discord.add_guild()), discord.add_user("host")
    await discord.slash(host, channel, "new", game="party").answer()
    card = await post_a_drawing(discord, channel, host)
    await bot.stop()
    await bot.start()

    await take_it_down(discord, channel, host)

    assert not card.files
    assert "Nib" in card.text
    assert TAKEN_DOWN in card.text


@pytest.mark.parametrize("trouble", [None, "no history", "no edit"])
async def test_a_take_down_reaches_a_post_whose_arrival_a_kill_hid(discord, bot, trouble):
    channel, host = discord.add_channel(discord.add_guild()), discord.add_user("host")
    await discord.slash(host, channel, "new", game="party").answer()
    await until(lambda: channel.posts)
    discord.fail("POST", "/channels/*/messages", stored=True, drop=True)
    outage = discord.fail("GET", "/channels/*/messages", 400, times=math.inf)
    card = await post_a_drawing(discord, channel, host)
    drawing = dict(card.files)
    await bot.kill_and_start()
    await take_it_down(discord, channel, host)
    await bot.stop()

    outage.mend()
    if trouble == "no history":
        discord.deny(channel, "read_message_history")
    elif trouble == "no edit":
        edit = discord.fail("PATCH", f"/channels/*/messages/{card.id}", 400)
    await bot.start()
    if trouble == "no edit":
        await until(lambda: edit.hits, 60)
        await bot.stop()
        await bot.start()

    await until(lambda: card.files != drawing, 60)
    assert sum("Nib" in post.text and bool(post.files) for post in channel.posts) <= 1
