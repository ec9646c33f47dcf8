"""The counts in the bot's status line. Each query is served by an index."""

from bot.database.connection import Database
from bot.tables.storage import DOC


async def open_tables(database: Database) -> int:
    return int(await database.value("SELECT count(*) FROM tables WHERE is_open"))


async def waiting_posts(database: Database, retried_by: float) -> list[tuple[int, int]]:
    """Each undelivered post's table and nonce.

    Posts that a server's permissions hold up are left out: the host can do nothing for them.
    """
    rows = await database.rows(
        "SELECT id, json_extract(doc, '$.post.nonce') "
        f"FROM tables WHERE wake_at <= ? AND json_extract({DOC}, '$.post') IS NOT NULL "
        f"AND json_extract({DOC}, '$.trouble') IS NULL",
        retried_by,
    )
    return [(table_id, nonce) for table_id, nonce in rows]
