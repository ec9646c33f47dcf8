"""How people have fared in games that were played to their end."""

from bot.client import Monstertable
from bot.store import stats
from bot.store.stats import Standing

__all__ = ["Standing", "of_person", "of_server"]


async def of_person(bot: Monstertable, user: int) -> list[Standing]:
    return await stats.of_person(bot.database, user)


async def of_server(bot: Monstertable, guild: int) -> list[Standing]:
    return await stats.of_server(bot.database, guild)
