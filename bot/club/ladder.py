"""A server's ladder. Everyone's games are rated, but only those who opt in are ever shown."""

from collections.abc import Mapping
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from bot.club import ranking
from bot.content import deletions
from bot.database.connection import Database, Writer
from bot.tables.model import Member
from bot.tables.session import TableSession
from engine.games import GAMES

GAME = next(game for game in GAMES.values() if game.is_ranked)
FIRST_POINTS = 1000
_POINTS_A_MU = 10
_MODEL = BradleyTerryFull()
"""Every pair is a duel. Under Plackett-Luce, survivors who tie can gain less than the fallen."""

_RATING = "games, wins, mu, sigma"
_SHOWN = "(SELECT * FROM ladder_members WHERE (guild, user) NOT IN (SELECT guild, user FROM bars))"
"""A bar hides a member, which lets moderators take a rude name off the ladder."""
_LATEST = (
    f"SELECT {_RATING} FROM ratings WHERE user = ? AND guild = ? AND game = ? "
    "ORDER BY games DESC LIMIT ?"
)


class Rating(NamedTuple):
    """A person's skill as openskill estimates it, after so many rated games."""

    games: int = 0
    wins: int = 0
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma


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


async def rate(writer: Writer, session: TableSession) -> None:
    """Rates a game in the transaction that ends it, so that it counts exactly once.

    Nobody in first place loses rating. In a game that was ended early, whoever gave it up loses
    to those who outlasted them, and nothing else counts.
    """
    table, finishers = session.table, ranking.finishers(session.table)
    is_off = "SELECT 1 FROM servers WHERE guild = ? AND NOT json_extract(doc, '$.ladder')"
    if not finishers or await writer.execute_fetchall(is_off, (table.guild,)):
        return
    before = []
    for one in finishers:
        rows = await writer.execute_fetchall(_LATEST, (one.user, table.guild, table.game, 1))
        before.append(Rating(*next(iter(rows), ())))
    after = {}
    for one, old in zip(finishers, before, strict=True):
        if not one.user or not (session.was_played_out or one.gave_up):
            continue
        rivals = [
            (rival.place, rating)
            for rival, rating in zip(finishers, before, strict=True)
            if rival is not one and (session.was_played_out or rival.place < one.place)
        ]
        if rivals:
            places, ratings = zip((one.place, old), *rivals, strict=True)
            teams = [[_MODEL.rating(rating.mu, rating.sigma)] for rating in ratings]
            (new,), *_ = _MODEL.rate(teams, ranks=list(places))
            mu = max(new.mu, old.mu) if one.place == 0 else new.mu
            after[one.user] = Rating(old.games + 1, old.wins + one.survived, mu, new.sigma)
    await add(writer, table.guild, table.game, table.id, after)


async def add(
    writer: Writer, guild: int, game: str, table_id: int, ratings: Mapping[int, Rating]
) -> None:
    await writer.executemany(
        "INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [(user, guild, game, *rating, table_id) for user, rating in ratings.items()],
    )


async def entries(database: Database, guild: int) -> list[Entry]:
    """The members who have played a rated game, from the top down."""
    rows = await database.rows(
        f"SELECT member.user, name, games, wins, mu FROM {_SHOWN} AS member "
        "CROSS JOIN ratings AS rating WHERE member.guild = ?1 "
        "AND (rating.user, rating.guild, game, games) = (member.user, ?1, ?2, ("
        "SELECT max(games) FROM ratings WHERE user = member.user AND guild = ?1 AND game = ?2"
        ")) ORDER BY mu DESC, games DESC, name",
        guild,
        GAME.key,
    )
    found: list[Entry] = []
    for user, name, games, wins, mu in rows:
        points = _points(mu)
        place = found[-1].place if found and found[-1].points == points else len(found) + 1
        found.append(Entry(user, name, place, points, games, wins))
    return found


async def trend(database: Database, guild: int, user: int, games: int) -> list[int]:
    """A person's points before and after each of their last few games, oldest first."""
    latest = await database.rows(_LATEST, user, guild, GAME.key, games + 1)
    points = [FIRST_POINTS, *(_points(Rating(*row).mu) for row in reversed(latest))]
    return points[-games - 1 :]


async def changes(database: Database, table_id: int) -> list[Change]:
    """What a game did to the ratings of the members who played it."""
    rows = await database.rows(
        "SELECT user, (SELECT mu FROM ratings WHERE (user, guild, game, games) = "
        "(after.user, after.guild, after.game, after.games - 1)), mu "
        f"FROM ratings AS after JOIN {_SHOWN} USING (guild, user) "
        "WHERE table_id = ? ORDER BY mu DESC",
        table_id,
    )
    return [
        Change(user, _points(after), _points(after) - _points(before or _MODEL.mu))
        for user, before, after in rows
    ]


async def was_rated(database: Database, table_id: int) -> bool:
    return bool(await database.value("SELECT 1 FROM ratings WHERE table_id = ?", table_id))


async def check_in(database: Database, guild: int, member: Member) -> bool:
    """Whether the person has opted in. If so, the ladder takes the name that they now go by."""
    sql = "SELECT name FROM ladder_members WHERE guild = ? AND user = ?"
    name = await database.value(sql, guild, member.id)
    if name not in (None, member.name):
        sql = "UPDATE ladder_members SET name = ? WHERE guild = ? AND user = ?"
        await database.write(sql, member.name, guild, member.id)
    return name is not None


async def join(database: Database, guild: int, member: Member) -> None:
    sql = "REPLACE INTO ladder_members VALUES (?, ?, ?)"
    await database.write(sql, guild, member.id, member.name)


async def leave(database: Database, guild: int, user: int) -> None:
    """The ratings stay, so that coming back is no fresh start."""
    sql = "DELETE FROM ladder_members WHERE guild = ? AND user = ?"
    async with deletions.logged(database, "ladder", guild, [user]):
        await database.write(sql, guild, user)


def _points(mu: float) -> int:
    """From the estimate alone. Less its uncertainty, as is usual, it could rise after a loss."""
    return round(FIRST_POINTS + _POINTS_A_MU * (mu - _MODEL.mu))
