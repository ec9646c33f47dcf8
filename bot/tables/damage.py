"""Takes a table whose stored data cannot be read out of its channel's and its players' way."""

import logging

from cachetools import TTLCache

from bot import wall_clock
from bot.database.connection import Database, Writer
from bot.database.packing import UNPACKING_ERRORS
from bot.durations import HOUR
from bot.tables import storage
from bot.tables.model import Status, Table
from bot.tables.rules import clocks, posting
from bot.tables.session import TableSession
from engine.games import GAMES

log = logging.getLogger(__name__)

UNREADABLE = (ValueError, LookupError, *UNPACKING_ERRORS)
"""What reading a damaged document or state raises."""
MOST_AN_HOUR = 5
"""More would sooner be a fault in our code, and games must not be closed for that."""
_SETTING_ASIDE = (
    "INSERT OR IGNORE INTO set_aside SELECT id, status, doc FROM tables WHERE id = ?",
    "UPDATE table_users SET seated = 0 WHERE table_id = ?",  # They can still be found to forget.
    "DELETE FROM finished WHERE table_id = ?",
)


class Damaged(Exception):
    """A table's document or state could not be read. Its cause says why."""


def read_game_parts(session: TableSession) -> None:
    """Raises if the options, an entry or a plan is damaged, which the document holds as JSON."""
    session.game.options.validate_python(session.table.options)
    for seat, player in enumerate(session.table.players):
        session.entry(player)
        if player.plan is not None:
            session.plan(seat)


def empty_table(table_id: int, guild: int, channel: int) -> Table:
    """A closed table with nobody at it, which stands for one whose data is not to be had."""
    game = next(iter(GAMES.values()))
    return Table(
        id=table_id,
        game=game.key,
        guild=guild,
        channel=channel,
        host=None,
        status=Status.CLOSED,
        options=game.options.dump_python(game.options.validate_python({}), mode="json"),
        active_at=wall_clock.now(),
        lobby_changed=False,
    )


class Quarantine:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._lately: TTLCache[int, bool] = TTLCache(MOST_AN_HOUR, HOUR, wall_clock.now)

    async def take(self, table_id: int, error: Exception, downtime: float) -> TableSession:
        """Saves an empty table in its place, and a post that says so. The caller has its lock."""
        if len(self._lately) >= MOST_AN_HOUR:
            raise error
        async with self._database.transaction() as writer:
            for sql in _SETTING_ASIDE:
                await writer.execute(sql, (table_id,))
            sql = "SELECT guild, channel, is_open FROM tables WHERE id = ?"
            ((guild, channel, was_open),) = await writer.execute_fetchall(sql, (table_id,))
            table = empty_table(table_id, guild, channel)
            table.downtime = downtime
            session = TableSession(table, wall_clock.now())
            if was_open:
                session.note("damaged", None)
                posting.queue(session)
            await storage.update(writer, table, table.model_dump_json(), clocks.wake_at(session))
        self._lately[table_id] = True
        # Only the kind of error: its text would quote the players' words and hands.
        cause = type(error.__cause__ or error).__name__
        log.error("game %d: set aside, as its stored data is damaged (%s)", table_id, cause)
        return session


async def malformed(database: Database) -> list[int]:
    """The tables whose documents are not even JSON."""
    return await database.survey("SELECT id FROM tables WHERE NOT json_valid(doc)")


async def erase_naming(writer: Writer, user: int) -> None:
    """Deletes what was set aside of a person's games, whole: their id cannot be picked out."""
    sql = "SELECT table_id FROM set_aside JOIN table_users USING (table_id) WHERE user = ?"
    for found in await writer.execute_fetchall(sql, (user,)):
        for rows in ("steps", "table_users", "set_aside"):
            await writer.execute(f"DELETE FROM {rows} WHERE table_id = ?", found)
