"""Moves and pictures sent to the channel, in a message that mentions the bot."""

import re
from collections.abc import Iterable
from contextlib import suppress

import discord

from bot import limits, wall_clock
from bot.durations import MINUTE
from bot.errors import NoTable, NotSaved
from bot.posting.channels import NETWORK_FAULTS
from bot.posting.screen import Screen
from bot.tables import moves
from bot.tables.rules import play
from bot.tables.session import NotSeated, TableSession
from cogs.framework import messages
from cogs.framework.cog import Cog, handles
from cogs.framework.context import WARNING, InteractionContext, refusal
from cogs.framework.widgets import PRIMARY, button, play_button
from cogs.help.controls import ShowHelp
from cogs.play import panel
from cogs.play.controls import ExplainMention, OpenPanel, RepeatMention
from cogs.posts import status
from engine import language
from engine.errors import Malformed, NotDue, Refused
from engine.language import N_, _
from engine.words import QUESTION, asks_whether, fold, sentences, without_closing, without_opening

NEUTRAL = N_("⚠️ That was not played. Press Play to see why, in private.")
SECRET = N_("🤫 That choice is secret, so I don't take it here. Press Play, or use `/play`.")
ROLE = N_(
    "⚠️ That mention is my role, so Discord hid your message from me. Send it again, and "
    "pick the other entry with my name: the one with my picture."
)
OLD_EDIT = N_("✏️ That edit changes nothing in the game. Send a new message, or press Play.")
HELP = N_("👋 Press Play for your choices, or mention me with a move. Help has the rest.")
HELP_WITHOUT_A_GAME = N_("👋 I host board games. `/new` opens one here, and Help has the rest.")
PUBLIC_REASONS = (Malformed, NotDue, NotSeated, NoTable, NotSaved)
"""Refusals that cannot depend on a hand."""
EDIT_WINDOW = 15 * MINUTE
"""For so long a message that was not played can be mended. Later, it was meant for another turn."""
_ASKS_FOR_HELP = re.compile(
    r"/?(help|commands|rules|how|what|who|whose|status)\b.*|(hi|hey|hello)?\W*"
)
_THANKS = re.compile(r"(thanks|thank you|thx|ty|cheers|gg|good (game|bot))\W*")
_POINTS_AT_A_PICTURE = re.compile(r"(use|this|that|here|my|take|look)\b.*|\W*")
_NAMES_A_PICTURE = re.compile(r"\b(picture|pic|photo|image|drawing|sketch|above)\b")
_READS_AS_A_MOVE = {"play", "stuff", "monster", "end"}
"""Names of commands, which in a message sooner begin a move: "monster growth", "end turn"."""


async def typing_in(channel: discord.abc.Messageable) -> None:
    """Shows that the bot is at work on a message, until it replies."""
    with suppress(*NETWORK_FAULTS):
        await channel.typing()


