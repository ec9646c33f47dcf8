"""Typed mentions, uploads and take-downs, which reach Discord by routes of their own."""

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


async def test_an_upload_is_posted_and_can_be_taken_down_after_a_kill(discord, bot):
    channel, host = discord.add_channel(discord.add_guild()), discord.add_user("host")
    await discord.slash(host, channel, "new", game="party").answer()
    dice = {"size": 4, "eat": 1, "move": 1, "grab": 2}
    await discord.slash(host, channel, "monster", sketch=sketch(), name="Nib", **dice).answer()
    (card,) = await until(lambda: [post for post in channel.posts if post.files])
    await bot.kill_and_start()

    panel = await discord.slash(host, channel, "table remove-picture").answer()
    menu = next(part for part in parts(panel.components) if "options" in part)
    await discord.press(host, panel, menu["custom_id"], menu["options"][0]["value"]).answer()
    discord.press(host, panel, panel.control("Take it down"))
    await until(lambda: "The picture is deleted" in panel.text)

    assert not card.files
    assert "Nib" in card.text
    assert TAKEN_DOWN in card.text
