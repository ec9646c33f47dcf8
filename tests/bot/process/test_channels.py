"""Moderators delete things, take permissions away and lock threads."""

import signal
import sqlite3
from contextlib import closing

import pytest

from testkit.loopback.server import until


def stored(bot, game, field):
    with closing(sqlite3.connect(bot.settings.database)) as database:
        sql = "SELECT json_extract(doc, ?) FROM tables WHERE id = ?"
        return database.execute(sql, (f"$.{field}", game.table)).fetchone()[0]


async def test_play_goes_on_after_the_newest_post_is_deleted(discord, start):
    game = await start()
    discord.delete_post(game.channel.posts[-1])

    assert "Play" in (await game.play_on()).labels
    await until(lambda: discord.statuses[404])
    assert await game.play_on()


@pytest.mark.parametrize("what", ["channel", "server"])
async def test_a_deletion_while_the_bot_is_down_ends_its_tries(discord, bot, start, what):
    game, other = await start(), await start()
    fault = discord.fail("POST", game.messages, 503, delay=600)
    await game.take_turn()
    await until(lambda: fault.hits)
    await bot.stop(signal.SIGKILL)
    if what == "channel":
        discord.delete_channel(game.channel)
    else:
        discord.delete_guild(game.channel.guild)
    await bot.start()

    def is_over():
        return stored(bot, game, "post") is None and stored(bot, game, "status") == "finished"

    # A deleted server looks like one that removed the bot, and may be shelved before a retry.
    await until(lambda: is_over() or (what == "server" and stored(bot, game, "shelved_at")))
    with closing(sqlite3.connect(bot.settings.database)) as database:
        sql = "SELECT wake_at, is_sending FROM tables WHERE id = ?"
        assert database.execute(sql, (game.table,)).fetchone() == (None, 0)
    assert await other.play_on()


async def test_deleting_a_channel_ends_its_game(discord, bot, start):
    game = await start()
    discord.delete_channel(game.channel)

    await until(lambda: stored(bot, game, "status") == "finished")
    assert stored(bot, game, "post") is None


@pytest.mark.parametrize("permission", ["send_messages", "view_channel"])
async def test_a_withdrawn_permission_stops_the_clock_until_it_is_restored(
    discord, bot, start, faults, permission
):
    game = await start()
    before = len(game.channel.posts)
    discord.deny(game.channel, permission)
    following = await game.take_turn()
    await until(lambda: stored(bot, game, "stopped_at"))
    advice = (await game.slash(following, "board")).panel.text
    assert "I cannot post" in advice and permission.replace("_", " ").title() in advice
    assert "Attach Files" not in advice and "refused a picture" not in bot.log

    discord.deny(game.channel)
    await game.pings(following, before)
    await until(lambda: stored(bot, game, "stopped_at") is None)
    assert faults(game) == set()


async def test_a_lost_reply_is_still_found_after_the_channel_was_hidden(
    discord, bot, start, faults
):
    game = await start()
    discord.nonce_seconds = 0
    discord.fail("POST", game.messages, drop=True, stored=True)
    await game.play_on()
    since = stored(bot, game, "post.since")
    discord.deny(game.channel, "view_channel")
    await until(lambda: stored(bot, game, "trouble"))
    assert stored(bot, game, "post.since") < since + 1, "the search must still begin there"

    discord.deny(game.channel)
    await game.play_on()
    assert faults(game) == set()


async def test_a_picture_that_may_not_be_sent_leaves_the_text(discord, start, faults):
    game = await start()
    discord.deny(game.channel, "attach_files")
    await game.play_on()
    refusals, post = discord.statuses[403], await game.play_on()
    assert not post.files and "I need Attach Files" in post.text
    assert discord.statuses[403] == refusals

    discord.deny(game.channel)
    assert (await game.play_on()).files

    discord.file_limit, before = 10, len(game.channel.posts)
    following = await game.take_turn()
    assert not (await game.pings(following, before))[-1].files
    assert faults(game) == set()


async def test_the_next_post_reopens_an_archived_thread_after_a_restart(discord, bot, start):
    game = await start(in_thread=True)
    discord.set_thread(game.channel, archived=True)
    await bot.kill_and_start()

    assert await game.play_on()
    assert not game.channel.archived


async def test_a_locked_thread_stops_the_clock_and_says_why(discord, bot, start, faults):
    game = await start(in_thread=True)
    before = len(game.channel.posts)
    discord.set_thread(game.channel, archived=True, locked=True)
    following = await game.take_turn()
    await until(lambda: stored(bot, game, "post.failures"))
    assert stored(bot, game, "stopped_at")
    assert "thread is locked" in (await game.slash(game.users[0], "board")).panel.text

    discord.set_thread(game.channel, archived=False)
    await game.pings(following, before)
    assert faults(game) == set()


async def test_a_removal_while_the_gateway_is_cut_is_noticed_on_reconnecting(discord, bot, start):
    game, other = await start(), await start()
    await until(lambda: "ready as" in bot.log)
    discord.gateway.drop(resumable=False)
    discord.remove_bot(game.channel.guild)

    await until(lambda: stored(bot, game, "shelved_at"))
    assert await other.play_on() and not stored(bot, other, "shelved_at")