class Mentions(Cog):
    @Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        await self._hear(message, edited=False)

    @Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        # A pin or a link's preview is an update too, which leaves the time of the edit as it was.
        edited_at = event.message.edited_at
        if edited_at and edited_at.timestamp() > wall_clock.now() - MINUTE:
            await self._hear(event.message, edited=True)

    @handles(ExplainMention)
    async def explain(self, ctx: InteractionContext, control: ExplainMention) -> None:
        session = await ctx.read()
        if move := await _typed_by_presser(ctx, control.message):
            moves.check(session, ctx.user, move)
        await panel.show(ctx)

    @handles(RepeatMention)
    async def repeat(self, ctx: InteractionContext, control: RepeatMention) -> None:
        move = await _typed_by_presser(ctx, control.message)
        if not move:
            raise Refused(_("That button repeats a message that is gone, or is not yours."))
        await panel.make_move(ctx, move, control.decision)

    async def _hear(self, message: discord.Message, *, edited: bool) -> None:
        move = messages.addressed_text(message)
        if move is None and not messages.calls_only_the_role(message):
            return
        table = await self.bot.tables.open_in(message.channel.id) or 0
        language.current.set(await self.bot.servers.language(message.guild))
        try:
            if table:
                language.current.set((await self.bot.tables.read(table)).table.language)
            if move is None:
                answer: Screen | None = _warning(_(ROLE), table)
            else:
                answer = await self._answer(message, table, move, edited=edited)
        except play.Stale:
            return  # The gateway delivered the same message twice.
        except moves.Repeated as repeated:
            again = button(_("Play it again"), RepeatMention(table, message.id, repeated.decision))
            question = sentences(f"✅ {repeated}", _("Do you mean to play it a second time?"))
            answer = Screen().say(question)
            answer.row(button(_("No, show my panel"), OpenPanel(table), PRIMARY), again)
        except PUBLIC_REASONS as error:
            answer = _warning(refusal(error), table)
        except Refused:
            why = button(_("Play"), ExplainMention(table, message.id), PRIMARY)
            answer = Screen(WARNING).beside(_(NEUTRAL), why)
        if answer:
            await self.bot.posts.reply(message, answer)

    async def _answer(
        self, message: discord.Message, table: int, move: str, *, edited: bool
    ) -> Screen | None:
        """Does what the message asks, and returns the reply if it needs one."""
        if len(move) > limits.LONGEST_MOVE:
            why = N_("A move is at most {longest_move} characters.")
            raise Malformed(_(why, longest_move=limits.LONGEST_MOVE))
        words = without_closing(without_opening(fold(move)))
        points = _POINTS_AT_A_PICTURE.fullmatch(words)
        earlier = messages.own_message_replied_to(message) if points else None
        named = points and _NAMES_A_PICTURE.search(words)
        picture = message if messages.file_in(message) or named else earlier
        if picture and table and (await self.bot.tables.read(table)).game.takes_pictures:
            if edited:
                return _warning(_(OLD_EDIT), table)
            self.bot.dispatch("picture_sent", picture, table)
            return None
        asks_for_help = _ASKS_FOR_HELP.fullmatch(words)
        if picture and not (table or edited) and (points or not asks_for_help):
            self.bot.dispatch("picture_sent_with_no_game", picture)
            return None
        if _THANKS.fullmatch(fold(move)):
            return None
        if asks_for_help:
            return _help(await self.bot.tables.read(table) if table else None)
        if command := _command_meant(words, self.bot.command_ids):
            pointer = _("👉 That is a command, so tap it here: `/{command}`.", command=command)
            return Screen().say(pointer)
        if not table:
            raise NoTable
        if asks_whether(move):
            raise Malformed(_(QUESTION))
        async with self.bot.tables.edit(table) as session:
            author = message.author.id
            session.seat_of(author)
            session.require_started()
            if edited and not _may_be_mended(message, session):
                return _warning(_(OLD_EDIT), table)
            if session.game.is_secret(move):
                return _warning(_(SECRET), table)
            await moves.play_once(self.bot.tables, session, author, move, message.id, public=True)
        with suppress(*NETWORK_FAULTS):
            await message.add_reaction("✅")
        return None


def _command_meant(words: str, commands: Iterable[str]) -> str | None:
    """The slash command that the words begin with. "pause" will do for `/table pause`."""
    for command in commands:
        short = command.rpartition(" ")[2]
        names = [command] if short in _READS_AS_A_MOVE else [command, short]
        if command not in _READS_AS_A_MOVE and re.match(rf"/?({'|'.join(names)})\b", words):
            return command
    return None


def _may_be_mended(message: discord.Message, session: TableSession) -> bool:
    """Ids grow with time, so a message newer than its writer's last move has not been played."""
    player = session.player_of(message.author.id)
    fresh = message.created_at.timestamp() > session.now - EDIT_WINDOW
    if player.last_request is None:
        return fresh and not player.moves
    return fresh and message.id > player.last_request


async def _typed_by_presser(ctx: InteractionContext, message_id: int) -> str | None:
    """The move in a message of this channel, if the person who pressed the button wrote it."""
    channel = ctx.interaction.channel
    if isinstance(channel, discord.abc.Messageable):
        with suppress(discord.NotFound, discord.Forbidden):
            message = await channel.fetch_message(message_id)
            if message.author.id == ctx.user:
                return messages.addressed_text(message)
    return None


def _warning(words: str, table: int) -> Screen:
    return Screen(WARNING).beside(words, play_button(table) if table else None)


def _help(session: TableSession | None) -> Screen:
    if session is None:
        return Screen().beside(_(HELP_WITHOUT_A_GAME), button(_("Help"), ShowHelp(), PRIMARY))
    screen = Screen().say(_(HELP), status.summary(session))
    return screen.row(play_button(session.table.id), button(_("Help"), ShowHelp()))
