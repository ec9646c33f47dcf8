"""Making a post again from the stored game, once words in it have been taken down."""

from __future__ import annotations

from typing import TYPE_CHECKING

import discord

from bot.content import picture_storage
from bot.posting import channels, posts
from bot.posting.channels import Channel
from bot.posting.posts import ListedPost
from bot.tables import randomness
from bot.tables.model import Note, Post
from bot.tables.rules import posting

if TYPE_CHECKING:
    from bot.client import Monstertable


async def retell(bot: Monstertable, table_id: int, listed: ListedPost) -> None:
    """Replaces all of a post: its words, its pictures and their descriptions."""
    session = await bot.tables.read(table_id)
    table, post = session.table, await _as_post(bot, table_id, listed)
    if table.shown and table.shown.message == listed.message:
        post = table.shown
    told = await bot.tables.as_of(session, post.last)
    screen = await bot.composer.retold(told, post)
    if screen.pictures and (shown := posting.pictures_in(told, post)):
        async with bot.database.transaction() as writer:
            await picture_storage.note_shown(writer, table_id, listed.message, shown)
    channel = Channel(bot, table.guild, table.channel, bot.command_ids)
    try:
        await channel.edit(listed.message, screen, post.nonce)
    except discord.HTTPException as error:
        if error.code == channels.ARCHIVED_THREAD or not channels.may_be_the_pictures(
            error, screen
        ):
            raise
        await channel.edit(listed.message, screen.without_pictures(), post.nonce)


async def rename_thread(bot: Monstertable, table_id: int) -> None:
    """Discord lets whoever opened a thread rename it."""
    session = await bot.tables.read(table_id)
    name = session.table.name or session.game.title
    await bot.http.edit_channel(session.table.channel, name=name, archived=False)


async def _as_post(bot: Monstertable, table_id: int, listed: ListedPost) -> Post:
    """Table news is not kept once it is posted, so an older post comes back without it."""
    post = Post(nonce=randomness.new_nonce(), since=0, message=listed.message)
    post.lobby, post.first, post.last = listed.kind == "lobby", listed.first, listed.last
    if listed.kind == "entry":
        entrants = await posts.people_in(bot.database, table_id, listed.message)
        post.notes = [Note(what="entered", user=user) for user in entrants]
    return post
