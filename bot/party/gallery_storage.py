"""The monsters that people have finished, their drawings, and the tables that they went to."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from bot.content import shown_words
from bot.database.connection import Database, Writer
from bot.posting import posts
from bot.tables.storage import DOC
from engine.protocol import Writing

# A seat can change hands, but its entry was made by whoever had it first.
_PARTIES = f"""
SELECT tables.id, seat.key
FROM outings JOIN tables ON tables.id = table_id, json_each({DOC}, '$.players') AS seat
WHERE monster = ? AND json_extract({DOC}, '$.step') >= 0
AND json_extract(seat.value, '$.entry') IS NOT NULL
AND coalesce(json_extract(seat.value, '$.former[0]'), json_extract(seat.value, '$.user')) = owner
ORDER BY tables.id DESC
"""


class Drawing(NamedTuple):
    """A monster's pictures. A generated one has none, and an old one may have no sheet."""

    portrait: bytes | None = None
    sheet: bytes | None = None
    cut_out: bool = True


class Adventure(NamedTuple):
    """A party that a monster played in."""

    table: int
    seat: int


async def docs(database: Database, owner: int) -> dict[str, str]:
    """A person's monsters by id, newest first."""
    sql = "SELECT id, doc FROM gallery WHERE owner = ? ORDER BY rowid DESC"
    return dict(await database.rows(sql, owner))


async def drawing(database: Database, monster: str) -> Drawing:
    sql = "SELECT portrait, sheet, cut_out FROM gallery WHERE id = ?"
    for portrait, sheet, cut_out in await database.rows(sql, monster):
        return Drawing(portrait, sheet, bool(cut_out))
    return Drawing()


async def put(
    database: Database, monster: str, owner: int, guild: int, doc: str, drawn: Drawing
) -> None:
    """Adds a monster, or changes it. A change that comes without a picture leaves the old one."""
    async with database.transaction() as writer:
        await writer.execute(
            "INSERT INTO gallery (id, owner, guild, doc, portrait, sheet, cut_out) "
            "VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET doc = excluded.doc, "
            "cut_out = iif(excluded.portrait IS NULL, cut_out, excluded.cut_out), "
            "portrait = coalesce(excluded.portrait, portrait), "
            "sheet = coalesce(excluded.sheet, sheet)",
            (monster, owner, guild, doc, *drawn),
        )


async def note_outing(
    database: Database,
    table_id: int,
    owner: int,
    monster: str | None,
    pictures: Iterable[str],
    writings: Iterable[Writing],
) -> None:
    """Records which monster a person has at a table, if any of their gallery's."""
    async with database.transaction() as writer:
        sql = "DELETE FROM outings WHERE table_id = ? AND owner = ?"
        await writer.execute(sql, (table_id, owner))
        sql = "INSERT INTO outings SELECT ?, owner, id FROM gallery WHERE id = ?"
        await writer.execute(sql, (table_id, monster))
        await _note_likenesses(writer, monster, pictures)
        await shown_words.add(writer, table_id, owner, monster, writings)


async def brought_to(database: Database, table_id: int, owner: int) -> str | None:
    sql = "SELECT monster FROM outings WHERE table_id = ? AND owner = ?"
    found: str | None = await database.value(sql, table_id, owner)
    return found


async def adventures(database: Database, monster: str) -> list[Adventure]:
    """Newest first."""
    return [Adventure(*row) for row in await database.rows(_PARTIES, monster)]


class Showing(NamedTuple):
    """A post of a monster's card."""

    owner: int
    guild: int
    channel: int
    message: int
    pictured: bool
    """Whether it shows the owner's own drawing."""


async def note_showing(
    database: Database,
    monster: str,
    post: Showing,
    writings: Iterable[Writing],
    picture: str,
    now: float,
    empty_doc: Callable[[int], str],
) -> None:
    """Gives the post a closed table and a copy of the portrait, which is what take-downs look for.

    If the portrait has just gone, the post is left listed as one that has yet to be cleared.
    """
    async with database.transaction() as writer:
        ((table_id,),) = await writer.execute_fetchall(
            "INSERT INTO tables (guild, channel, status, is_open, doc) "
            "VALUES (?, ?, 'closed', 0, '') RETURNING id",
            (post.guild, post.channel),
        )
        sql = "UPDATE tables SET doc = ? WHERE id = ?"
        await writer.execute(sql, (empty_doc(table_id), table_id))
        listed = posts.ListedPost(post.message, "card", 0, 0, 0)
        await posts.add(writer, table_id, listed, [post.owner])
        await shown_words.add(writer, table_id, post.owner, monster, writings)
        if not post.pictured:
            return
        await writer.execute(
            "INSERT INTO pictures (id, owner, table_id, data, added_at) "
            "SELECT ?, owner, ?, portrait, ? FROM gallery WHERE id = ? AND portrait IS NOT NULL",
            (picture, table_id, now, monster),
        )
        sql = "INSERT INTO showings (picture, message, table_id) VALUES (?, ?, ?)"
        await writer.execute(sql, (picture, post.message, table_id))
        await _note_likenesses(writer, monster, [picture])


async def _note_likenesses(writer: Writer, monster: str | None, pictures: Iterable[str]) -> None:
    await writer.executemany(
        "INSERT OR IGNORE INTO likenesses SELECT pictures.id, gallery.id FROM pictures, gallery "
        "WHERE pictures.id = ? AND gallery.id = ?",
        [(picture, monster) for picture in pictures],
    )
