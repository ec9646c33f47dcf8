"""Gives a simulated server a past: finished games, ratings and a moderators' log."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from random import Random
from unittest.mock import patch

from bot import wall_clock
from bot.club import history, ladder, moderation_log
from bot.content import storage as content
from bot.content.model import PLAYER, Contents, table_holder
from bot.database import packing
from bot.database.connection import Database, Writer
from bot.durations import MINUTE
from bot.tables import randomness, steps, storage
from bot.tables.model import STAND_IN, Member, Table
from bot.tables.rules import lobby
from bot.tables.session import TableSession
from engine.simulation import computer, play_out

ORIGINALS = (("men", 2), ("men", 3), ("party", 4), ("men", 4), ("men", 3))
"""Each game that is copied, and its seats."""
APART = 10 * MINUTE


async def fill(
    database: Database, guild: int, channels: Sequence[int], people: Sequence[Member], games: int
) -> None:
    """Everyone joins the ladder. Whatever their number, the latest games are the same."""
    for person in people:
        await ladder.join(database, guild, person)
    now = wall_clock.now()
    async with database.transaction() as writer:
        for age in range(games, 0, -1):
            original, rows = _original(age % len(ORIGINALS))
            table, random = original.table.model_copy(deep=True), Random(age)
            table.guild, table.channel = guild, random.choice(channels)
            seated, contents = random.sample(people, len(table.players)), Contents()
            for player, person in zip(table.players, seated, strict=True):
                player.user, player.name = person.id, contents.words(person.id, PLAYER, person.name)
            table.host = seated[0].id
            session = replace(original, table=table, now=now - age * APART, content=contents)
            await _store(writer, session, rows)


@cache
def _original(number: int) -> tuple[TableSession, list[steps.Row]]:
    """A game that computers played for its people, and the rows that hold its last state."""
    key, seats = ORIGINALS[number]
    members = [Member(id=seat + 1, name=f"Player {seat}") for seat in range(seats)]
    session = TableSession(Table(game=key, guild=1, channel=1, host=1, options={}, active_at=0), 0)
    for member in members:
        lobby.join(session, member)
    with patch.object(randomness, "new_seed", lambda: f"archive-{number}"):
        lobby.start(session, members[0])
    game = session.game
    for played in play_out(game, session.state, computer(game, STAND_IN, Random(number))):
        session.log(played.as_step(game))
    session.table.posted_step, session.table.tell_at = session.table.step, None
    rows = steps.packed(session, session.steps)
    return session, [rows[link] for link in packing.chain(session.table.step)]


async def _store(writer: Writer, session: TableSession, rows: Sequence[steps.Row]) -> None:
    table = session.table
    table.id = await storage.insert(writer, table.guild, table.channel)
    doc = table.model_dump_json(context=session.content)
    await content.save(writer, table_holder(table.id), table.guild, session.content, doc)
    await storage.update(writer, table, doc, None)
    await storage.index_people(writer, table.id, dict.fromkeys(table.users, True))
    sql = "INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?)"
    await writer.executemany(sql, [(table.id, *step[1:]) for step in rows])
    await history.index(writer, session)
    await ladder.rate(writer, session)
    entry = moderation_log.LogEntry(
        session.now, "unseat", table.host, table.users[-1], table.channel
    )
    await moderation_log.add(writer, table.guild, entry)
