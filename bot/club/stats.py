"""How people have fared in whole games, from tallies that are kept as each one ends."""

import json
from typing import NamedTuple

from bot.database.connection import Database
from engine.protocol import Json


class Tally(NamedTuple):
    """What a person or a server has played of one game."""

    games: int
    standings: list[tuple[Json, int]]
    """Each way in which a seat has fared, and how often."""


async def tallies(database: Database, whose: int) -> dict[str, Tally]:
    """By game, for a user's id or a server's."""
    found: dict[str, Tally] = {}
    sql = "SELECT game, standing, count FROM tallies WHERE whose = ? ORDER BY game, standing"
    for game, standing, count in await database.rows(sql, whose):
        if standing:
            found[game].standings.append((json.loads(standing), count))
        else:
            found[game] = Tally(count, [])
    return found
