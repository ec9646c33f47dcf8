"""A server's ladder. Everyone's games are rated, but only those who opt in are ever shown."""

from typing import NamedTuple

from bot.client import Monstertable
from bot.services.results import UNRATED
from bot.store import ladder
from bot.tables.model import Member
from engine.games import GAMES

GAME = next(game for game in GAMES.values() if game.is_ranked)
FIRST_POINTS = 1000
_POINTS_A_MU = 10


class Entry(NamedTuple):
    """One person on the ladder. Those with the same points share a place."""

    user: int
    name: str
    place: int
    points: int
    games: int
    wins: int


class Change(NamedTuple):
    """What one game did to someone's rating."""

    user: int
    points: int
    gain: int


async def entries(bot: Monstertable, guild: int) -> list[Entry]:
    """The members who have played a rated game, from the top down."""
    found: list[Entry] = []
    for user, name, rating in await ladder.standings(bot.database, guild, GAME.key):
        points = _points(rating.mu)
        place = found[-1].place if found and found[-1].points == points else len(found) + 1
        found.append(Entry(user, name, place, points, rating.games, rating.wins))
    return found


async def course(bot: Monstertable, guild: int, user: int, games: int) -> list[int]:
    """A person's points before and after each of their last few games, oldest first."""
    ratings = [UNRATED, *await ladder.latest(bot.database, guild, GAME.key, user, games + 1)]
    return [_points(rating.mu) for rating in ratings[-games - 1 :]]


async def changes(bot: Monstertable, table_id: int) -> list[Change]:
    """For the members whom a game rated."""
    return [
        Change(user, _points(after), _points(after) - _points(before or UNRATED.mu))
        for user, before, after in await ladder.moved_by(bot.database, table_id)
    ]


async def was_rated(bot: Monstertable, table_id: int) -> bool:
    return await ladder.has_ratings(bot.database, table_id)


async def check_in(bot: Monstertable, guild: int, member: Member) -> bool:
    """Whether the person has opted in. If so, the ladder takes the name that they now go by."""
    name = await ladder.name_of(bot.database, guild, member.id)
    if name not in (None, member.name):
        await ladder.rename(bot.database, guild, member.id, member.name)
    return name is not None


async def join(bot: Monstertable, guild: int, member: Member) -> None:
    await ladder.join(bot.database, guild, member.id, member.name)


async def leave(bot: Monstertable, guild: int, user: int) -> None:
    await ladder.leave(bot.database, guild, user)


def _points(mu: float) -> int:
    """From the estimate alone. Less its uncertainty, as is usual, it could rise after a loss."""
    return round(FIRST_POINTS + _POINTS_A_MU * (mu - UNRATED.mu))
