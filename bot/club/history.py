"""A server's finished games: where and when each ended, and who played."""

import json
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import NamedTuple

from bot.database.connection import Database, Writer
from bot.tables.session import TableSession
from engine.protocol import Json, Seat

NEWEST = (2**62, 0)
GAMES_A_PAGE = 4
MOST_GAMES_SEARCHED = 300
MOST_CHANNELS_SEARCHED = 30
"""For one page. Each may cost a request to Discord."""
_READ_AT_ONCE = 10


class Finished(NamedTuple):
    """A finished game. The first two fields are its place in a server's history."""

    ended_at: int
    table: int
    channel: int


class Page(NamedTuple):
    """Some games, the newest first."""

    games: list[Finished]
    further: tuple[int, int] | None
    """Where to start the next page in the same direction, if there may be one."""


async def index(writer: Writer, session: TableSession) -> None:
    """Lists a finished game and all who sat at it. If it was listed, it keeps its time."""
    table, game = session.table, session.game
    standings: dict[int, str | None] = {u: None for p in table.players for u in p.former if u}
    standings |= dict.fromkeys(table.users, "{}" if session.was_played_out else None)
    for seat, player in enumerate(table.players if session.was_played_out else []):
        user = player.first_user if table.placings else player.user
        if user and game.is_ranked:
            standings[user] = json.dumps(_standing(session, seat))
    earlier = await writer.execute_fetchall(
        "DELETE FROM finished WHERE table_id = ? RETURNING ended_at", (table.id,)
    )
    ended_at = next((moment for (moment,) in earlier), int(session.now))
    await writer.execute(
        "INSERT INTO finished SELECT id, guild, channel, ?, ?, ? FROM tables WHERE id = ?",
        (game.key, ended_at, any(standings.values()), table.id),
    )
    await writer.executemany(
        "INSERT INTO results SELECT ?, guild, ended_at, table_id, game, ? "
        "FROM finished WHERE table_id = ?",
        [(user, standing, table.id) for user, standing in standings.items()],
    )


def _standing(session: TableSession, seat: Seat) -> Json:
    """How a seat fared, with the place that its table gave it, if it gave any."""
    standing = session.game.standing(session.state, seat)
    del standing["place"]
    if session.table.placings:
        placing = session.table.placings[seat]
        standing["place"] = placing.place
        standing["survived"] &= not placing.left
    return standing


async def page(
    database: Database,
    guild: int,
    can_see: Callable[[int], Awaitable[bool]],
    *,
    player: int | None = None,
    start: tuple[int, int] = NEWEST,
    newer: bool = False,
) -> Page:
    """The games next to `start`. Among many hidden ones, it may stop before the page is full."""
    games: list[Finished] = []
    visible: dict[int, bool] = {}
    searched = 0
    async for game in _beyond(database, guild, player, start, newer):
        if game.channel not in visible and len(visible) < MOST_CHANNELS_SEARCHED:
            visible[game.channel] = await can_see(game.channel)
        is_full = visible.get(game.channel) and len(games) == GAMES_A_PAGE
        if is_full or game.channel not in visible or searched == MOST_GAMES_SEARCHED:
            return Page(sorted(games, reverse=True), start)
        if visible[game.channel]:
            games.append(game)
        start, searched = (game.ended_at, game.table), searched + 1
    return Page(sorted(games, reverse=True), None)


async def _beyond(
    database: Database, guild: int, player: int | None, start: tuple[int, int], newer: bool
) -> AsyncIterator[Finished]:
    """The games on one side of `start`, the nearest first. Most pages need only the first few."""
    side, order = (">", "ASC") if newer else ("<", "DESC")
    source = "results JOIN finished USING (table_id, guild, ended_at)" if player else "finished"
    sql = (
        f"SELECT ended_at, table_id, channel FROM {source} "
        f"WHERE {'user = ?1 AND' if player else ''} guild = ?2 "
        f"AND (ended_at, table_id) {side} (?3, ?4) "
        f"ORDER BY ended_at {order}, table_id {order} LIMIT ?5"
    )
    while rows := await database.rows(sql, player, guild, *start, _READ_AT_ONCE):
        for row in rows:
            yield Finished(*row)
        start = rows[-1][:2]
