"""Taking a seat, by any road, and what follows from it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

import discord

from bot.club import bars
from bot.errors import NoTable
from bot.posting.channels import NETWORK_FAULTS
from bot.posting.screen import Screen
from bot.tables.model import Table
from bot.tables.rules import latecomers, lobby, pinging
from bot.tables.session import TableSession
from cogs.framework import text
from cogs.framework.cog import Cog
from cogs.framework.context import WARNING, InteractionContext, RefusedWithScreen, refusal
from cogs.framework.widgets import GO, button
from cogs.games import ui_of
from cogs.lobby import venue
from cogs.lobby.controls import OpenAnother
from engine.errors import Refused
from engine.language import _
from engine.words import sentences

FIRST_POST_WAIT = 10


class Arrivals(Cog):
    """Hears of each person who sits down at a table, or looks at a finished one."""

    @Cog.listener()
    async def on_seated(self, table: Table, user: int) -> None:
        # Whoever joins a channel's next game has seen that its last one is over.
        if earlier := table.rematch_of or await self.bot.tables.last_finished_in(table.channel):
            await self.on_result_seen(earlier, user)
        if not isinstance(self.bot.get_channel(table.channel), discord.abc.GuildChannel):
            await self.bot.outbox.landed(table.id, FIRST_POST_WAIT)  # It wakes an archived thread.
            with suppress(*NETWORK_FAULTS):  # Their first ping adds them too.
                await self.bot.http.add_user_to_thread(table.channel, user)

    @Cog.listener()
    async def on_result_seen(self, table_id: int, user: int) -> None:
        with suppress(Refused):
            async with self.bot.tables.edit(table_id) as session:
                pinging.saw_result(session, user)


async def take_seat(
    ctx: InteractionContext, given: Mapping[str, str] = {}, *, to_choose: bool = False
) -> str | None:
    """Seats the person, with the entry `given` to `/join`. Returns the news, if they are new."""
    earlier = None if given else await earlier_table(ctx, (await ctx.read()).table.rematch_of)
    async with ctx.edit() as session:
        new, late = ctx.user not in session.table.users, session.table.has_started
        if new:
            # First, as any other refusal would suggest a way in.
            await bars.refuse_barred(ctx.bot.database, session.table.guild, ctx.user)
            await ctx.bot.tables.require_room(None, ctx.user)
            with offering_another(ctx, session.table):
                (latecomers if late else lobby).join(session, ctx.member)
        if new and not late:
            chooses = to_choose or earlier is not None or lobby.is_set(session)
            session.player_of(ctx.user).choosing = chooses
        if given:
            session.require_lobby()
            entry = session.entry(session.player_of(ctx.user))
            typed = ui_of(session).lobby.typed_entry(as_values(session, given), entry)
            lobby.enter(session, ctx.member, typed)
    if not new:
        return None
    if late:
        return _("✅ Come in! Your seat is ready when you are.")
    if earlier:
        await bring_entry(ctx, earlier)
    return _("✅ You have a seat.")


def as_values(session: TableSession, given: Mapping[str, str]) -> dict[str, str]:
    """The options of `/join`, each with the value of the choice that it names."""
    offered = ui_of(session).lobby.entry_choices
    return {name: text.value_of(typed, offered(session, name, {})) for name, typed in given.items()}


@contextmanager
def offering_another(ctx: InteractionContext, table: Table) -> Iterator[None]:
    """Someone for whom the table has no seat is offered another like it, in a thread."""
    try:
        yield
    except lobby.NoSeat as error:
        if not venue.can_open_thread(ctx, from_thread=True):
            advice = _("Open another with /new, in another channel or thread.")
            raise Refused(sentences(str(error), advice)) from None
        another = button(_("Open another like it"), OpenAnother(table.id), GO)
        raise RefusedWithScreen(Screen(WARNING).say(refusal(error)).row(another)) from None


async def earlier_table(ctx: InteractionContext, table_id: int | None) -> TableSession | None:
    """The game before a rematch, if the person brought an entry of their own to it."""
    with suppress(NoTable):
        old = await ctx.bot.tables.read(table_id) if table_id else None
        if old and any(p.user == ctx.user and p.entry and not p.former for p in old.table.players):
            return old
    return None


async def bring_entry(ctx: InteractionContext, old: TableSession) -> None:
    """Enters what the person brought to the earlier game. If that is refused, they choose anew."""
    with suppress(Refused):
        entry = old.entry(old.player_of(ctx.user))
        await ui_of(old).lobby.bring_back(ctx, entry, old.table.id)
