"""Discord fails, limits, stalls and drops connections."""

import asyncio
import sqlite3
import sys
from contextlib import closing

import pytest

from bot.posting.members import LONGEST_WAIT
from testkit.loopback.faults import REQUESTS_A_SECOND
from testkit.loopback.server import until


@pytest.mark.parametrize("status", [429, 500, 502, 503])
async def test_a_post_that_meets_an_error_arrives_once(discord, start, faults, status):
    game = await start()
    fault = discord.fail("POST", game.messages, status)
    post = await game.play_on()

    assert post.arrived_at > fault.hits[0] + 0.2, "it waited before trying again"
    assert post.files
    assert faults(game) == set()


@pytest.mark.parametrize(
    ("how", "nonce_seconds", "denied"),
    [
        pytest.param({"status": 502}, 120, (), id="discord.py retries"),
        pytest.param({"drop": True}, 0, (), id="the nonce has expired"),
        pytest.param({"drop": True}, 120, ("read_message_history",), id="history is hidden"),
        pytest.param({"drop": True}, 0, ("read_message_history",), id="both"),
    ],
)
async def test_a_post_whose_reply_is_lost_does_not_repeat(
    discord, start, faults, how, nonce_seconds, denied
):
    game = await start()
    discord.nonce_seconds = nonce_seconds
    discord.deny(game.channel, *denied)
    fault = discord.fail("POST", game.messages, stored=True, **how)
    await game.play_on()
    await game.play_on()

    assert fault.hits
    assert faults(game) == set()


async def test_a_click_made_while_the_gateway_is_down_counts_once_it_resumes(
    discord, start, faults
):
    game = await start()
    user, move = await game.due()
    discord.gateway.drop()
    game.note_answers(user, await game.press(user, move).answer())

    assert (discord.gateway.logins, discord.gateway.resumes) == (1, 1)
    assert game.confirmed[user.id]
    await game.play_on()
    assert faults(game) == set()


async def test_a_compressed_gateway_is_read_from_the_start_of_each_connection(discord, start):
    game = await start()
    if not discord.gateway.compressed_frames and sys.version_info >= (3, 14):
        pytest.skip("discord.py asks for zstd here, and the loopback has only zlib")
    before = discord.gateway.compressed_frames
    discord.gateway.drop()
    await game.play_on()

    assert discord.gateway.resumes == 1
    assert discord.gateway.compressed_frames > before > 0


async def test_play_goes_on_after_a_session_that_cannot_be_resumed(discord, start, faults):
    game = await start()
    discord.gateway.drop(resumable=False)
    await game.play_on()

    assert discord.gateway.logins == 2
    assert faults(game) == set()


async def test_a_channel_that_never_replies_holds_up_no_other(discord, start):
    slow, other = await asyncio.gather(start(), start())
    before, fault = len(slow.channel.posts), discord.fail("POST", slow.messages, delay=600)
    await slow.take_turn()
    await until(lambda: fault.hits)

    assert await other.play_on()
    await slow.take_turn()
    assert len(slow.channel.posts) == before, "its own moves count, while its post waits"


async def test_a_flood_of_posts_stays_under_the_rate_limit(discord, bot):
    guild, count = discord.add_guild(), REQUESTS_A_SECOND + 10
    channels = [discord.add_channel(guild) for _ in range(count)]
    # Held back by a kill, so that they are all due at the same instant.
    held = discord.fail("POST", "/channels/*/messages", 503, delay=600, times=count)
    for channel in channels:
        await discord.slash(discord.add_user("host"), channel, "new", game="men").answer()
    await until(lambda: len(held.hits) == count)
    held.mend()
    await bot.kill_and_start()
    await until(lambda: all(channel.posts for channel in channels))

    assert discord.statuses[429] == 0


async def test_two_clicks_at_once_play_one_move(start, faults):
    game = await start()
    user, move = await game.due()
    clicks = [game.press(user, move) for _ in range(2)]
    panels = [await click.answer() for click in clicks]
    game.note_answers(user, *panels)

    assert sorted(panel.text[0] for panel in panels) == ["⚠", "✅"]
    assert any("already played" in panel.text for panel in panels)
    await game.play_on()
    assert faults(game) == set()


async def test_giving_up_on_a_request_during_a_global_limit_hangs_no_other(discord, bot, start):
    game = await start()
    user = game.users[0]
    with closing(sqlite3.connect(bot.settings.database)) as database, database:
        guild = game.channel.guild.id
        database.execute("INSERT INTO ladder_members VALUES (?, ?, 'Ann')", (guild, user.id))
        rating = "INSERT INTO ratings VALUES (?, ?, 'men', 1, 1, 30, 8, ?)"
        database.execute(rating, (user.id, guild, game.table))
    fault = discord.fail("GET", "/guilds/*/members/*", 429, global_wait=LONGEST_WAIT + 0.3)

    assert "The ladder" in (await discord.slash(user, game.channel, "ladder").answer()).text
    assert fault.hits
    assert await game.play_on()
