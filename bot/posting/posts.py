"""Sends the messages that no table's outbox owes, and redraws any that show erased content."""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple
from weakref import WeakValueDictionary

import discord
from discord import ui

from bot.club.servers import Servers
from bot.content import storage
from bot.content.model import Contents, ListedPost, new_id, table_of
from bot.errors import NoTable, NotSaved
from bot.posting import channels, post_list
from bot.posting.channels import NETWORK_FAULTS, Channel
from bot.posting.markup import length
from bot.posting.outbox import Outbox
from bot.posting.ping_message import MOST_CHARACTERS
from bot.posting.screen import Screen
from bot.posting.thread_names import ThreadNames
from bot.tables import randomness
from bot.tables.damage import UNREADABLE
from bot.tables.model import Note, Post
from engine.language import N_, _, speaking

log = logging.getLogger(__name__)

LANDING_TIMEOUT = 60
TAKEN_DOWN = N_("-# A picture was taken down.")


class Outcome(NamedTuple):
    """How many posts were changed, and how many could not be reached."""

    cleared: int
    unreached: int


class Posts:
    def __init__(self, outbox: Outbox) -> None:
        self._outbox, self._client = outbox, outbox.client
        self._tables, self._database = outbox.tables, outbox.tables.database
        self.threads = ThreadNames(self._client, self._tables)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        """By channel: a slow redrawing must not bring back what a later one has removed."""

    async def send(
        self,
        guild: int,
        channel: int,
        screen: Screen,
        *,
        author: int | None = None,
        card: Contents | None = None,
        nonce: int | None = None,
        answering: discord.Message | None = None,
    ) -> int:
        """Posts a screen, which goes when its `author`, or anyone whom it mentions, is forgotten.

        `card` is the content that it shows, for take-downs to find. A post is listed before it
        is sent, so that no crash or erasure comes between the two.
        """
        nonce, about = nonce or randomness.new_nonce(), None
        if answering and (table_id := await self._tables.open_in(channel)):
            with suppress(NoTable):
                about = await self._tables.read(table_id)
        listed = post_list.of_aside(guild, channel, -nonce, screen, about)
        listed.people.update(filter(None, [author]))
        if card:
            listed.holder, listed.kind = f"card:{new_id()}", "card"
            post_list.note(listed, screen, card.public)
        async with self._lock(channel):
            # A reply goes out even so, as it may be to say that the disk is full.
            with suppress(*() if card else [NotSaved]):
                async with self._database.transaction() as writer:
                    await post_list.add(writer, listed)
                    if card:
                        await storage.save(writer, listed.holder, listed.guild, card, "")
            try:
                message = await self._outbox.channel(guild, channel).send(screen, nonce, answering)
            except discord.HTTPException as error:
                if error.status < 500:
                    await post_list.remove(self._database, listed.message)
                raise
            with suppress(NotSaved):  # Its nonce still finds it.
                await post_list.note_sent(self._database, listed.message, message)
        return message

    async def reply(self, to: discord.Message, screen: Screen) -> None:
        """Answers a message, silently. It may quote them, so it goes when they are forgotten."""
        guild = to.guild.id if to.guild else 0
        try:
            await self.send(guild, to.channel.id, screen, author=to.author.id, answering=to)
        except NETWORK_FAULTS as error:
            log.info("could not reply in channel %d: %s", to.channel.id, error)

    async def redraw(self, holders: Iterable[str] | None = None) -> Outcome:
        """Edits what was erased out of these holders' posts, or out of all.

        A post that cannot be reached stays marked, for the next start or the next day.
        """
        in_flight = [*self._outbox.sending.tasks] if holders is None else map(table_of, holders)
        for table_id in filter(None, in_flight):
            await self._outbox.landed(table_id, LANDING_TIMEOUT)
        await self._database.empty_log()
        cleared = unreached = 0
        shut: set[int] = set()
        for post in await post_list.stale(self._database, holders):
            if post.kind == "thread":
                self.threads.renaming.ask(post.channel)
            elif post.channel in shut:
                unreached += 1
            else:
                try:
                    cleared += await self._redraw(post.channel, post.message)
                except NETWORK_FAULTS as error:
                    log.warning("channel %d: a post could not be cleared: %s", post.channel, error)
                    if isinstance(error, discord.Forbidden) or channels.block_reason(error):
                        shut.add(post.channel)  # Discord bans those whom it often refuses.
                    unreached += 1
                except Exception:
                    log.exception("channel %d: a post could not be made again", post.channel)
                    unreached += 1
        return Outcome(cleared, unreached)

    async def _redraw(self, channel: int, message: int) -> bool:
        """Returns whether that changed the post."""
        async with self._lock(channel):
            listed = await post_list.get(self._database, message)
            if not (listed and listed.stale):
                return False
            try:
                try:
                    return await self._edit_or_delete(listed)
                except discord.HTTPException as error:
                    if error.code != channels.ARCHIVED_THREAD:
                        raise
                    await self._client.http.edit_channel(channel, archived=False)
                    return await self._edit_or_delete(listed)
            except discord.NotFound:
                await post_list.remove(self._database, listed.message)
                return False

    async def _edit_or_delete(self, listed: ListedPost) -> bool:
        channel = self._outbox.channel(listed.guild, listed.channel)
        place = self._client.get_partial_messageable(listed.channel)
        if (message := listed.message) < 0:  # A crash came as it was being sent.
            message = await channel.find(-message, listed.sent_at) or 0
        elif not (listed.retell and listed.kind in ("card", "aside")):
            try:
                if not listed.retell:
                    with speaking(await self._language(listed)):
                        changed = await _strip_pictures(place.get_partial_message(message))
                    await post_list.note_stripped(self._database, message)
                    return changed
                retold = await self._retell(channel, listed)
                await post_list.note_redrawn(self._database, listed, retold)
                if retold.stale:  # An erasure that came meanwhile may not have seen the mark.
                    again = await self._retell(channel, retold)
                    await post_list.note_redrawn(self._database, retold, again)
                return True
            except (NoTable, *UNREADABLE):
                pass
            except discord.HTTPException as error:
                passing = error.status in (404, 429) or error.status >= 500
                if passing or error.code == channels.ARCHIVED_THREAD:
                    raise
        if message:
            await place.get_partial_message(message).delete()
        await post_list.remove(self._database, listed.message)
        return bool(message)

    async def _retell(self, channel: Channel, listed: ListedPost) -> ListedPost:
        """Makes a post again from the stored game. An older one loses its table news."""
        session = await self._tables.read(table_of(listed.holder) or 0)
        post = session.table.shown
        if not post or post.message != listed.message:
            post = Post(nonce=randomness.new_nonce(), since=0, lobby=listed.kind == "lobby")
            post.first, post.last = listed.first, listed.last
            if listed.kind == "entry":
                post.notes = [Note(what="entered", user=user) for user in listed.people]
        told = await self._tables.as_of(session, post.last)
        with speaking(told.table.language):
            screen = channel.within_permissions(await self._outbox.composer.retold(told, post))
        try:
            await channel.edit(listed.message, screen, post.nonce)
        except discord.HTTPException as error:
            archived = error.code == channels.ARCHIVED_THREAD
            if archived or not channels.may_be_the_pictures(error, screen):
                raise
            await channel.edit(listed.message, screen.without_pictures(), post.nonce)
        return post_list.of_post(told, post, listed.message, screen)

    async def _language(self, listed: ListedPost) -> str:
        with suppress(NoTable):
            return (await self._tables.read(table_of(listed.holder) or 0)).table.language
        return await Servers(self._database).language(self._client.get_guild(listed.guild))

    def _lock(self, channel: int) -> asyncio.Lock:
        return self._locks.setdefault(channel, asyncio.Lock())


async def _strip_pictures(post: discord.PartialMessage) -> bool:
    """A player's picture is painted into ours, so they all go. Returns whether there were any."""
    message, nobody = await post.fetch(), discord.AllowedMentions.none()
    if message.content and message.attachments:
        content = f"{message.content}\n{_(TAKEN_DOWN)}"
        fitting = content if length(content) <= MOST_CHARACTERS else message.content
        await post.edit(content=fitting, attachments=[], allowed_mentions=nobody)
        return True
    view = ui.LayoutView.from_message(message, timeout=None)
    view.stop()
    galleries = [item for item in view.walk_children() if isinstance(item, ui.MediaGallery)]
    for gallery in galleries:
        if isinstance(container := gallery.parent, ui.Container):
            container.remove_item(gallery)
            if gallery is galleries[-1]:
                container.add_item(ui.TextDisplay(_(TAKEN_DOWN)))
    if galleries and isinstance(view, ui.LayoutView):
        await post.edit(view=view, attachments=[], allowed_mentions=nobody)
    return bool(galleries)
