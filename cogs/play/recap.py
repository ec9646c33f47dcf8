"""/recap: all that a player missed, in order and in pages."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from bot.errors import NotSaved
from bot.posting.screen import Screen
from bot.tables.session import TableSession
from cogs.framework import paging, text
from cogs.framework.cog import Cog, command, handles
from cogs.framework.context import InteractionContext
from cogs.framework.widgets import PRIMARY, button
from cogs.games import ui_of
from cogs.play import commands
from cogs.play.controls import OpenPanel, ShowRecap
from engine.language import N_, _
from engine.protocol import Seat

PAGE_ROOM = 1500
HEADLINES_ROOM = 600


class Recap(Cog):
    @command("recap", N_("What happened since you last looked"))
    async def recap(self, ctx: InteractionContext) -> None:
        session = await commands.latest_table(ctx)
        table, seat = session.table, session.table.seat_of(ctx.user)
        if seat is None or not table.has_started:
            await commands.show_board(ctx, session)
            return
        player = table.players[seat]
        first = min(player.skipped_from or player.seen + 1, player.seen + 1)
        if not table.is_open:
            first = min(first, table.step)  # The ending, even if it has been seen.
        if first > table.step:
            notice = _("Nothing has happened since you last looked.")
            await commands.show_board(ctx, session, notice)
        else:
            await self.show_page(ctx, ShowRecap(table.id, first, table.step))

    @handles(ShowRecap)
    async def show_page(self, ctx: InteractionContext, control: ShowRecap) -> None:
        """The news counts as seen only once its last page has been."""
        session = await ctx.read()
        table, seat = session.table, session.seat_of(ctx.user)
        if not table.has_started:
            await commands.show_board(ctx, session)
            return
        last = min(control.last, table.step)
        news = await self.bot.tables.events(session, control.first, last)
        pages = _pages(session.game.narrate(news, session.view(None), text.STYLE) if news else [])
        page = min(control.page, len(pages) - 1)
        more, game_ui = page + 1 < len(pages), ui_of(session)
        heading = _("**Since you last looked**")
        if len(pages) > 1:
            heading += " · " + _("{page} of {pages}", page=page + 1, pages=len(pages))
        screen = Screen(game_ui.colour)
        if page == 0:
            screen.say(None if table.is_open else game_ui.results.own_result(session, seat))
            lost = game_ui.panel.headlines(session.view(seat), news)
            screen.say(*text.earliest(lost, HEADLINES_ROOM))
        screen.say(heading, *pages[page] or [_("Nothing public.")])
        turners = paging.turners(page, partial(ShowRecap, table.id, control.first, last), more=more)
        mine = button(_("Play") if table.is_open else _("My panel"), OpenPanel(table.id), PRIMARY)
        await ctx.show(screen.row(*turners, mine))
        if not more:
            with suppress(NotSaved):  # The same news will simply be shown again.
                async with ctx.edit() as session:
                    _mark_read(session, seat, ctx.user, control.first, last)


def _mark_read(session: TableSession, seat: Seat, user: int, first: int, last: int) -> None:
    player = session.table.players[seat]
    if player.user == user:
        player.seen = min(max(player.seen, last), session.table.step)
        if player.skipped_from and first <= player.skipped_from <= last:
            player.skipped_from = None
        session.touch()


def _pages(lines: Sequence[str]) -> list[list[str]]:
    pages: list[list[str]] = [[]]
    room = PAGE_ROOM
    for line in lines:
        if pages[-1] and text.length(line) >= room:
            pages.append([])
            room = PAGE_ROOM
        pages[-1].append(line)
        room -= text.length(line) + 1
    return pages
