"""What a server sees of the puzzles: who has shared one, and each day's post."""

import logging
import zlib
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import date

import discord

from bot.database.connection import Database
from bot.durations import HOUR
from bot.posting.channels import Channel
from bot.puzzles import days

log = logging.getLogger(__name__)


def time_of(day: date) -> float:
    """When a day's post is due: at noon UTC, as it is then that day nearly everywhere."""
    return days.start_of(day, None) + 12 * HOUR


@asynccontextmanager
async def sharing(
    database: Database, guild: int, channel: int, user: int, day: date
) -> AsyncIterator[bool]:
    """Notes a share, unless the block fails to post it. Yields whether it is new there."""
    share = guild, day.toordinal(), user, channel
    async with database.transaction() as writer:
        added = await writer.execute("INSERT OR IGNORE INTO puzzle_shares VALUES (?,?,?,?)", share)
    try:
        yield bool(added.rowcount)
    except Exception:
        async with database.transaction() as writer:
            await writer.execute(
                "DELETE FROM puzzle_shares WHERE (guild, day, user, channel) = (?, ?, ?, ?)", share
            )
        raise


async def sharers(database: Database, guild: int, day: date) -> list[int]:
    """Those who solved a day's puzzle and shared it in this server, fewest tries first."""
    return await database.column(
        "SELECT user FROM puzzle_shares JOIN puzzle_progress USING (user, day) "
        "WHERE guild = ? AND day = ? GROUP BY user ORDER BY tries, user",
        guild,
        day.toordinal(),
    )


async def served(database: Database, day: date) -> set[int]:
    """The servers that are owed no post for that day."""
    sql = "SELECT guild FROM puzzle_posts WHERE day = ? AND is_settled"
    return set(await database.column(sql, day.toordinal()))


async def post_once(
    database: Database,
    guild: int,
    channel: Channel,
    day: date,
    send: Callable[[int], Awaitable[None]],
) -> None:
    """Sends a day's post unless the channel has it, as it may after a crash or a restore.

    `send` takes the nonce by which the post can be found again.
    """
    nonce = 1000 + zlib.crc32(f"puzzle {guild} {day}".encode()) // 4
    sql = "SELECT 1 FROM puzzle_posts WHERE guild = ? AND day = ?"
    was_tried = await database.value(sql, guild, day.toordinal())
    await _note(database, guild, day, is_settled=False)
    try:
        # With the history hidden, we would rather miss a post than double one.
        is_blind = "read_message_history" in channel.lacks
        if not (was_tried if is_blind else await channel.find(nonce, time_of(day))):
            await send(nonce)
    except (discord.Forbidden, discord.NotFound) as error:
        log.info("server %d: the daily puzzle was refused: %s", guild, error)
    await _note(database, guild, day, is_settled=True)


async def _note(database: Database, guild: int, day: date, *, is_settled: bool) -> None:
    async with database.transaction() as writer:
        await writer.execute(
            "REPLACE INTO puzzle_posts VALUES (?, ?, ?)", (guild, day.toordinal(), is_settled)
        )
