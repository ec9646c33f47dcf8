"""The index of finished games: where and when each ended, and who played."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from bot.store.database import Database, Writer
from engine.protocol import Json


class Finished(NamedTuple):
    """A finished game. The first two fields are its place in a server's history."""

    ended_at: int
    table: int
    channel: int


async def index(
    writer: Writer, table_id: int, game: str, now: float, standings: Mapping[int, Json | None]
) -> None:
    """Lists a finished game and all who sat at it. If it was listed, it keeps its time."""
    earlier = await writer.execute_fetchall(
        "DELETE FROM finished WHERE table_id = ? RETURNING ended_at", (table_id,)
    )
    ended_at = next((moment for (moment,) in earlier), int(now))
    is_whole = any(standing is not None for standing in standings.values())
    await writer.execute(
        "INSERT INTO finished SELECT id, guild, channel, ?, ?, ? FROM tables WHERE id = ?",
        (game, ended_at, is_whole, table_id),
    )
    await writer.executemany(
        "INSERT INTO results SELECT ?, guild, ended_at, table_id, game, ? "
        "FROM finished WHERE table_id = ?",
        [
            (user, None if standing is None else json.dumps(standing), table_id)
            for user, standing in standings.items()
        ],
    )


async def beyond(
    database: Database, guild: int, user: int | None, start: tuple[int, int], newer: bool, most: int
) -> list[Finished]:
    """A server's games, or one person's there, on one side of `start`, the nearest first."""
    side, order = (">", "ASC") if newer else ("<", "DESC")
    source = "results JOIN finished USING (table_id, guild, ended_at)" if user else "finished"
    rows = await database.rows(
        f"SELECT ended_at, table_id, channel FROM {source} "
        f"WHERE {'user = ?1 AND' if user else ''} guild = ?2 "
        f"AND (ended_at, table_id) {side} (?3, ?4) "
        f"ORDER BY ended_at {order}, table_id {order} LIMIT ?5",
        *(user, guild, *start, most),
    )
    return [Finished(*row) for row in rows]
