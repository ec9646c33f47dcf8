"""Pictures that a player replaced before anyone else saw them."""

from collections.abc import Iterable

from bot.store.database import Database

_UNUSED = """
DELETE FROM pictures WHERE id = ?1 AND table_id = ?2
AND NOT instr((SELECT doc FROM tables WHERE tables.id = ?2), ?1)
AND NOT EXISTS (SELECT 1 FROM steps WHERE table_id = ?2 AND instr(move, ?1))
AND NOT EXISTS (SELECT 1 FROM showings WHERE picture = ?1)
"""


async def discard(database: Database, table_id: int, pictures: Iterable[str | None]) -> None:
    """Deletes those that the table no longer names, unless a post shows them."""
    if rows := [(picture, table_id) for picture in pictures if picture]:
        async with database.transaction() as writer:
            await writer.executemany(_UNUSED, rows)
