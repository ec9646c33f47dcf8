"""Private and sleeping threads, outages, and installs without the bot itself."""

import pytest

from testkit.loopback.server import until
from testkit.schema import parts


async def open_lobby(discord, channel):
    return await discord.slash(discord.add_user("Ann"), channel, "new", game="men").answer()


def private_thread(discord, *denied):
    guild = discord.add_guild()
    parent = discord.add_channel(guild)
    return discord.add_channel(guild, parent, private=True, has_bot=False, denied=set(denied))


async def test_the_bot_joins_a_private_thread_if_it_may(discord, bot):
    thread = private_thread(discord)
    await open_lobby(discord, thread)
    await until(lambda: thread.posts)
    assert thread.has_bot


async def test_a_private_thread_gets_its_lobby_once_the_bot_is_added(discord, bot):
    thread = private_thread(discord, "manage_threads")
    assert "add me by mentioning me" in (await open_lobby(discord, thread)).text
    await until(lambda: discord.statuses[403] >= 2)
    discord.add_bot_to(thread)
    (lobby,) = await until(lambda: thread.posts)
    assert "Join" in lobby.labels


async def test_commands_without_the_bot_get_the_invite_link(discord, bot):
    guild = discord.add_guild()
    channel = discord.add_channel(guild)
    await until(lambda: "ready as" in bot.log)
    discord.remove_bot(guild)
    answer = await open_lobby(discord, channel)
    (link,) = [part["url"] for part in parts(answer.components) if "url" in part]
    assert "scope=bot" in link
    assert "my commands but not me" in answer.text


@pytest.mark.parametrize("in_outage", [False, True])
async def test_an_unconfirmed_404_does_not_end_a_game(discord, bot, start, faults, in_outage):
    game = await start()
    before, guild = len(game.channel.posts), game.channel.guild
    await until(lambda: "ready as" in bot.log)
    if in_outage:
        discord.set_available(guild, False)
        discord.fail("GET", f"/channels/{game.channel.id}", 404, code=10003)
    fault = discord.fail("POST", game.messages, 404, code=10003)
    following = await game.take_turn()
    await until(lambda: fault.hits)
    assert await game.pings(following, before)
    assert not faults(game)


async def test_a_pause_in_a_thread_says_how_to_wake_it_and_that_works(discord, start):
    game = await start(in_thread=True)
    host = game.users[0]
    await discord.slash(host, game.channel, "table pause").answer()
    await until(lambda: "Any message here wakes it" in game.channel.posts[-1].text)
    discord.set_thread(game.channel, archived=True)
    discord.set_thread(game.channel, archived=False)  # As any message does.
    await discord.slash(host, game.channel, "table resume").answer()
    assert await game.play_on()


@pytest.mark.parametrize("stored", [True, False])
async def test_the_answer_arrives_though_the_acknowledgement_is_lost(discord, start, stored):
    game = await start()
    fault = discord.fail("POST", "/interactions/*/callback", drop=True, stored=stored)
    answer = await discord.slash(game.users[0], game.channel, "games").answer()
    assert fault.hits
    assert "Your tables" in answer.text


async def test_the_entry_point_of_an_activity_outlives_a_sync(discord, bot):
    await bot.stop()
    launch = {"name": "launch", "type": 4, "handler": 2}
    discord.commands = [launch | {"id": "1", "application_id": "2", "description": "Go"}]
    await bot.start()

    by_name = {command["name"]: command for command in discord.commands}
    assert "new" in by_name and launch.items() <= by_name["launch"].items()
