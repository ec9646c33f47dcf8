"""How people have fared in games that were played to their end."""

from bot.client import Monstertable
from bot.store import stats
from bot.store.stats import Tally

__all__ = ["Tally", "of_person", "of_server"]


async def of_person(bot: Monstertable, user: int) -> dict[str, Tally]:
    """By game, from every server."""
    return await stats.tallies(bot.database, user)


async def of_server(bot: Monstertable, guild: int) -> dict[str, Tally]:
    return await stats.tallies(bot.database, guild)
