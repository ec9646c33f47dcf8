"""Deleting from galleries: a monster, a drawing, a person's all, and what has been left behind."""

from collections.abc import Callable, Iterable

from bot.content import deletions, shown_words
from bot.database.connection import Database
from bot.durations import DAY
from bot.party import sketchbooks

HALF_MADE_KEPT = 30 * DAY

_DELETE = "DELETE FROM gallery WHERE id = ?"
_UNDRAW = "UPDATE gallery SET portrait = NULL, sheet = NULL WHERE id = ?"
_UNDRAW_EDIT = (
    "DELETE FROM sketchbook_pictures "
    "WHERE owner IN (SELECT owner FROM sketchbooks WHERE monster = ?)"
)
_SHOWING = """
WITH theirs AS (
    SELECT gallery.*, data FROM pictures JOIN gallery USING (owner)
    WHERE pictures.id = ?1 AND gallery.guild = coalesce(?2, gallery.guild)
), found AS (
    SELECT id, sheet FROM theirs
    WHERE data IN (portrait, sheet) OR id IN (SELECT monster FROM likenesses WHERE picture = ?1)
)
SELECT id FROM theirs WHERE id IN (SELECT id FROM found) OR sheet IN (SELECT sheet FROM found)
"""
_BROUGHT = """
SELECT id, doc FROM gallery WHERE guild = (SELECT guild FROM tables WHERE id = ?1) AND id IN (
    SELECT monster FROM outings WHERE table_id = ?1 AND owner = ?2
    UNION SELECT monster FROM shown_words WHERE table_id = ?1 AND owner = ?2
)
"""
_OTHER_SERVER = """
SELECT guild FROM gallery WHERE owner = ?1 AND guild != ?2
UNION ALL SELECT guild FROM mentions JOIN tables ON id = table_id WHERE user = ?1 AND guild != ?2
LIMIT 1
"""


async def erase_monster(database: Database, monster: str) -> None:
    await deletions.note(database, "monster", [monster])
    await _each(database, [monster], _DELETE)
    await database.empty_log()


async def erase_drawing(database: Database, picture: str, guild: int | None) -> None:
    """Takes a table's picture from the monsters made in that server, or with `None` in any."""
    monsters = await database.column(_SHOWING, picture, guild)
    await deletions.note(database, "drawing", monsters)
    await _each(database, monsters, _UNDRAW, _UNDRAW_EDIT)


async def erase_words(
    database: Database, table_id: int, owner: int, without: Callable[[str], str]
) -> None:
    """Rewrites the monsters that a person brought to a table, if they were made in that server."""
    for monster, doc in await database.rows(_BROUGHT, table_id, owner):
        async with database.transaction() as writer:
            await writer.execute("UPDATE gallery SET doc = ? WHERE id = ?", (without(doc), monster))
            sql = "DELETE FROM sketchbooks WHERE monster = ? AND NOT changed"
            await writer.execute(sql, (monster,))


async def erase_person(database: Database, owner: int) -> None:
    await sketchbooks.clear(database, owner)
    await shown_words.erase_person(database, owner)
    theirs = await database.column("SELECT id FROM gallery WHERE owner = ?", owner)
    await _each(database, theirs, _DELETE)


async def erase_server(database: Database, guild: int) -> None:
    """A gallery moves to another of its owner's servers, or goes if they have none."""
    for owner in await database.column("SELECT DISTINCT owner FROM gallery WHERE guild = ?", guild):
        if other := await database.value(_OTHER_SERVER, owner, guild):
            async with database.transaction() as writer:
                sql = "UPDATE gallery SET guild = ? WHERE owner = ? AND guild = ?"
                await writer.execute(sql, (other, owner, guild))
        else:
            await erase_person(database, owner)


async def erase_leftovers(database: Database, now: float) -> None:
    sql = "SELECT owner FROM sketchbooks WHERE saved_at < ?"
    for owner in await database.column(sql, now - HALF_MADE_KEPT):
        await sketchbooks.clear(database, owner)


async def erase_again(database: Database) -> None:
    """Deletes the listed monsters and drawings that a restore has brought back."""
    kept = set(await database.column("SELECT id FROM gallery"))
    await _each(database, kept & deletions.ids_of(database, "monster"), _DELETE)
    await _each(database, kept & deletions.ids_of(database, "drawing"), _UNDRAW, _UNDRAW_EDIT)


async def _each(database: Database, monsters: Iterable[str], *statements: str) -> None:
    """A write for each monster, so that no move waits long behind the wiping of pictures."""
    for monster in monsters:
        async with database.transaction() as writer:
            for sql in statements:
                await writer.execute(sql, (monster,))
