"""Lobbies like another table: the rematch of a finished one, and the overflow of a full one."""

from contextlib import suppress
from functools import partial

from bot import wall_clock
from bot.errors import ChannelTaken, NoTable
from bot.tables.model import Status, Table
from bot.tables.rules import invitations, lobby
from bot.tables.session import TableSession
from cogs.framework.cog import Cog, handles
from cogs.framework.context import InteractionContext
from cogs.lobby import opening, seating, venue
from cogs.lobby.controls import OpenAnother, Rematch
from cogs.play import panel
from engine.errors import Refused


class Rematches(Cog):
    @handles(Rematch)
    async def rematch(self, ctx: InteractionContext) -> None:
        """The first to press opens the lobby. The others join it."""
        async with self.in_turn(Rematch, ctx.named_table):
            old = (await ctx.read()).table
            ctx.table_id = 0  # A refusal is not about the finished game: its panel would mislead.
            if old.is_open:
                raise ChannelTaken
            if await _join(ctx, old):
                return
            with seating.offering_another(ctx, old):
                invitations.check_onlooker(old, ctx.user, wall_clock.now())
            await _open(ctx, old)

    @handles(OpenAnother)
    async def another(self, ctx: InteractionContext) -> None:
        """Those who find the same table full share the new one."""
        async with self.in_turn(OpenAnother, ctx.named_table):
            full = (await ctx.read()).table
            with suppress(Refused):  # It may have gone, started or filled, or be out of sight.
                await ctx.reach(twin := (await ctx.bot.tables.read(full.overflow or 0)).table)
                if twin.status is Status.LOBBY:
                    await panel.show_or_point(ctx, await seating.take_seat(ctx))
                    return
            table = _like(ctx, full)
            await opening.create(ctx, table, partial(_add_computers, ctx, full), thread=True)
            async with ctx.bot.tables.edit(full.id) as session:
                session.table.overflow = table.id
            await opening.confirm(ctx, table)


def _like(ctx: InteractionContext, old: Table) -> Table:
    table = opening.new_table(ctx, old.game, old.options)
    table.deadline, table.preset, table.language = old.deadline, old.preset, old.language
    table.seats = old.seats and max(old.seats, len(old.players))  # Some may have come late.
    return table


def _add_computers(ctx: InteractionContext, old: Table, session: TableSession) -> None:
    for computer in (p.computer for p in old.players if not (p.user or p.former or p.anonymous)):
        if lobby.spare_seats(session):
            lobby.add_computers(session, ctx.member, computer)
    session.player_of(ctx.user).choosing = lobby.is_set(session)


async def _join(ctx: InteractionContext, old: Table) -> bool:
    """Whether a rematch, or a lobby for the same game, was open. If so, the person is answered."""
    for table_id in filter(None, (old.rematch, await ctx.bot.tables.open_in(ctx.channel))):
        with suppress(NoTable):
            table = (await ctx.bot.tables.read(table_id)).table
            alike = table.game == old.game and table.status is Status.LOBBY
            if table.is_open and (table.rematch_of == old.id or alike):
                await ctx.reach(table)
                await panel.show_or_point(ctx, await seating.take_seat(ctx))
                return True
    return False


async def _open(ctx: InteractionContext, old: Table) -> None:
    table = _like(ctx, old)
    table.invite_only, table.name, table.rematch_of = old.invite_only, old.name, old.id
    earlier = await seating.earlier_table(ctx, old.id)

    def prepare(session: TableSession) -> None:
        invitations.ask_back(session, old)
        _add_computers(ctx, old, session)
        session.player_of(ctx.user).choosing |= earlier is not None

    busy = await ctx.bot.tables.open_in(ctx.channel) is not None
    await opening.create(ctx, table, prepare, thread=busy and venue.can_open_thread(ctx))
    async with ctx.bot.tables.edit(old.id) as session:
        session.table.rematch = table.id
    if earlier:
        await seating.bring_entry(ctx, earlier)
    await opening.confirm(ctx, table)
