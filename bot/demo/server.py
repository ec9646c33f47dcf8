"""The demo's simulated server: one channel, a few users, and the real bot."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path

import discord
import simcord

from bot.client import create_bot
from bot.demo import simcord_patches as page
from bot.demo.simcord_patches import QuickEnv
from bot.settings import Settings
from engine.errors import Refused

USERS = ("Red", "Blue", "Green", "Yellow")
TIMEOUT = 30


@asynccontextmanager
async def demo(folder: Path, port: int | None) -> AsyncIterator[str]:
    """Serves until the block ends, and yields the address. `folder` is its only storage."""
    # Built without reading the environment, so that no real setting can reach the demo.
    bot = create_bot(Settings.model_construct(data_dir=folder))
    env = QuickEnv(bot, settle_timeout=TIMEOUT)
    env.backend.advance_clock(max(0, (datetime.now(UTC) - env.now()).total_seconds()))
    env.backend.bot_user.name = "Monstertable"
    env.understand_typed_mentions()
    await env.start()
    try:
        guild = env.create_guild("Monstertable demo")
        # The preview shows a single channel, so no game may move to a thread.
        no_threads = discord.PermissionOverwrite(create_public_threads=False)
        channel = guild.create_text_channel("games", overwrites={guild.default_role: no_threads})
        users = [guild.add_member(env.create_user(name)) for name in USERS]
        await bot.get_partial_messageable(channel.id).send(view=bot.composer.welcome().view())
        unopened = env.preview(channel, viewers=users, layout="channel", port=port)
        page.follow_new_messages(unopened)
        async with unopened as preview:
            page.make_room_for_pictures(preview)
            watching = asyncio.create_task(page.keep_fresh(env, preview))
            try:
                yield preview.url
            finally:
                watching.cancel()
    except simcord.SetupError as error:
        raise Refused(f"The demo could not start: {error}") from None
    finally:
        await env.shutdown()
