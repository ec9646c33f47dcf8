"""People's galleries: the monsters that they have finished, and their drafts of others."""

import asyncio
import json
import logging
from dataclasses import dataclass, field, replace
from weakref import WeakValueDictionary

from pydantic import TypeAdapter

from bot import limits, wall_clock
from bot.content import deletions
from bot.content import storage as content
from bot.content.model import Content, Contents, new_id
from bot.database.connection import Database, Writer
from bot.durations import DAY
from bot.tables.storage import DOC
from engine.content import PictureId
from engine.errors import Refused
from engine.language import _
from engine.party.model.monster import Monster
from engine.party.planning.drafts import MonsterDraft, Page

log = logging.getLogger(__name__)

DRAFT_KEPT = 30 * DAY
# A seat can change hands, but its entry was made by whoever had it first.
_PARTIES = f"""
SELECT tables.id, seat.key
FROM monster_tables JOIN tables ON tables.id = table_id, json_each({DOC}, '$.players') AS seat
WHERE monster = ? AND json_extract({DOC}, '$.step') >= 0
AND json_extract(seat.value, '$.entry') IS NOT NULL
AND coalesce(json_extract(seat.value, '$.former[0]'), json_extract(seat.value, '$.user')) = owner
ORDER BY tables.id DESC
"""
_BROUGHT = "SELECT monster FROM monster_tables WHERE owner = ?1 AND table_id = ?2"


@dataclass(frozen=True)
class Kept:
    """A finished monster, with what it takes to edit it. An old one may have no sheet."""

    monster: Monster
    sheet: PictureId = None
    cut_out: bool = True

    def draft(self, step: Page) -> MonsterDraft:
        draft = MonsterDraft.of(self.monster, step)
        draft.is_new, draft.sheet, draft.cut_out = False, self.sheet, self.cut_out
        return draft


_KEPT, _FORMS = TypeAdapter(Kept), TypeAdapter(MonsterDraft)


@dataclass
class Draft:
    """Work on a monster. One that is in the gallery has at most one, wherever it is edited."""

    form: MonsterDraft
    table: int
    """The table that it is for, or 0."""
    monster: str | None = None
    """The gallery's monster that it is an edit of."""
    changed: bool = False
    """Whether it holds any work that would be lost."""
    id: str = field(default_factory=new_id)
    content: Contents = field(default_factory=Contents)


