"""Taking erased pictures out of the posts that showed them."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import discord
from discord import ui

from bot.gateway import channels
from bot.gateway.channels import NETWORK_FAULTS
from bot.gateway.markup import length
from bot.gateway.ping_message import MOST_CHARACTERS
from bot.store import forgetting
from bot.store.pictures import StoredPicture

if TYPE_CHECKING:
    from bot.client import Monstertable

log = logging.getLogger(__name__)

LANDING_TIMEOUT = 60
TAKEN_DOWN = "-# A picture was taken down."


class Outcome(NamedTuple):
    """How many posts lost their pictures, and how many could not be reached."""

    cleared: int
    unreached: int


async def take_down(bot: Monstertable, picture: StoredPicture, guild: int | None) -> Outcome:
    """Erases a picture and its copies in one server, or with `None` in all, and clears posts."""
    return await clear_posts(bot, await forgetting.erase_picture(bot.database, picture, guild))


async def clear_posts(bot: Monstertable, table_ids: Sequence[int]) -> Outcome:
    """Edits erased pictures out of posts. One that cannot be reached waits for the next call."""
    for table_id in table_ids:
        # A post that was drawn just before the picture was erased has yet to be listed.
        await bot.outbox.landed(table_id, LANDING_TIMEOUT)
        await forgetting.drop_erased_pictures(bot.database, table_id)
    await bot.database.empty_log()
    cleared = unreached = 0
    for table_id in table_ids:
        posts = await forgetting.posts_to_clear(bot.database, table_id)
        done = await _clear_all(bot, table_id, posts)
        cleared, unreached = cleared + done, unreached + len(posts) - done
    return Outcome(cleared, unreached)


async def _clear_all(bot: Monstertable, table_id: int, posts: list[tuple[int, int, int]]) -> int:
    done = 0
    for guild, channel, message in posts:
        post = bot.get_partial_messageable(channel, guild_id=guild).get_partial_message(message)
        try:
            await _clear(bot, post)
        except discord.NotFound:
            pass
        except NETWORK_FAULTS as error:
            log.warning("game %d: a picture could not be taken down: %s", table_id, error)
            if isinstance(error, discord.Forbidden) or channels.block_reason(error):
                break  # So would the rest be, and Discord bans those whom it often refuses.
            continue
        await forgetting.note_cleared(bot.database, table_id, message)
        done += 1
    return done


async def _clear(bot: Monstertable, post: discord.PartialMessage) -> None:
    try:
        await _edit_or_delete(post)
    except discord.HTTPException as error:
        if error.code != channels.ARCHIVED_THREAD:
            raise
        await bot.http.edit_channel(post.channel.id, archived=False)
        await _edit_or_delete(post)


async def _edit_or_delete(post: discord.PartialMessage) -> None:
    try:
        message = await post.fetch()
        nobody = discord.AllowedMentions.none()
        if message.content and message.attachments:
            content = f"{message.content}\n{TAKEN_DOWN}"
            fitting = content if length(content) <= MOST_CHARACTERS else message.content
            await post.edit(content=fitting, attachments=[], allowed_mentions=nobody)
        elif view := _without_pictures(message):
            await post.edit(view=view, attachments=[], allowed_mentions=nobody)
    except discord.HTTPException as error:
        if error.status == 404 or error.status >= 500 or error.code == channels.ARCHIVED_THREAD:
            raise
        await post.delete()


def _without_pictures(message: discord.Message) -> ui.LayoutView | None:
    """`None` if it has none. A player's picture is painted into ours, so they all go."""
    view = ui.LayoutView.from_message(message, timeout=None)
    view.stop()
    galleries = [item for item in view.walk_children() if isinstance(item, ui.MediaGallery)]
    for gallery in galleries:
        if isinstance(container := gallery.parent, ui.Container):
            container.remove_item(gallery)
            if gallery is galleries[-1]:
                container.add_item(ui.TextDisplay(TAKEN_DOWN))
    return view if galleries and isinstance(view, ui.LayoutView) else None
