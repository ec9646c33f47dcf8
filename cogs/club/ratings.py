"""What a game's last post says of the ladder."""

from bot.client import Monstertable
from bot.club import ladder
from bot.tables.model import Status, Table
from cogs.club import placings
from cogs.framework import text
from engine.language import _


async def lines(bot: Monstertable, table: Table) -> list[str]:
    """How the game moved the ratings of those who opted in; or else, that there is a ladder."""
    is_rated = table.status is Status.FINISHED and table.runs
    if not (is_rated and (await bot.servers.get(table.guild)).ladder):
        return []
    changes = await ladder.changes(bot.database, table.id)
    if not changes and await ladder.was_rated(bot.database, table.id):
        return [text.small(_("📈 `/ladder`: join to see how you rank"))]
    # By their names at this table, which erasing a player takes away.
    players = [table.players[seat] for seat in placings.in_order(table)] or table.players
    moved = [
        f"{placings.owner(player)} {change.points} ({change.gain:+})"
        for player in players
        for change in changes
        if change.user == player.first_user
    ]
    return [text.small(f"📈 `/ladder`: {' · '.join(moved)}")] if moved else []
