"""The demo's simulated server: one channel, a few users, and the real bot."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any
from unittest.mock import patch

import discord
import simcord
from simcord.backend.models import Message
from simcord.preview import Preview

from bot.client import create_bot
from bot.settings import Settings
from engine.errors import Refused

USERS = ("Red", "Blue", "Green", "Yellow")
PATIENCE = 30
GLANCE = 0.5
PANELS_KEPT, POSTS_KEPT = 6, 30
PICTURE_MEMORY = 2**30
"""The preview keeps each map as a large PNG, and its own limit is less than a page of them."""


class BriskEnv(simcord.Env):
    """simcord, made to answer as soon as the bot is idle. This is why its version is pinned."""

    async def start(self) -> None:
        # It would sit out any timer that rings within its time limit.
        self._impatience = patch("simcord.env._callback_is_parked", _rings_later)
        self._impatience.start()
        await super().start()

    async def shutdown(self) -> None:
        await super().shutdown()
        self._impatience.stop()

    async def _settle_internal(self, **options: Any) -> None:
        await super()._settle_internal(**{**options, "idle": 0.001})  # Rather than 50 ms.


def _rings_later(state: Any, timer: Any, deadline: float) -> bool:
    slack = 0 if state.advancing else GLANCE
    return timer.when is not None and bool(timer.when > state.virtual_time + slack)


@asynccontextmanager
async def demo(folder: Path, port: int | None) -> AsyncIterator[str]:
    """Serves until the block ends, and yields the address. `folder` is its only storage."""
    # Built without reading the environment, so that no real setting can reach the demo.
    bot = create_bot(Settings.model_construct(data_dir=folder))
    env = BriskEnv(bot, settle_timeout=PATIENCE)
    env.backend.advance_clock(max(0, (datetime.now(UTC) - env.now()).total_seconds()))
    env.backend.bot_user.name = "Monstertable"
    _understand_mentions(env)
    await env.start()
    try:
        guild = env.create_guild("Monstertable demo")
        # The preview shows a single channel, so no game may move to a thread.
        no_threads = discord.PermissionOverwrite(create_public_threads=False)
        channel = guild.create_text_channel("games", overwrites={guild.default_role: no_threads})
        users = [guild.add_member(env.create_user(name)) for name in USERS]
        await bot.get_partial_messageable(channel.id).send(view=bot.composer.welcome().view())
        page = env.preview(channel, viewers=users, layout="channel", port=port)
        _follow_new_messages(page)
        async with page as preview:
            vars(preview)["_MAX_MEDIA_BYTES"] = PICTURE_MEMORY
            watching = asyncio.create_task(_keep_fresh(env, preview))
            try:
                yield preview.url
            finally:
                watching.cancel()
    except simcord.SetupError as error:
        raise Refused(f"The demo could not start: {error}") from None
    finally:
        await env.shutdown()


async def _keep_fresh(env: simcord.Env, preview: Preview) -> None:
    """A page redraws after its own user's action, but not after a timer's or another tab's.

    Redrawing refuses any click that is on its way, so a page that is up to date is left alone.
    """
    requests, revisions = 0, dict[str, int]()
    while True:
        await asyncio.sleep(GLANCE)
        if preview._active_action is not None or env._advancing:
            continue
        _thin_out(env.backend.messages[preview.channel.id])
        for page in list(preview._pages.values()):
            if len(env.http_requests) > requests and revisions.get(page.id) == page.revision:
                preview._publish(page, reason="refresh")
        requests = len(env.http_requests)
        revisions = {page.id: page.revision for page in preview._pages.values()}


def _thin_out(messages: dict[int, Message]) -> None:
    """Many panels slow the page, and past 50 messages it no longer scrolls to the newest."""
    panels = [message.id for message in messages.values() if message.is_ephemeral]
    posts = [message.id for message in messages.values() if not message.is_ephemeral]
    for old in (*panels[:-PANELS_KEPT], *posts[:-POSTS_KEPT]):
        del messages[old]


def _understand_mentions(env: simcord.Env) -> None:
    """The page has no picker for mentions, so a typed @Monstertable is made into one."""
    create, me = env.backend.create_message, env.backend.bot_user

    def with_mention(channel: int, author: int, content: str | None = "", **rest: Any) -> Message:
        typed = content and re.sub(f"(?i)^@{me.name}", f"<@{me.id}>", content)
        return create(channel, author, typed, **rest)

    vars(env.backend)["create_message"] = with_mention


def _follow_new_messages(preview: Preview) -> None:
    """The page scrolls on only from its very end, so a new panel could open out of sight."""
    serve = preview._server._static
    choice = "state.scrollIntent = snapshot.targetId &&"
    following = choice.replace("=", '= hasNewTail ? { policy: "bottom" } :')

    async def amended(request: Any) -> Any:
        response = await serve(request)
        if request.path.endswith("/timeline.js"):
            response.text = response.text.replace(choice, following)
        return response

    vars(preview._server)["_static"] = amended
