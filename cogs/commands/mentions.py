"""Typed moves in a message that begins with a mention of the bot."""

import logging
import re
from contextlib import suppress

import discord
from discord.ext import commands

from bot import limits
from bot.errors import NoTable, NotSaved
from bot.gateway.channels import NETWORK_FAULTS
from bot.gateway.screen import Screen
from bot.services import moves
from bot.tables import play
from bot.tables.session import NotSeated
from cogs.controls.play import OpenPanel
from cogs.framework.cog import Cog
from cogs.framework.context import WARNING, refusal
from cogs.framework.text import as_typed
from cogs.framework.widgets import PRIMARY, button
from engine.errors import Malformed, NotDue, Refused

log = logging.getLogger(__name__)

NEUTRAL = "⚠️ That was not played. Press Play to see your choices in private."
SECRET = "🤫 That choice is secret, so I don't take it here. Press Play, or use `/play`."
PUBLIC_REASONS = (Malformed, NotDue, NotSeated, NoTable, NotSaved)
"""Refusals that cannot depend on a hand."""


def addressed_text(message: discord.Message, bot: discord.Client) -> str | None:
    """What follows a typed mention of the bot. A reply's own ping is not typed, so it is chat."""
    if message.author.bot or message.guild is None or bot.user is None:
        return None
    found = re.match(rf"\s*<@!?{bot.user.id}>[\s,:]*", message.content)
    if not found:
        return None
    names = {user.id: user.display_name for user in message.mentions}
    return as_typed(message.content[found.end() :], message.guild, names)


async def reply(message: discord.Message, screen: Screen) -> None:
    try:
        await message.reply(view=screen.view(), files=screen.files(), mention_author=False)
    except NETWORK_FAULTS as error:
        log.info("could not reply in channel %d: %s", message.channel.id, error)


class Mentions(Cog):
    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        move = addressed_text(message, self.bot)
        if move is None:
            return
        table_id = await self.bot.tables.open_in(message.channel.id)
        try:
            words = await self._play(message, table_id, move)
        except play.Stale:
            return  # The gateway delivered the same message twice.
        except Refused as error:
            words = refusal(error) if isinstance(error, PUBLIC_REASONS) else NEUTRAL
        if words:
            open_panel = button("Play", OpenPanel(table_id), PRIMARY) if table_id else None
            await reply(message, Screen(WARNING).beside(words, open_panel))

    async def _play(self, message: discord.Message, table_id: int | None, move: str) -> str | None:
        """Returns what to say, if anything."""
        if table_id is None:
            raise NoTable
        if len(move) > limits.LONGEST_MOVE:
            raise Malformed(f"A move is at most {limits.LONGEST_MOVE} characters.")
        session = await self.bot.tables.read(table_id)
        if message.attachments and session.game.takes_pictures:
            self.bot.dispatch("picture_sent", message, table_id)
            return None
        async with self.bot.tables.edit(table_id) as session:
            session.seat_of(message.author.id)
            session.require_started()
            if session.game.is_secret(move):
                return SECRET
            author = message.author.id
            await moves.play_once(self.bot.tables, session, author, move, message.id, public=True)
        with suppress(*NETWORK_FAULTS):
            await message.add_reaction("✅")
        return None
