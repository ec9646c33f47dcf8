"""/games: a person's tables and invitations, in every server."""

from math import inf
from typing import NamedTuple

from bot.posting.screen import Screen
from bot.tables.model import Status
from bot.tables.rules import clocks, offers, seats
from bot.tables.session import TableSession
from cogs.framework import text
from cogs.framework.cog import Cog, command, handles
from cogs.framework.context import InteractionContext
from cogs.framework.paging import Paged
from cogs.framework.widgets import GO, Button, button
from cogs.games import ui_of
from cogs.lobby.controls import JoinFromList
from cogs.personal.controls import ListGames
from cogs.play.controls import AcceptSeat
from cogs.posts import status
from engine.language import N_, _
from engine.words import sentences

GAMES_A_PAGE = 8
MY_TURN, INVITED, OTHER = range(3)


class _Row(NamedTuple):
    """Sorts the urgent first."""

    rank: int
    deadline: float
    table: int
    line: str
    button: Button | None = None


class Personal(Cog):
    @command("games", N_("List your tables, with those waiting for you first"), in_dms=True)
    @handles(ListGames)
    async def list_games(self, ctx: InteractionContext, control: ListGames) -> None:
        page = Paged(sorted(await _rows(ctx)), control.page, GAMES_A_PAGE)
        title = N_("Your tables · {page} of {pages}") if page.last else N_("Your tables")
        screen = Screen().say(f"### {_(title, page=page.number + 1, pages=page.last + 1)}")
        for row in page.items:
            screen.beside(row.line, row.button)
        if not page.items:
            screen.say(_("None open. Find one with `/tables`, or start one with `/new`."))
        await ctx.show(screen.row(*page.turners(ListGames)))


async def _rows(ctx: InteractionContext) -> list[_Row]:
    tables, server = ctx.bot.tables, ctx.interaction.guild_id
    ids = [*await tables.open_for(ctx.user), *await tables.invitations_for(ctx.user)]
    rows = []
    for session in await tables.read_each(ids):
        table = session.table
        # Names from one server are not shown in another. A DM is in none.
        named = server in (None, table.guild)
        if ctx.user in table.users:
            rows.append(_seat_row(session, ctx.user, named=named))
            continue
        is_invited = ctx.user in table.guests and not table.has_started
        offered = [p.offered_until for p in offers.standing(session) if p.offered_to == ctx.user]
        here = server == table.guild
        if (is_invited or offered) and (not here or await ctx.can_see(table.channel)):
            state, take = _("**You are invited**"), button(_("Join"), JoinFromList(table.id), GO)
            if offered:
                state = _("**You are offered a seat**, until {date}", date=text.on_date(offered[0]))
                take = button(_("Accept"), AcceptSeat(table.id), GO)
            line = _line(session, state, named=here)
            rows.append(_Row(INVITED, inf, table.id, line, take if here else None))
    return rows


def _seat_row(session: TableSession, user: int, *, named: bool) -> _Row:
    table, seat = session.table, session.seat_of(user)
    playing = table.status is Status.PLAYING and not table.blocked_by
    mine = playing and seat in session.due
    clock = clocks.clock(session, table.players[seat])
    deadline = clock.deadline if clock else None
    state = _("Waiting for others.") if playing and not named else status.summary(session)
    if mine and deadline:
        state = _("**Your turn**, due {time}", time=text.when(deadline))
    elif mine:
        state = _("**Your turn**")
    elif table.has_started and session.game.is_out(session.state, seat):
        state = sentences(_("You are out."), state)
    elif seats.is_stood_in(session, table.players[seat]):
        state = sentences(_("A stand-in has your seat."), state)
    line = _line(session, state, named=named)
    return _Row(MY_TURN if mine else OTHER, deadline or inf, table.id, line)


def _line(session: TableSession, state: str, *, named: bool) -> str:
    table = session.table
    name = f"{text.strong(table.name)} · " if table.name and named else ""
    title = f"{name}[{_(session.game.title)}]({text.link(table)})"
    where = _("{game} in {channel}", game=title, channel=f"<#{table.channel}>")
    return f"{ui_of(session).emoji} {where} · {state}"
