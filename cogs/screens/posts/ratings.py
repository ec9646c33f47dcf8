"""What a game's last post says of the ladder."""

from bot.client import Monstertable
from bot.services import ladder
from bot.tables.model import Status, Table
from cogs.framework import text


async def lines(bot: Monstertable, table: Table) -> list[str]:
    """How the game moved the ratings of those who opted in; or else, that there is a ladder."""
    is_rated = table.status is Status.FINISHED and table.runs
    if not (is_rated and (await bot.servers.get(table.guild)).ladder):
        return []
    moved = [
        f"{text.plain(change.name)} {change.points} ({change.gain:+})"
        for change in await ladder.changes(bot, table.id)
    ]
    if not moved and not await ladder.was_rated(bot, table.id):
        return []
    return [text.small(f"📈 `/ladder`: {' · '.join(moved) or 'join to see how you rank'}")]
