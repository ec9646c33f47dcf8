"""The list of each table's posts, and which of them show words that have been taken down."""

import json
from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from bot.database.connection import Database, Writer
from bot.tables.storage import DOC

Kind: TypeAlias = Literal["thread", "lobby", "call", "entry", "story", "news", "lost", "card"]
"""A `thread` is listed for its name. A `lost` post told moves that a restore has taken back.

A `card` is a gallery's monster, shown in a channel. Its table exists only to list it.
"""
_OUTDATE = "UPDATE posts SET outdated = outdated + 1"


class ListedPost(NamedTuple):
    """A post in a table's channel, and the steps that it tells."""

    message: int
    kind: Kind
    first: int
    last: int
    outdated: int


async def add(writer: Writer, table_id: int, post: ListedPost, people: Iterable[int]) -> None:
    """Lists a post, or what an edit has made of it."""
    await writer.execute("REPLACE INTO posts VALUES (?, ?, ?, ?, ?, ?)", (table_id, *post))
    rows = [(table_id, post.message, user) for user in people]
    await writer.executemany("INSERT OR IGNORE INTO post_people VALUES (?, ?, ?)", rows)


async def cut_after(writer: Writer, table_id: int, step: int) -> None:
    """The posts no longer tell the steps that were undone."""
    sql = "UPDATE posts SET last = ?2 WHERE table_id = ?1 AND last > ?2"
    await writer.execute(sql, (table_id, step))


async def outdate(
    writer: Writer, table_id: int, steps: range, people: Iterable[int], kinds: Iterable[str]
) -> None:
    """Marks the posts that tell any of the steps, name any of the people, or are of those kinds."""
    await writer.execute(
        f"{_OUTDATE} WHERE table_id = ?1 AND ((kind = 'story' AND last >= ?2 AND "
        "min(first, last) < ?3) OR kind IN (SELECT value FROM json_each(?5)) OR message IN "
        "(SELECT message FROM post_people "
        "WHERE table_id = ?1 AND user IN (SELECT value FROM json_each(?4))))",
        (table_id, steps.start, steps.stop, json.dumps([*people]), json.dumps([*kinds])),
    )


async def forget_person(writer: Writer, user: int) -> list[int]:
    """Marks the posts that name a person, and forgets that they do. Returns their tables."""
    naming = "SELECT table_id, message FROM post_people WHERE user = ?"
    await writer.execute(f"{_OUTDATE} WHERE (table_id, message) IN ({naming})", (user,))
    sql = "DELETE FROM post_people WHERE user = ? RETURNING table_id"
    return sorted({table_id for (table_id,) in await writer.execute_fetchall(sql, (user,))})


async def outdated(database: Database, table_id: int) -> list[ListedPost]:
    """Newest first."""
    sql = "SELECT message, kind, first, last, outdated FROM posts WHERE table_id = ? AND outdated"
    return [ListedPost(*row) for row in await database.rows(f"{sql} ORDER BY 1 DESC", table_id)]


async def note_current(database: Database, table_id: int, post: ListedPost) -> None:
    """The post has been made again. It stays marked if more was taken down meanwhile."""
    async with database.transaction() as writer:
        await writer.execute(
            "UPDATE posts SET outdated = 0 WHERE table_id = ? AND message = ? AND outdated = ?",
            (table_id, post.message, post.outdated),
        )


async def people_in(database: Database, table_id: int, message: int) -> list[int]:
    sql = "SELECT user FROM post_people WHERE table_id = ? AND message = ?"
    return await database.column(sql, table_id, message)


async def are_all_listed(database: Database, table_id: int) -> bool:
    """False for a table that is older than the list."""
    return not await database.value("SELECT 1 FROM unlisted_posts WHERE table_id = ?", table_id)


async def has_thread(database: Database, table_id: int) -> bool:
    sql = "SELECT 1 FROM posts WHERE table_id = ? AND kind = 'thread'"
    return bool(await database.value(sql, table_id))


async def latest_table_in(
    database: Database, channel: int, before: int, user: int | None
) -> int | None:
    """A channel's latest table below an id; with a user, one that it or its posts name."""
    found: int | None = await database.value(
        "SELECT id FROM tables WHERE channel = ?1 AND id < ?2 AND (?3 IS NULL "
        "OR EXISTS (SELECT 1 FROM mentions WHERE user = ?3 AND table_id = id) "
        "OR EXISTS (SELECT 1 FROM post_people WHERE user = ?3 AND table_id = id)) "
        "AND NOT EXISTS (SELECT 1 FROM posts WHERE table_id = id AND kind = 'card') "
        "ORDER BY id DESC LIMIT 1",
        channel,
        before,
        user,
    )
    return found


async def tables_called(database: Database, guild: int, name: str, named_by: int) -> list[int]:
    """A server's tables that have one person's name for them, as a game and its rematches do."""
    return await database.column(
        "SELECT id FROM mentions JOIN tables ON id = table_id "
        f"WHERE user = ?1 AND +guild = ?2 AND json_extract({DOC}, '$.named_by') = ?1 "
        f"AND json_extract({DOC}, '$.name') = ?3",
        named_by,
        guild,
        name,
    )


async def is_listed(writer: Writer, table_id: int, message: int | None) -> bool:
    sql = "SELECT 1 FROM posts WHERE table_id = ? AND message = ?"
    return bool(await writer.execute_fetchall(sql, (table_id, message)))


async def place_of(database: Database, table_id: int) -> tuple[int, int] | None:
    """The server and channel of a table's posts."""
    rows = await database.rows("SELECT guild, channel FROM tables WHERE id = ?", table_id)
    return rows[0] if rows else None
