"""Keeps the threads that the bot opened named after their tables.

Discord allows a thread two renames in ten minutes, and discord.py would hold a third until then,
with a name that may since have been taken down. So we wait ourselves, and read the name last.
"""

import asyncio
import logging
from contextlib import suppress

import discord
from cachetools import TTLCache

from bot import wall_clock
from bot.content.model import ListedPost, table_holder, table_of
from bot.durations import MINUTE
from bot.errors import NoTable, NotSaved
from bot.posting import post_list
from bot.posting.channels import NETWORK_FAULTS
from bot.tables.model import Table
from bot.tables.runs import Runs
from bot.tables.service import Tables
from engine.language import _, speaking

log = logging.getLogger(__name__)

RENAMES, WINDOW = 2, 10 * MINUTE + 5
CLOSED = "Monstertable"
"""For a thread whose table has been deleted."""
_MOST_THREADS = 10_000


class ThreadNames:
    def __init__(self, client: discord.Client, tables: Tables) -> None:
        self._client, self._tables, self._database = client, tables, tables.database
        self._renamed_at = TTLCache[int, list[float]](_MOST_THREADS, WINDOW, wall_clock.now)
        self.renaming = Runs(self._rename)
        """Of threads that are marked as stale. Nobody waits for it."""

    async def follow(self, table: Table) -> None:
        """Has a table's thread, if the bot opened it, take the table's new name."""
        await post_list.mark_thread(self._database, table.channel, table_holder(table.id))
        self.renaming.ask(table.channel)

    async def _rename(self, thread: int) -> None:
        try:
            while (listed := await post_list.get(self._database, thread)) and listed.stale:
                lately = self._renamed_at.get(thread, [])[-RENAMES:]
                if len(lately) == RENAMES and (wait := lately[0] + WINDOW - wall_clock.now()) > 0:
                    await asyncio.sleep(wait)
                else:
                    await self._rename_now(thread, listed)
                    self._renamed_at[thread] = [*lately, wall_clock.now()]
        except (*NETWORK_FAULTS, NotSaved) as error:
            log.warning("thread %d: could not be renamed: %s", thread, error)

    async def _rename_now(self, thread: int, listed: ListedPost) -> None:
        name, after = CLOSED, None
        with suppress(NoTable):
            session = await self._tables.read(table_of(listed.holder) or 0)
            with speaking(session.table.language):
                name = session.table.name or _(session.game.title)
            after = post_list.of_thread(session)
        with suppress(discord.NotFound):
            await self._client.http.edit_channel(thread, name=name, archived=False)
        if after:
            await post_list.note_redrawn(self._database, listed, after)
        else:
            await post_list.remove(self._database, thread)
