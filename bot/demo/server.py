"""The demo's simulated server: a few channels, roles and users, and the real bot."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

import discord
import simcord

from bot.client import create_bot
from bot.demo.clock import Clock
from bot.demo.preview import LivePreview
from bot.demo.simcord_patches import QuickEnv
from bot.demo.toolbar import Toolbar
from bot.settings import Settings
from engine.errors import Refused
from engine.language import ENGLISH

BOT_NAME = "Monstertable"
USERS = ("Red", "Blue", "Green", "Yellow")
TIMEOUT = 60
TICK = 0.25
PANELS_KEPT = 6


@asynccontextmanager
async def demo(folder: Path, port: int | None) -> AsyncIterator[str]:
    """Serves until the block ends, and yields the address. `folder` is its only storage."""
    # Built without reading the environment, so that no real setting can reach the demo.
    bot = create_bot(Settings.model_construct(data_dir=folder))
    env = QuickEnv(bot, settle_timeout=TIMEOUT)
    env.backend.advance_clock(max(0, (datetime.now(UTC) - env.now()).total_seconds()))
    env.backend.bot_user.name = BOT_NAME
    env.understand_typed_mentions()
    await env.start()
    try:
        people = [env.create_user(name) for name in USERS]
        guild = env.create_guild("Monstertable demo", owner=people[0])
        home, second = map(guild.create_text_channel, ("games", "under-way"))
        users = _add_members(guild, people)
        red, blue, *_ = users
        # A game with deadlines, so that skipping ahead has something to show at once.
        await red.slash(second, "new", game="men", computers=1)
        await blue.slash(second, "join")
        await red.slash(second, "start")
        _dismiss_old_panels(env, keep=0)
        clock = Clock(env, bot)
        toolbar = Toolbar(env, bot, clock, users)
        await toolbar.welcome(ENGLISH, home.id)
        preview = LivePreview(home, users, port=port, toolbar=toolbar.answer)
        async with preview, asyncio.TaskGroup() as tasks:
            running = tasks.create_task(_keep_running(env, clock, preview))
            yield preview.url
            running.cancel()
    except simcord.SetupError as error:
        raise Refused(f"The demo could not start: {error}") from None
    finally:
        await env.shutdown()


def _add_members(
    guild: simcord.GuildHandle, people: list[simcord.UserHandle]
) -> list[simcord.MemberActor]:
    """Adds the users, with roles and a private channel to set up. The first runs the server."""
    powers = discord.Permissions(manage_guild=True, manage_messages=True)
    moderators = guild.create_role("Moderators", permissions=powers, mentionable=True)
    players = guild.create_role("Players", mentionable=True)
    shown, hidden = (discord.PermissionOverwrite(view_channel=may) for may in (True, False))
    bots_role = guild.roles[BOT_NAME]
    guild.create_text_channel(
        "mods", overwrites={guild.default_role: hidden, moderators: shown, bots_role: shown}
    )
    first, *others = people
    moderator = guild.add_member(first, roles=[players, moderators])
    return [moderator, *(guild.add_member(user, roles=[players]) for user in others)]


async def _keep_running(env: QuickEnv, clock: Clock, preview: LivePreview) -> None:
    """Moves time on between clicks, and shows every tab what has happened."""
    while True:
        await asyncio.sleep(TICK)
        async with preview.turn:
            with suppress(TimeoutError):  # The bot is still at work, and the next tick goes on.
                await clock.keep_up()
            _dismiss_old_panels(env, keep=PANELS_KEPT)
            preview.catch_up()


def _dismiss_old_panels(env: QuickEnv, keep: int) -> None:
    """Drops old private answers, as Discord does on a reload. Many would slow the page."""
    for messages in env.backend.messages.values():
        panels = [message.id for message in messages.values() if message.is_ephemeral]
        for old in panels[::-1][keep:]:
            del messages[old]
