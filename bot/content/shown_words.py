"""The words on monsters' posted cards, which a game no longer holds or never did."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.database.connection import Database, Writer
from engine.protocol import Writing

_SELECT = "SELECT table_id, owner, kind, words FROM shown_words JOIN tables ON id = table_id"
_ON_A_CARD = "EXISTS (SELECT 1 FROM posts WHERE table_id = shown_words.table_id AND kind = 'card')"
_NEWEST_FIRST = "ORDER BY table_id DESC, shown_words.rowid"


class Shown(NamedTuple):
    """One text of a posted monster."""

    table: int
    owner: int
    kind: str
    words: str


async def add(
    writer: Writer, table_id: int, owner: int, monster: str | None, writings: Iterable[Writing]
) -> None:
    rows = [(table_id, owner, monster or "", each.kind, each.words) for each in writings]
    await writer.executemany("INSERT OR IGNORE INTO shown_words VALUES (?, ?, ?, ?, ?)", rows)


async def at_table(database: Database, table_id: int) -> list[Shown]:
    return await _where(database, "table_id = ?", table_id)


async def on_cards_in(database: Database, channel: int) -> list[Shown]:
    """Those of the cards that were shown from galleries in a channel, newest first."""
    return await _where(database, f"channel = ? AND {_ON_A_CARD}", channel)


async def on_cards_of(database: Database, guild: int, owner: int) -> list[Shown]:
    """Those of the cards that a person has shown from their gallery in a server."""
    return await _where(database, f"owner = ? AND +guild = ? AND {_ON_A_CARD}", owner, guild)


async def erase(database: Database, table_id: int, owner: int, words: str | None) -> None:
    """Deletes one text of a person's, or with `None` all. A gallery's card goes whole."""
    async with database.transaction() as writer:
        await writer.execute(
            "DELETE FROM shown_words WHERE table_id = ?1 AND owner = ?2 "
            f"AND (?3 IS NULL OR words = ?3 OR {_ON_A_CARD})",
            (table_id, owner, words),
        )


async def erase_person(database: Database, owner: int) -> None:
    async with database.transaction() as writer:
        await writer.execute("DELETE FROM shown_words WHERE owner = ?", (owner,))


async def _where(database: Database, condition: str, *values: int) -> list[Shown]:
    rows = await database.rows(f"{_SELECT} WHERE {condition} {_NEWEST_FIRST}", *values)
    return [Shown(*row) for row in rows]
