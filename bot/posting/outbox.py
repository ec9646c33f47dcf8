"""Delivers each table's pending post: once, in order, and never holding up another table."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from typing import Protocol

import discord
from cachetools import LRUCache

from bot.errors import NoTable, NotSaved
from bot.posting import channels, post_list
from bot.posting.channels import NETWORK_FAULTS, Channel
from bot.posting.members import has_left
from bot.posting.screen import Screen
from bot.tables.model import Note, Ping, Post, Table, Told
from bot.tables.rules import pinging, posting, seats
from bot.tables.runs import Runs
from bot.tables.service import Tables
from bot.tables.session import TableSession
from engine.language import speaking

log = logging.getLogger(__name__)

UNSAVED_REST = 10
FEW_POSTS = 5
"""No backlog yet, so one stuck post does not slow every timer."""
LONGEST_CATCH_UP = 2
ECHOES_KEPT = 1000
TRIES_IN_FULL = 3
"""Then a post that cannot be made, or that Discord rejects, gives way to a plain one."""


class Composer(Protocol):
    """Words and lays out the posts. `session.state` is the state that the post tells of."""

    async def post(self, session: TableSession, post: Post, pings: list[Ping]) -> Screen | None:
        """The post, or `None` if there is nothing left to say."""

    async def tidied(self, session: TableSession, post: Post) -> Screen | None:
        """What an earlier post shrinks to once it is out of date; `None` to leave it."""

    async def corrected(self, session: TableSession, told: Told) -> Screen:
        """What an earlier post becomes once some of its moves have been undone."""

    async def retold(self, session: TableSession, post: Post) -> Screen:
        """What a delivered post becomes once words in it have been taken down."""

    def direct(self, session: TableSession, ping: Ping | Note) -> Screen:
        """A ping as a DM."""

    def plain(self, session: TableSession, pinged: list[int]) -> Screen:
        """What stands in for a post that cannot be made."""

    def welcome(self) -> Screen: ...


class Outbox:
    def __init__(
        self,
        client: discord.Client,
        service: Tables,
        composer: Composer,
        commands: Mapping[str, int],
    ) -> None:
        self.client, self.tables, self.composer = client, service, composer
        self._commands = commands
        self.sending = Runs(self._send, is_open=False)
        """Not before `start`: until then, a restore may have deletions left to repeat."""
        self.send, self.landed, self.stop = self.sending.ask, self.sending.wait, self.sending.stop
        self._unsure: set[int] = set()
        """Tables whose post may have reached Discord without our having recorded it."""
        self._unrecorded: dict[tuple[int, int], int] = {}
        """Messages that a full disk has kept us from recording, by table and nonce."""
        self._echoes = LRUCache[tuple[int, str], int](ECHOES_KEPT)
        """Our latest messages, as the gateway announced them, by channel and nonce."""

    def channel(self, guild: int, channel: int) -> Channel:
        return Channel(self.client, guild, channel, self._commands)

    async def load(self) -> None:
        """Notes the posts that an earlier process may have sent."""
        self._unsure.update(await self.tables.sending())

    async def start(self) -> None:
        self.sending.is_open = True
        for table_id in await self.tables.sending():
            self.send(table_id)

    def hear(self, message: discord.Message) -> None:
        """Notes one of the bot's own messages, in case the reply to its sending is lost."""
        self._echoes[message.channel.id, str(message.nonce)] = message.id

    async def catch_up(self) -> None:
        """Waits a little for a backlog of posts to clear, be it at the workers or at Discord."""
        with suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_CATCH_UP):
                while len(tasks := self.sending.tasks.values()) > FEW_POSTS:
                    await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)

    async def _send(self, table_id: int) -> None:
        try:
            session = await self.tables.read(table_id)
            if session.table.post and session.table.is_sending:
                with speaking(session.table.language):
                    await self._attempt(session, session.table.post)
        except NoTable:
            pass
        except NotSaved:
            asyncio.get_running_loop().call_later(UNSAVED_REST, self.send, table_id)
        except Exception:
            log.exception("game %d: its post is stuck until its timer rings", table_id)

    async def _attempt(self, session: TableSession, post: Post) -> None:
        table, began = session.table, session.now
        channel = self.channel(table.guild, table.channel)
        unsure, searched_to = table.id in self._unsure or post.failures > 0, post.since
        self._unsure.add(table.id)
        message = self._unrecorded.get((table.id, post.nonce))
        try:
            # History that is hidden now is searched by the next attempt, if this one fails.
            if unsure and "read_message_history" in channel.lacks:  # Discord shows it as empty.
                message = message or self._echoes.get((table.channel, str(post.nonce)))
            else:
                with suppress(discord.Forbidden):
                    if unsure and not message:
                        message = await channel.find(post.nonce, post.since)
                    searched_to = post.since if message else began
            if await self._drop_leavers(table, post):
                self.send(table.id)
                return
            pings = [ping for ping in pinging.ready(session) if ping in post.pings]
            told = await self.tables.as_of(session, post.last)
            if message is None:
                message, screen = await self._deliver(channel, told, post, pings)
            else:
                screen = await self._complete(channel, message, told, post, pings)
            outdated = False
            if message and unsure and told.content.erased:  # An earlier attempt may show that.
                outdated = not await channel.replace(message, screen, post.nonce)
        except Exception as error:
            await self._failed(channel, table.id, post, searched_to, error)
            return
        if message:
            self._unrecorded[table.id, post.nonce] = message
        async with self.tables.edit(table.id) as latest:
            if latest.table.post and latest.table.post.nonce == post.nonce:
                if message:
                    listed = latest.delivered = post_list.of_post(told, post, message, screen)
                    if unsure:
                        post_list.widen(listed, latest)
                    # Someone whom it mentions may have been forgotten while it was on its way.
                    forgotten = not listed.people <= latest.table.named
                    listed.stale = listed.retell = outdated or forgotten
                # The post names deadlines counted from `told.now`; a slow send only adds to them.
                posting.sent(latest, message, pings, max(told.now, latest.now - 5))
        self._unrecorded.pop((table.id, post.nonce), None)
        self._unsure.discard(table.id)
        try:
            if message:
                await self._send_dms(channel, session, post, pings)
            await self._tidy(channel, session, post, message)
        except NETWORK_FAULTS as error:
            log.info("game %d: could not tidy up after a post: %s", table.id, error)
        except Exception:  # The next post must not wait on it.
            log.exception("game %d: could not tidy up after a post", table.id)

    async def _drop_leavers(self, table: Table, post: Post) -> bool:
        """A turn that has gone stale may belong to someone who has left the server."""
        stale = [it.user for it in post.pings if it.kind != "first" and it.user in table.users]
        gone = [u for u in stale if table.is_open and await has_left(self.client, table.guild, u)]
        for user in gone:
            async with self.tables.edit(table.id) as session:
                if session.table.is_open and user in session.table.users:
                    seats.leave(session, user)
        return bool(gone)

    async def _deliver(
        self, channel: Channel, session: TableSession, post: Post, pings: list[Ping]
    ) -> tuple[int | None, Screen]:
        try:
            return await self._show(channel, session, post, pings)
        except Exception as error:
            if post.failures + 1 < TRIES_IN_FULL or not _is_the_posts_fault(error):
                raise
            log.exception("game %d: a post gives way to a plain one", session.table.id)
        screen = self.composer.plain(session, [ping.user for ping in pings])
        return await channel.send(screen, post.nonce), screen

    async def _complete(
        self, channel: Channel, message: int, session: TableSession, post: Post, pings: list[Ping]
    ) -> Screen:
        """An attempt that did reach Discord may have been cut off before its pictures."""
        in_full = post.failures < TRIES_IN_FULL and await self.composer.post(session, post, pings)
        plain = self.composer.plain(session, [ping.user for ping in pings])
        screen = channel.within_permissions(in_full or plain)
        if in_full:
            await channel.complete(message, screen, post.nonce)
        return screen

    async def _show(
        self, channel: Channel, session: TableSession, post: Post, pings: list[Ping]
    ) -> tuple[int | None, Screen]:
        screen = await self.composer.post(session, post, pings)
        if screen is None:
            return None, Screen()
        screen, shown = channel.within_permissions(screen), session.table.shown
        earlier = shown.message if shown and post.lobby else post.amends
        if earlier and await channel.replace(earlier, screen, post.nonce):
            return earlier, screen
        try:
            return await channel.send(screen, post.nonce), screen
        except discord.HTTPException as error:
            if channel.silenced_by or not channels.may_be_the_pictures(error, screen):
                raise
            message = await channel.send(screen.without_pictures(), post.nonce)
            log.warning("game %d: Discord refused a picture: %s", session.table.id, error)
            return message, screen

    async def _failed(
        self, channel: Channel, table_id: int, post: Post, began: float, error: Exception
    ) -> None:
        if isinstance(error, NETWORK_FAULTS):
            log.warning("game %d: could not post: %s", table_id, error)
        elif isinstance(error, NotSaved | NoTable):
            raise error
        else:
            log.error("game %d: could not compose a post", table_id, exc_info=error)
        deleted = channels.is_missing(error) and await channel.is_deleted()
        if (block := channels.block_reason(error)) == "refused":
            block = channel.silenced_by or block
        async with self.tables.edit(table_id) as session:
            if deleted:
                posting.channel_gone(session)
            elif session.table.post and session.table.post.nonce == post.nonce:
                posting.failed(session, began, block)

    async def _send_dms(
        self, channel: Channel, session: TableSession, post: Post, pings: list[Ping]
    ) -> None:
        wanted: list[Ping | Note] = [*pings, *(note for note in post.notes if note.is_a_ping)]
        for user, ping in ((ping.user, ping) for ping in wanted if ping.user):
            reader = session.people.get(user) or await self.tables.people.get(user)
            if not reader.dms:
                continue
            with speaking(reader.language or reader.dm_language):
                screen = self.composer.direct(session, ping)
            if sent := await channel.send_dm(user, screen, post.nonce):
                place = session.table.guild, sent.channel.id, sent.id
                async with self.tables.database.transaction() as writer:
                    await post_list.add(writer, post_list.of_aside(*place, screen, session))

    async def _tidy(
        self, channel: Channel, session: TableSession, post: Post, message: int | None
    ) -> None:
        earlier = session.table.shown
        for told in post.corrects:
            corrected = await self.composer.corrected(session, told)
            await channel.replace(told.message, corrected, told.nonce)
        if post.shows_board and earlier and earlier.message and earlier.message != message:
            tidied = await self.composer.tidied(session, earlier)
            if tidied:
                await channel.replace(earlier.message, tidied, earlier.nonce)


def _is_the_posts_fault(error: Exception) -> bool:
    if isinstance(error, discord.HTTPException):
        return error.status == 400 and not channels.block_reason(error)
    return not isinstance(error, (*NETWORK_FAULTS, NotSaved, NoTable))
