"""What a game's last post says of the ladder."""

from bot.client import Monstertable
from bot.club import ladder
from bot.tables.model import Status, Table
from cogs.club import placings
from cogs.framework import text


async def lines(bot: Monstertable, table: Table) -> list[str]:
    """How the game moved the ratings of those who opted in; or else, that there is a ladder."""
    is_rated = table.status is Status.FINISHED and table.runs
    if not (is_rated and (await bot.servers.get(table.guild)).ladder):
        return []
    changes = await ladder.changes(bot.database, table.id)
    if not changes and await ladder.was_rated(bot.database, table.id):
        return [text.small("📈 `/ladder`: join to see how you rank")]
    # By their names at this table, which erasing a player takes away.
    names = {player.first_user: placings.owner(player) for player in table.players}
    moved = [f"{names[c.user]} {c.points} ({c.gain:+})" for c in changes if c.user in names]
    return [text.small(f"📈 `/ladder`: {' · '.join(moved)}")] if moved else []
