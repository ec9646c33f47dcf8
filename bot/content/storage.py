"""The `content` and `uses` tables. Triggers delete content along with its last use."""

from collections.abc import Iterable
from typing import NamedTuple

from bot import wall_clock
from bot.content.model import Content, Contents, Origin
from bot.database.connection import AMONG, Database, Writer
from engine.content import PICTURE

ALL = "all"
_CONTENT = "iif(kind = 'picture', content.id, body), owner, kind, made_from, spoiler, link"
_IN_REACH = f"?1 IN (holder, 'server:' || guild, '{ALL}')"


def server_reach(guild: int) -> str:
    """A reach says which uses a take-down erases: one holder's, one server's, or `ALL`."""
    return f"server:{guild}"


class Found(NamedTuple):
    """One use of some content."""

    content: Content
    holder: str
    guild: int
    public: bool
    step: int | None
    added_at: float


def rows_of(kind: str, key: str) -> str:
    """A subquery for what `Contents` takes, given a kind of holder and the SQL for its key."""
    return (
        "(SELECT json_group_array(json_array("
        f"banned, erased, public, step, uses.content, {_CONTENT})) FROM uses "
        f"LEFT JOIN content ON content.id = uses.content WHERE holder = '{kind}:' || {key})"
    )


async def save(writer: Writer, holder: str, guild: int, contents: Contents, doc: str) -> None:
    """Records what a holder uses, now that it stores this document."""
    uses = {id_: use for id_, use in contents.uses.items() if use.lasts or id_ in doc}
    if uses == contents.saved:
        return
    new = [(contents.items[id_], body) for id_, body in contents.unsaved.items() if id_ in uses]
    await writer.executemany(
        "INSERT OR IGNORE INTO content VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [(it.id, it.owner, it.kind, *it.origin, wall_clock.now(), body) for it, body in new],
    )
    # Nothing that was erased since the holder was read can come back by this.
    await writer.executemany(
        "INSERT INTO uses SELECT ?, id, ?, ?, ?, 0, NULL FROM content WHERE id = ? "
        "ON CONFLICT DO UPDATE SET public = excluded.public, step = excluded.step",
        [(holder, guild, *use, id_) for id_, use in uses.items() if use != contents.saved.get(id_)],
    )
    if dropped := [(holder, id_) for id_ in contents.saved if id_ not in uses]:
        await writer.executemany("DELETE FROM uses WHERE holder = ? AND content = ?", dropped)


async def pictures(database: Database, ids: Iterable[str]) -> dict[str, bytes]:
    """Their bytes by id, without any that have gone."""
    sql = f"SELECT id, body FROM content WHERE id {AMONG}"
    return dict(await database.rows(sql, wanted)) if (wanted := [*ids]) else {}


async def picture(database: Database, id_: str | None) -> bytes | None:
    return (await pictures(database, [id_])).get(id_) if id_ else None


async def used_by(database: Database, holders: Iterable[str]) -> list[Found]:
    return await _find(database, f"holder {AMONG}", [*holders])


async def owned_by(database: Database, user: int, reach: str) -> list[Found]:
    theirs = (
        "SELECT id FROM content WHERE owner = ?2 "
        "UNION SELECT content FROM possible_authors WHERE user = ?2"
    )
    return await _find(database, f"{_IN_REACH} AND uses.content IN ({theirs})", reach, user)


async def in_reach(database: Database, reach: str) -> list[Found]:
    """Reads every use, so it is only for repeating deletions at a start."""
    return await _find(database, _IN_REACH, reach)


async def erase(writer: Writer, found: Iterable[Found], reach: str) -> None:
    """Unless its owner took it down, from `ALL`, a drawing may not be sent there again."""
    await writer.executemany(
        "UPDATE uses SET erased = 1, banned = ? WHERE holder = ? AND content = ?",
        [
            (it.origin.made_from if it.kind == PICTURE and reach != ALL else None, holder, it.id)
            for it, holder, *_ in found
        ],
    )


async def _find(database: Database, condition: str, *values: object) -> list[Found]:
    """Newest first."""
    rows = await database.rows(
        f"SELECT holder, guild, public, step, added_at, content.id, {_CONTENT} "
        "FROM uses JOIN content ON content.id = uses.content "
        f"WHERE NOT erased AND {condition} ORDER BY content.rowid DESC",
        *values,
    )
    return [
        Found(Content.of(value, id_, owner, kind, Origin(*origin)), holder, guild, public, step, at)
        for holder, guild, public, step, at, id_, value, owner, kind, *origin in rows
    ]
