"""The puzzle in public: a solver's line, and a server's daily post."""

import asyncio
import logging
from datetime import date, timedelta

import discord

from bot import wall_clock
from bot.client import Monstertable
from bot.durations import HOUR, MINUTE
from bot.errors import NotSaved
from bot.posting.channels import NETWORK_FAULTS, Channel
from bot.posting.screen import Screen
from bot.puzzles import days, posts, progress
from bot.puzzles.progress import Help, Progress
from cogs.framework import text
from cogs.framework.cog import Cog, handles
from cogs.framework.context import InteractionContext
from cogs.framework.widgets import GO, button
from cogs.lobby import venue
from cogs.men import words
from cogs.puzzles.commands import resume
from cogs.puzzles.controls import OpenLesson, OpenPuzzle, SharePuzzle
from cogs.puzzles.daily_panel import heading
from cogs.puzzles.page import Page
from engine.errors import Refused
from engine.language import _, nearest, ngettext, speaking
from engine.men.puzzles import text as puzzle_text
from engine.men.text.naming import named
from engine.words import listed

log = logging.getLogger(__name__)

MOST_NAMED = 20
RETRY = 5 * MINUTE
LONGEST_SLEEP: float = HOUR
"""The loop's timer stands still while the machine sleeps, so it looks at the date this often."""


class Sharing(Cog):
    """Posts a solver's line."""

    @handles(SharePuzzle)
    async def share(self, ctx: InteractionContext, control: SharePuzzle) -> None:
        page, database, guild = Page(control.day), self.bot.database, ctx.interaction.guild_id
        so_far = await progress.get(database, ctx.user, page.day)
        if not (guild and so_far.solved_on):
            raise Refused(_("You can share a puzzle in a server, once you have solved it."))
        await venue.require_may_show(ctx, "puzzle")
        today = days.today((await self.bot.people.get(ctx.user)).zone)
        streak = (await progress.tally(database, ctx.user, today)).streak
        with speaking(ctx.server_language):
            screen = _shared_line(ctx.user, page, so_far, streak)
        try:
            async with posts.sharing(database, guild, ctx.channel, ctx.user, page.day) as is_new:
                if is_new:
                    await self.bot.posts.send(guild, ctx.channel, screen)
        except discord.HTTPException:
            notice = _("⚠️ Discord would not let me post here. Try again, or in another channel.")
        else:
            notice = _("✅ Shared in this channel.")
        await resume(ctx, page, notice)


def _shared_line(user: int, page: Page, so_far: Progress, streak: int) -> Screen:
    line = ngettext(
        "🧩 {who} solved the puzzle of **{day}** in **{count} try**.",
        "🧩 {who} solved the puzzle of **{day}** in **{count} tries**.",
        so_far.tries,
        who=text.mention(user),
        day=days.spell(page.day),
    )
    notes = []
    if streak:
        notes.append(ngettext("🔥 Streak: {count} day", "🔥 Streak: {count} days", streak))
    if so_far.help == Help.NUDGE:
        notes.append(_("💡 With a nudge"))
    play = button(_("Play"), OpenPuzzle(page.name), GO)
    if notes:
        line += f"\n{text.small(' · '.join(notes))}"
    return Screen(words.COLOUR).beside(line, play)


class DailyPost(Cog):
    """Posts each day's puzzle in the servers that ask for it. With none, it sets no timer."""

    def __init__(self, bot: Monstertable) -> None:
        super().__init__(bot)
        self._posting = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None

    @Cog.listener("on_ready")
    @Cog.listener("on_puzzle_posts_due")
    async def post_what_is_due(self) -> None:
        """Only today's is ever due, so a day that was missed is not made up."""
        async with self._posting:
            channels = await self.bot.servers.puzzle_channels()
            if not channels:
                return
            today, delay = days.today(None), LONGEST_SLEEP
            self._wake_in(RETRY)
            if (wait := posts.time_of(today) - wall_clock.now()) > 0:
                delay = min(delay, wait)
            else:
                for guild in channels.keys() - await posts.served(self.bot.database, today):
                    if not (self.bot.is_online and await self._post(guild, channels[guild], today)):
                        delay = RETRY
            self._wake_in(delay)

    async def _post(self, guild: int, channel_id: int, day: date) -> bool:
        """Returns whether that server needs no other try soon."""
        place = self.bot.get_guild(guild)
        channel = Channel(self.bot, guild, channel_id, self.bot.command_ids)
        if not (place and place.get_channel(channel_id)) or channel.silenced_by:
            return True  # It stays due all day, in case someone mends that.
        chosen = (await self.bot.servers.get(guild)).language

        async def send(nonce: int) -> None:
            screen = channel.within_permissions(await self._compose(guild, day))
            await self.bot.posts.send(guild, channel_id, screen, nonce=nonce)

        try:
            with speaking(nearest(chosen or place.preferred_locale)):
                await posts.post_once(self.bot.database, guild, channel, day, send)
        except (*NETWORK_FAULTS, NotSaved) as error:
            log.warning("server %d: the daily puzzle will be tried again: %s", guild, error)
            return False
        return True

    async def _compose(self, guild: int, day: date) -> Screen:
        page = Page(str(day))
        cards = text.small(
            _("Your cards: {cards}", cards=named(page.puzzle.hand, page.puzzle.race))
        )
        screen = Screen(words.COLOUR).say(
            heading(day), f"**{puzzle_text.goal(page.puzzle)}**", cards
        )
        screen.show(await self.bot.puzzle_maps.of(page.name, page.attempt))
        if solvers := await posts.sharers(self.bot.database, guild, day - timedelta(days=1)):
            names = listed(map(text.mention, solvers), most=MOST_NAMED)
            screen.say(_("🏅 Yesterday's was solved by {names}.", names=names))
        play = button(_("Play"), OpenPuzzle(page.name), GO)
        return screen.row(play, button(_("Learn the rules"), OpenLesson(), emoji="🎓"))

    def _wake_in(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        loop = asyncio.get_running_loop()
        self._timer = loop.call_later(seconds, self.bot.dispatch, "puzzle_posts_due")
