"""Taking erased pictures and words out of the posts that showed them."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, TypeAlias
from weakref import WeakValueDictionary

import discord
from discord import ui

from bot.content import deleting, retelling
from bot.content.picture_storage import StoredPicture
from bot.errors import NoTable
from bot.posting import channels, posts
from bot.posting.channels import NETWORK_FAULTS
from bot.posting.markup import length
from bot.posting.ping_message import MOST_CHARACTERS

if TYPE_CHECKING:
    from bot.client import Monstertable

log = logging.getLogger(__name__)

LANDING_TIMEOUT = 60
TAKEN_DOWN = "-# A picture was taken down."

_Edit: TypeAlias = Callable[[discord.PartialMessage], Awaitable[None]]
_turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
"""By table: a slow redrawing must not bring back what a later take-down has removed."""


class Outcome(NamedTuple):
    """How many posts were changed, and how many could not be reached."""

    cleared: int
    unreached: int


async def take_down(bot: Monstertable, picture: StoredPicture, guild: int | None) -> Outcome:
    """Erases a drawing in one server, or with `None` in all, and clears posts."""
    return await clear_posts(bot, await deleting.erase_picture(bot.database, picture, guild))


async def finish(bot: Monstertable) -> None:
    """Goes on with the take-downs that a crash cut short, or that could not reach a post."""
    if unfinished := await deleting.tables_taking_down(bot.database):
        await clear_posts(bot, unfinished)


async def clear_posts(bot: Monstertable, table_ids: Sequence[int]) -> Outcome:
    """Edits what was erased out of posts. One that cannot be reached waits for the next call."""
    for table_id in table_ids:
        # A post that was drawn just before the erasure has yet to be listed.
        await bot.outbox.landed(table_id, LANDING_TIMEOUT)
        async with _turns.setdefault(table_id, asyncio.Lock()):
            await deleting.drop_erased_pictures(bot.database, table_id)
    await bot.database.empty_log()
    cleared = unreached = 0
    for table_id in table_ids:
        async with _turns.setdefault(table_id, asyncio.Lock()):
            outcome = await _clear_table(bot, table_id)
        cleared, unreached = cleared + outcome.cleared, unreached + outcome.unreached
    return Outcome(cleared, unreached)


async def _clear_table(bot: Monstertable, table_id: int) -> Outcome:
    """A post with erased words is made again. One with just an erased picture is stripped."""
    outdated = {post.message: post for post in await posts.outdated(bot.database, table_id)}
    messages = {*outdated, *await deleting.posts_to_clear(bot.database, table_id)}
    place = messages and await posts.place_of(bot.database, table_id)
    if not place:
        return Outcome(0, 0)
    channel, done = bot.get_partial_messageable(place[1], guild_id=place[0]), 0
    for message in sorted(messages, reverse=True):
        listed = outdated.get(message)
        edit = partial(_retell, bot, table_id, listed) if listed else _strip_pictures
        try:
            if listed and listed.kind == "thread":
                await retelling.rename_thread(bot, table_id)
            else:
                await _clear(bot, channel.get_partial_message(message), edit)
        except discord.NotFound:
            pass
        except NETWORK_FAULTS as error:
            log.warning("game %d: a post could not be cleared: %s", table_id, error)
            if isinstance(error, discord.Forbidden) or channels.block_reason(error):
                break  # So would the rest be, and Discord bans those whom it often refuses.
            continue
        except NoTable:
            break
        except Exception:
            log.exception("game %d: a post could not be made again", table_id)
            continue
        await deleting.note_cleared(bot.database, table_id, message)
        if listed:
            await posts.note_current(bot.database, table_id, listed)
        done += 1
    return Outcome(done, len(messages) - done)


async def _clear(bot: Monstertable, post: discord.PartialMessage, edit: _Edit) -> None:
    try:
        await _edit_or_delete(post, edit)
    except discord.HTTPException as error:
        if error.code != channels.ARCHIVED_THREAD:
            raise
        await bot.http.edit_channel(post.channel.id, archived=False)
        await _edit_or_delete(post, edit)


async def _edit_or_delete(post: discord.PartialMessage, edit: _Edit) -> None:
    try:
        await edit(post)
    except discord.HTTPException as error:
        if (
            error.status in (404, 429)
            or error.status >= 500
            or error.code == channels.ARCHIVED_THREAD
        ):
            raise
        await post.delete()


async def _retell(
    bot: Monstertable, table_id: int, listed: posts.ListedPost, post: discord.PartialMessage
) -> None:
    """A gallery's card is all one person's, so nothing of it is left to tell."""
    await (post.delete() if listed.kind == "card" else retelling.retell(bot, table_id, listed))


async def _strip_pictures(post: discord.PartialMessage) -> None:
    message = await post.fetch()
    nobody = discord.AllowedMentions.none()
    if message.content and message.attachments:
        content = f"{message.content}\n{TAKEN_DOWN}"
        fitting = content if length(content) <= MOST_CHARACTERS else message.content
        await post.edit(content=fitting, attachments=[], allowed_mentions=nobody)
    elif view := _without_pictures(message):
        await post.edit(view=view, attachments=[], allowed_mentions=nobody)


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
