"""The process is killed, stopped, doubled, and left without room on its disk."""

import resource
import signal
import sqlite3
from contextlib import closing

import pytest

from testkit.loopback.launcher import point_at
from testkit.loopback.process import BotProcess
from testkit.loopback.server import until

needs_prlimit = pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")


async def test_sigterm_lets_a_post_in_flight_land_and_ends_cleanly(discord, bot, start, faults):
    game = await start()
    slow = discord.fail("POST", game.messages, delay=1)
    await game.take_turn()
    await until(lambda: slow.hits)

    assert await bot.stop(signal.SIGTERM) == 0
    assert bot.log.rstrip().endswith("stopped")
    assert faults(game) == set()
    with closing(sqlite3.connect(bot.settings.database)) as database:
        assert database.execute("SELECT is_sending FROM tables").fetchall() == [(0,)]


async def test_a_second_process_on_the_same_data_refuses_to_start(discord, bot, start):
    game = await start()
    second = BotProcess(discord, bot.folder, forked=True)
    second.spawn()

    assert await second.ended() == 1
    assert "already running" in second.log.splitlines()[-1]
    assert discord.gateway.logins == 1
    assert await game.play_on()


def limit_files(bot, size):
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


@needs_prlimit
async def test_a_full_disk_refuses_the_move_and_play_goes_on_once_there_is_room(bot, start, faults):
    game = await start()
    user, move = await game.due()
    limit_files(bot, 0)
    assert "couldn't save that, so nothing has changed" in (await game.make_move(user, move)).text

    limit_files(bot, resource.RLIM_INFINITY)
    await game.play_on()
    await bot.kill_and_start()
    await game.play_on()
    assert faults(game) == set()


@needs_prlimit
async def test_a_post_that_a_full_disk_cannot_record_is_not_sent_again(discord, bot, start, faults):
    game = await start()
    discord.nonce_seconds = 0
    discord.deny(game.channel, "read_message_history")
    before, slow = len(game.channel.posts), discord.fail("POST", game.messages, delay=1)
    following = await game.take_turn()
    await until(lambda: slow.hits)
    limit_files(bot, 0)
    await game.pings(following, before)
    await game.make_move(*await game.due())

    limit_files(bot, resource.RLIM_INFINITY)
    await game.play_on()
    assert faults(game) == set()


@pytest.mark.parametrize("address", ["", "8080", "http://127.0.0.1", "http://127.0.0.1:80@name"])
def test_the_launcher_takes_nothing_but_a_loopback_address(address):
    with pytest.raises(SystemExit, match="loopback"):
        point_at(address)


async def test_the_launcher_runs_the_bot_from_cold_as_an_admin_would(discord, tmp_path):
    async with BotProcess(discord, tmp_path) as bot:
        channel = discord.add_channel(discord.add_guild())
        assert (await discord.slash(discord.add_user("Ada"), channel, "help").answer()).text
        assert await bot.stop(signal.SIGINT) == 0
