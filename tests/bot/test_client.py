import pytest
from discord import app_commands

from bot.client import Monstertable, create_bot
from bot.demo.simcord_patches import QuickEnv
from tests.support.admin import admin_fixture  # noqa: F401


@pytest.fixture
def syncs(monkeypatch):
    """The number of commands in each sync from now on."""
    counts, sync = [], app_commands.CommandTree.sync

    async def counted(tree):
        counts.append(len(sent := await sync(tree)))
        return sent

    monkeypatch.setattr(app_commands.CommandTree, "sync", counted)
    return counts


async def test_with_no_settings_at_all_it_runs_offline_and_asks_for_no_privilege(admin, caplog):
    env = QuickEnv(bot := create_bot())
    await env.start()
    commands = {command.name for command in await bot.tree.fetch_commands()}
    await env.shutdown()
    assert {"new", "play", "help"} <= commands and admin.database.exists()
    assert not (bot.intents.message_content or bot.intents.members or bot.intents.presences)
    assert "voice" not in caplog.text


async def test_a_restart_sends_no_commands(club, syncs):
    await club.restart()
    assert not syncs


async def test_a_changed_command_is_sent_once(club, syncs, monkeypatch):
    load = Monstertable.load_extension

    async def load_a_new_version(bot, name):
        await load(bot, name)
        bot.tree.get_command("help").description = "Reworded"

    monkeypatch.setattr(Monstertable, "load_extension", load_a_new_version)
    await club.restart()
    await club.restart()
    assert syncs == [len(club.bot.tree.get_commands())]


async def test_commands_that_another_version_replaced_are_put_back(club):
    ours = club.bot.tree.get_command("help").description
    club.bot.tree.get_command("help").description = "From another version"
    await club.bot.tree.sync()
    await club.restart()
    theirs = {command.name: command for command in await club.bot.tree.fetch_commands()}
    assert theirs["help"].description == ours
