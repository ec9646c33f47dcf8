"""Puts finished games into a database before its bot starts."""

from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from random import Random
from time import time
from typing import Any

from benchmarks.load import originals
from bot.content.model import Origin, new_id
from bot.database.connection import Database
from bot.tables.model import STAND_IN, Member, Table
from bot.tables.rules import lobby, play, posting
from bot.tables.service import Tables
from bot.tables.session import TableSession
from engine.games import GAMES

GUESTS = 10
_PLACE = 10**17 + 1
"""The party's server, its channel, and its first guest."""


async def finish(database: Path, table_ids: Iterable[int]) -> None:
    """Has stand-ins play these games to their end."""
    async with _service(database) as service:
        for table_id in table_ids:
            await _play_out(service, table_id, STAND_IN, lambda _, move: move)


async def party(database: Path, laps: int, drawings: list[bytes]) -> Table:
    """Adds a finished party whose every monster and Stuff is one of these drawings."""
    game = GAMES["party"]
    uploads = cycle(drawings)

    def drawn(session: TableSession, thing: Any) -> Any:
        if not hasattr(thing, "picture"):
            return thing
        picture = session.content.picture(_PLACE, next(uploads), Origin(new_id()))
        return replace(thing, picture=picture)

    members = [Member(id=_PLACE + seat, name=f"Guest {seat}") for seat in range(GUESTS)]
    dealt = game.start(game.options.validate_python({}), [None] * GUESTS, "longest").state
    table = Table(
        game="party",
        guild=_PLACE,
        channel=_PLACE,
        host=_PLACE,
        options={"laps": laps},
        active_at=time(),
    )
    async with _service(database) as service:
        async with service.create(table) as session:
            for member, monster in zip(members, game.view(dealt, None).monsters, strict=True):
                lobby.enter(session, member, drawn(session, monster))
            lobby.start(session, members[0])
        return await _play_out(service, table.id, "random", drawn)


async def _play_out(
    service: Tables, table_id: int, player: str, dress: Callable[[TableSession, Any], Any]
) -> Table:
    """Returns the finished table, which has nothing left to post."""
    random = Random(table_id)
    async with service.edit(table_id) as session:
        while due := session.game.due(session.state):
            move = session.game.players[player](session.view(due[0]), random)
            play.make(session, due[0], dress(session, move))
        session.table.tell_at = session.now
    while post := session.table.post:
        async with service.edit(table_id) as session:
            posting.sent(session, originals.LAST_POST, post.pings, session.now)
    return session.table


@asynccontextmanager
async def _service(path: Path) -> AsyncIterator[Tables]:
    database = await Database.open(path)
    try:
        yield Tables(database, lambda *_: None)
    finally:
        await database.close()