class Galleries:
    """Each person has one gallery, the same in every server."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def lock(self, owner: int) -> asyncio.Lock:
        """To be held from reading a draft to saving it, and taken before any table's."""
        return self._locks.setdefault(owner, asyncio.Lock())

    async def ids(self, owner: int) -> list[str]:
        """Newest first."""
        sql = "SELECT id FROM gallery WHERE owner = ? AND json_valid(doc) ORDER BY rowid DESC"
        return await self._database.column(sql, owner)

    async def monsters(self, owner: int, ids: list[str] | None = None) -> dict[str, Kept]:
        """These or all, by id, newest first."""
        found = {}
        for id_, doc, rows in await self._database.rows(
            f"SELECT id, doc, {content.rows_of('monster', 'gallery.id')} FROM gallery "
            "WHERE owner = ?1 AND (?2 = 'null' OR id IN (SELECT value FROM json_each(?2))) "
            "ORDER BY rowid DESC",
            owner,
            json.dumps(ids),
        ):
            try:
                found[id_] = _KEPT.validate_json(doc, context=Contents(rows))
            except ValueError:
                log.warning("gallery monster %s is damaged, and is passed over", id_)
        return found

    async def monster(self, owner: int, id_: str) -> Kept:
        if kept := (await self.monsters(owner, [id_])).get(id_):
            return kept
        raise Refused(_("That monster is no longer in your gallery."))

    async def keep(self, owner: int, guild: int, draft: Draft) -> str:
        """Saves a finished draft: as a new monster, unless it is an edit or a twin of one."""
        kept = Kept(draft.form.monster(), draft.form.sheet, draft.form.cut_out)
        theirs = await self.monsters(owner)
        twins = (id_ for id_, other in theirs.items() if _are_twins(kept.monster, other.monster))
        id_ = draft.monster if draft.monster in theirs else next(twins, None)
        if id_ is None and len(theirs) >= limits.GALLERY_MONSTERS:
            why = _(
                "Your gallery holds {gallery_monsters} monsters, which is the most. Delete "
                "one in /gallery and then finish this one, which I have saved meanwhile.",
                gallery_monsters=limits.GALLERY_MONSTERS,
            )
            raise Refused(why)  # No old one is ever pushed out.
        if id_ and id_ != draft.monster and not kept.monster.picture:
            return id_  # The twin keeps any drawing that it has.
        id_ = id_ or new_id()
        rows = await self._database.value(f"SELECT {content.rows_of('monster', '?')}", id_)
        doc = json.dumps((contents := Contents(rows)).dump(_KEPT, kept, owner))
        async with self._database.transaction() as writer:
            ((made_in,),) = await writer.execute_fetchall(
                "INSERT INTO gallery VALUES (?, ?, ?, ?) "
                "ON CONFLICT DO UPDATE SET doc = excluded.doc RETURNING guild",
                (id_, owner, guild, doc),
            )
            await content.save(writer, f"monster:{id_}", made_in, contents, doc)
        return id_

    async def delete(self, id_: str) -> None:
        """Deletes a monster for good, even from a backup that is later restored."""
        await deletions.append(self._database, f"monster {id_}")
        await self._delete([id_])

    async def delete_again(self) -> None:
        """Deletes the monsters that a restore has brought back."""
        await self._delete([id_ for (id_,) in deletions.read(self._database, "monster", 1)])

    async def _delete(self, ids: list[str]) -> None:
        sql = "DELETE FROM gallery WHERE id IN (SELECT value FROM json_each(?))"
        await self._database.write(sql, json.dumps(ids))
        await self._database.empty_log()

    async def brought_to(self, table_id: int, owner: int) -> str | None:
        """The monster that the person last brought to a table, unless they have deleted it."""
        found: str | None = await self._database.value(_BROUGHT, owner, table_id)
        return found

    async def note_brought(self, table_id: int, owner: int, id_: str | None) -> None:
        async with self._database.transaction() as writer:
            sql = "DELETE FROM monster_tables WHERE table_id = ? AND owner = ?"
            await writer.execute(sql, (table_id, owner))
            sql = "INSERT INTO monster_tables SELECT ?, owner, id FROM gallery WHERE id = ?"
            await writer.execute(sql, (table_id, id_))

    async def lobbies_of(self, id_: str | None) -> list[int]:
        """The lobbies to which a monster has been brought."""
        sql = "SELECT id FROM monster_tables JOIN tables ON id = table_id WHERE monster = ?"
        return await self._database.column(f"{sql} AND status = 'lobby'", id_)

    async def adventures(self, id_: str) -> list[tuple[int, int]]:
        """The table and seat of each party that a monster has played in, newest first."""
        return await self._database.rows(_PARTIES, id_)

    async def draft_for(self, owner: int, table: int) -> Draft | None:
        """The one begun for a table, or for none; or else that of the monster brought there."""
        condition = f"(table_id = ?2 OR monster = ({_BROUGHT})) ORDER BY table_id != ?2"
        return await self._draft(condition, owner, table)

    async def draft_of(self, owner: int, monster: str) -> Draft | None:
        return await self._draft("monster = ?2", owner, monster)

    async def save_draft(self, owner: int, guild: int, draft: Draft) -> None:
        """It takes the place of any other for its table, or of its monster."""
        draft.monster = None if draft.form.is_new else draft.monster
        doc = json.dumps(draft.content.dump(_FORMS, draft.form, owner))
        async with self._database.transaction() as writer:
            # A take-down reaches an edit only where it reaches the monster.
            ((guild,),) = await writer.execute_fetchall(
                "SELECT coalesce((SELECT guild FROM gallery WHERE id = ?), ?)",
                (draft.monster, guild),
            )
            await content.save(writer, f"draft:{draft.id}", guild, draft.content, doc)
            await writer.execute(
                "DELETE FROM drafts WHERE owner = ? AND id != ? AND (table_id = ? OR monster = ?)",
                (owner, draft.id, draft.table, draft.monster),
            )
            await writer.execute(
                "REPLACE INTO drafts "
                "VALUES (?, ?, ?, (SELECT id FROM gallery WHERE id = ?), ?, ?, ?)",
                (draft.id, owner, draft.table, draft.monster, draft.changed, wall_clock.now(), doc),
            )

    async def drop_draft(self, draft: Draft) -> None:
        await self._database.write("DELETE FROM drafts WHERE id = ?", draft.id)

    async def _draft(self, condition: str, owner: int, key: int | str) -> Draft | None:
        for doc, table, monster, changed, id_, rows in await self._database.rows(
            f"SELECT doc, table_id, monster, changed, id, {content.rows_of('draft', 'drafts.id')} "
            f"FROM drafts WHERE owner = ?1 AND {condition} LIMIT 1",
            owner,
            key,
        ):
            form = _FORMS.validate_json(doc, context=(contents := Contents(rows)))
            return Draft(form, table, monster, bool(changed), id_, contents)
        return None


def card_content(monster: Monster) -> Contents:
    """All that a monster's card shows."""
    contents = Contents()
    contents.mark(str(contents.dump(_KEPT, Kept(monster), None)), public=True)
    return contents


async def drafts_in(database: Database, owner: int, tables: list[int]) -> list[str]:
    """The holders of a person's drafts for these tables."""
    return await database.column(
        "SELECT 'draft:' || id FROM drafts "
        "WHERE owner = ? AND table_id IN (SELECT value FROM json_each(?))",
        owner,
        json.dumps(tables),
    )


async def delete_old_drafts(database: Database, now: float) -> None:
    """Those that were abandoned, or whose party went ahead without them."""
    await database.write(
        "DELETE FROM drafts WHERE saved_at < ? OR table_id AND NOT EXISTS (SELECT 1 "
        "FROM open_table_users AS open JOIN tables ON tables.id = open.table_id "
        "WHERE (user, tables.id) = (owner, drafts.table_id) AND (status = 'lobby' OR NOT seated))",
        now - DRAFT_KEPT,
    )


async def move(writer: Writer, owner: int, guild: int, to: int | None) -> None:
    """Counts what a person made in one server as made in another. With none, their drafts go."""
    if to is None:
        await writer.execute("DELETE FROM drafts WHERE owner = ?", (owner,))
        return
    await writer.execute(
        "UPDATE gallery SET guild = ?3 WHERE owner = ?1 AND guild = ?2", (owner, guild, to)
    )
    await writer.execute(
        "UPDATE uses SET guild = ?3 WHERE guild = ?2 AND holder IN (SELECT 'monster:' || id "
        "FROM gallery WHERE owner = ?1 UNION SELECT 'draft:' || id FROM drafts WHERE owner = ?1)",
        (owner, guild, to),
    )


def _are_twins(new: Monster, old: Monster) -> bool:
    drawings = [
        it.identity if isinstance(it, Content) else None for it in (new.picture, old.picture)
    ]
    return replace(new, picture=old.picture) == old and drawings[0] in (None, drawings[1])
