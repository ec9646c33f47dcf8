"""Discord does not tell us when a host leaves the server, so we ask when it matters."""

from bot.gateway.channels import Channel
from bot.tables import seats
from cogs.framework.context import Visit


async def check_still_here(visit: Visit) -> None:
    """Call before something that only the host may do. Hosting passes on if they have gone."""
    sitting = await visit.read()
    table, host = sitting.table, sitting.table.host
    if host is None or host == visit.user or visit.user not in table.users:
        return
    if await Channel(visit.bot, table.guild, table.channel).has_left(host):
        async with visit.edit() as sitting:
            if sitting.table.is_open and host in sitting.table.users:
                seats.leave(sitting, host)
    elif seats.host_has_lapsed(sitting):
        async with visit.edit() as sitting:
            seats.take_hosting(sitting, sitting.player_of(visit.user))
