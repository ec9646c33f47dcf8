"""Discord does not tell us when a host leaves the server, so we ask when it matters."""

from bot.posting.members import has_left
from bot.tables.rules import seats
from bot.tables.session import TableSession
from cogs.framework.context import InteractionContext


async def check_still_here(ctx: InteractionContext) -> TableSession:
    """Call before something that only the host may do. Hosting passes on if they have gone."""
    session = await ctx.read()
    table, host = session.table, session.table.host
    if host is None or host == ctx.user or ctx.user not in table.users:
        return session
    if await has_left(ctx.bot, table.guild, host):
        async with ctx.edit() as session:
            if session.table.is_open and host in session.table.users:
                seats.leave(session, host)
    elif seats.host_has_lapsed(session):
        async with ctx.edit() as session:
            seats.take_hosting(session, session.player_of(ctx.user))
    return session
