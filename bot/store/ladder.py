"""Ratings, and who has asked to be shown on each server's ladder."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.store import deletions
from bot.store.database import Database, Writer

_RATING = "games, wins, mu, sigma"
_SHOWN = "(SELECT * FROM ladder_members WHERE (guild, user) NOT IN (SELECT guild, user FROM bars))"
"""A bar hides a member, which lets moderators take a rude name off the ladder."""
_LATEST = (
    f"SELECT {_RATING} FROM ratings WHERE user = ? AND guild = ? AND game = ? "
    "ORDER BY games DESC LIMIT ?"
)


class Rating(NamedTuple):
    """A person's skill as openskill estimates it, after so many rated games."""

    games: int
    wins: int
    mu: float
    sigma: float


async def is_on(writer: Writer, guild: int) -> bool:
    sql = "SELECT 1 FROM servers WHERE guild = ? AND NOT json_extract(doc, '$.ladder')"
    return not await writer.execute_fetchall(sql, (guild,))


async def current(writer: Writer, guild: int, game: str, user: int) -> Rating | None:
    rows = await writer.execute_fetchall(_LATEST, (user, guild, game, 1))
    return next((Rating(*row) for row in rows), None)


async def add(
    writer: Writer, guild: int, game: str, table_id: int, ratings: Mapping[int, Rating]
) -> None:
    await writer.executemany(
        "INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [(user, guild, game, *rating, table_id) for user, rating in ratings.items()],
    )


async def latest(database: Database, guild: int, game: str, user: int, most: int) -> list[Rating]:
    """A person's last few ratings, oldest first."""
    return [Rating(*row) for row in reversed(await database.rows(_LATEST, user, guild, game, most))]


async def standings(database: Database, guild: int, game: str) -> list[tuple[int, str, Rating]]:
    """Each member who has a rating, with their name, the best first."""
    rows = await database.rows(
        f"SELECT member.user, name, {_RATING} FROM {_SHOWN} AS member "
        "CROSS JOIN ratings AS rating WHERE member.guild = ?1 "
        "AND (rating.user, rating.guild, game, games) = (member.user, ?1, ?2, ("
        "SELECT max(games) FROM ratings WHERE user = member.user AND guild = ?1 AND game = ?2"
        ")) ORDER BY mu DESC, games DESC, name",
        guild,
        game,
    )
    return [(user, name, Rating(*rating)) for user, name, *rating in rows]


async def moved_by(database: Database, table_id: int) -> list[tuple[int, float | None, float]]:
    """Each member whom a game rated: their id, and their `mu` before, if any, and after."""
    return await database.rows(
        "SELECT user, (SELECT mu FROM ratings WHERE (user, guild, game, games) = "
        "(after.user, after.guild, after.game, after.games - 1)), mu "
        f"FROM ratings AS after JOIN {_SHOWN} USING (guild, user) "
        "WHERE table_id = ? ORDER BY mu DESC",
        table_id,
    )


async def has_ratings(database: Database, table_id: int) -> bool:
    return bool(await database.value("SELECT 1 FROM ratings WHERE table_id = ?", table_id))


async def name_of(database: Database, guild: int, user: int) -> str | None:
    """`None` for someone who is not a member."""
    sql = "SELECT name FROM ladder_members WHERE guild = ? AND user = ?"
    name: str | None = await database.value(sql, guild, user)
    return name


async def join(database: Database, guild: int, user: int, name: str) -> None:
    async with database.transaction() as writer:
        await writer.execute("REPLACE INTO ladder_members VALUES (?, ?, ?)", (guild, user, name))


async def rename(database: Database, guild: int, user: int, name: str) -> None:
    async with database.transaction() as writer:
        sql = "UPDATE ladder_members SET name = ? WHERE guild = ? AND user = ?"
        await writer.execute(sql, (name, guild, user))


async def leave(database: Database, guild: int, user: int) -> None:
    """The ratings stay, so that coming back is no fresh start."""
    async with database.transaction() as writer:
        sql = "DELETE FROM ladder_members WHERE guild = ? AND user = ?"
        was_member = (await writer.execute(sql, (guild, user))).rowcount > 0
    if was_member:
        await deletions.note_removal(database, "ladder", guild, user)


async def leave_again(database: Database) -> None:
    """Takes off those who left after the backup that has just been restored."""
    for guild, is_meant in await deletions.removals_back(database, "ladder"):
        members = await database.column("SELECT user FROM ladder_members WHERE guild = ?", guild)
        for user in filter(is_meant, members):
            await leave(database, guild, user)


async def erase_person(database: Database, user: int) -> None:
    async with database.transaction() as writer:
        await writer.execute("DELETE FROM ladder_members WHERE user = ?", (user,))
        await writer.execute("DELETE FROM ratings WHERE user = ?", (user,))


async def erase_server(writer: Writer, guild: int) -> None:
    await writer.execute("DELETE FROM ladder_members WHERE guild = ?", (guild,))
    await writer.execute("DELETE FROM ratings WHERE guild = ?", (guild,))
