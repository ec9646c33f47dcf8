"""Amendments that make simcord's preview fit for playing a whole game."""

import asyncio
import re
from typing import Any

import simcord
from simcord.backend.models import Message
from simcord.preview import Preview

GLANCE = 0.5
PANELS_KEPT, POSTS_KEPT = 6, 30
PICTURE_MEMORY = 2**30
"""The preview keeps each map as a large PNG, and its own limit is less than a page of them."""


async def keep_fresh(env: simcord.Env, preview: Preview) -> None:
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


def understand_mentions(env: simcord.Env) -> None:
    """The page has no picker for mentions, so a typed @Monstertable is made into one."""
    create, me = env.backend.create_message, env.backend.bot_user

    def with_mention(channel: int, author: int, content: str | None = "", **rest: Any) -> Message:
        typed = content and re.sub(f"(?i)^@{me.name}", f"<@{me.id}>", content)
        return create(channel, author, typed, **rest)

    vars(env.backend)["create_message"] = with_mention


def follow_new_messages(preview: Preview) -> None:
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


def make_room_for_pictures(preview: Preview) -> None:
    vars(preview)["_MAX_MEDIA_BYTES"] = PICTURE_MEMORY
