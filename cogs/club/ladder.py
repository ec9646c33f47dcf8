"""/ladder: the server's standings, among those who opt in."""

from functools import partial

from bot.client import Monstertable
from bot.club import bars, ladder
from bot.club.ladder import GAME, Entry
from bot.posting.members import Members
from bot.posting.screen import Screen
from cogs.club.controls import JoinLadder, LeaveLadder, ShowLadder, ShowStats
from cogs.framework import text
from cogs.framework.cog import Cog, command, handles
from cogs.framework.context import InteractionContext
from cogs.framework.paging import Paged
from cogs.framework.widgets import GO, button
from cogs.games import GAME_UIS
from engine.errors import Refused
from engine.language import N_, _
from rendering.ladder import Row, draw_ladder

ROWS_A_PAGE = 10
TREND_GAMES = 10
HOW_IT_WORKS = N_(
    "Whole games with two or more people count. Survivors rank by monsters alive, and the rest "
    "by how long they lasted. Leaving a game is dying out."
)


class Ladder(Cog):
    def __init__(self, bot: Monstertable) -> None:
        super().__init__(bot)
        self._members = Members(bot)

    @handles(JoinLadder)
    async def join(self, ctx: InteractionContext) -> None:
        await ladder.join(self.bot.database, _guild(ctx), ctx.member)
        await self.show(ctx, ShowLadder())

    @handles(LeaveLadder)
    async def leave(self, ctx: InteractionContext) -> None:
        await ladder.leave(self.bot.database, ctx.guild, ctx.user)
        await self.show(ctx, ShowLadder())

    @command("ladder", N_("This server's standings in Of Monsters and Men"))
    @handles(ShowLadder)
    async def show(self, ctx: InteractionContext, control: ShowLadder) -> None:
        guild = _guild(ctx)
        is_member = await ladder.check_in(self.bot.database, guild, ctx.member)
        entries = await ladder.entries(self.bot.database, guild)
        page = Paged(entries, control.page, ROWS_A_PAGE)
        shown = page.items
        if gone := await self._members.gone_among(guild, [entry.user for entry in shown]):
            for user in gone:
                await ladder.leave(self.bot.database, guild, user)
            await self.show(ctx, control)
            return
        screen = Screen(GAME_UIS[GAME.key].colour).say(
            f"### {_('🏆 The ladder')}", text.small(_(GAME.title))
        )
        if shown:
            rows = [await self._row(guild, entry, ctx.user) for entry in shown]
            screen.show(await ctx.draw(partial(draw_ladder, rows)))
        screen.say(*map(_line, shown), None if shown else _("Nobody is ranked here yet."))
        mine = next((entry for entry in entries if entry.user == ctx.user), None)
        if await bars.barred_among(self.bot.database, guild, [ctx.user]):
            screen.say(_("You are not shown while you are barred from this server's tables."))
        elif not is_member:
            invitation = _("Join to be shown here, with the games that you have played.")
            screen.beside(invitation, button(_("Join the ladder"), JoinLadder(), GO))
        elif mine is None:
            screen.say(_("✅ You have joined. Your first game against a friend puts you here."))
        elif mine not in shown:
            screen.rule().say(_line(mine))
        screen.footnote(_(HOW_IT_WORKS)).row(
            *page.turners(ShowLadder, (N_("Higher"), N_("Lower"))),
            button(_("My stats"), ShowStats()),
            button(_("Leave the ladder"), LeaveLadder()) if is_member else None,
        )
        await ctx.show(screen)

    async def _row(self, guild: int, entry: Entry, viewer: int) -> Row:
        course = await ladder.trend(self.bot.database, guild, entry.user, TREND_GAMES)
        return Row(entry.place, entry.name, _record(entry), course, entry.user == viewer)


def _guild(ctx: InteractionContext) -> int:
    if not ctx.server.ladder:
        raise Refused(_("This server has switched its ladder off. A manager can change /setup."))
    return ctx.guild


def _line(entry: Entry) -> str:
    return f"`{entry.place}` {text.strong(entry.name)} {entry.points} · {_record(entry)}"


def _record(entry: Entry) -> str:
    return _("won {wins}/{games}", wins=entry.wins, games=entry.games)
