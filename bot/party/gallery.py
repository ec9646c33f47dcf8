"""People's galleries: the monsters that they have finished, and the one that they are making."""

import asyncio
import logging
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from weakref import WeakValueDictionary

from pydantic import TypeAdapter, ValidationError

from bot import limits, wall_clock
from bot.database.connection import Database
from bot.party import gallery_erasing, gallery_storage, sketchbooks
from bot.party.gallery_storage import Adventure, Drawing, Showing
from bot.tables import randomness
from bot.tables.damage import empty_table
from engine.errors import Refused
from engine.games import GAMES
from engine.party.model.monster import Monster
from engine.party.planning.drafts import MonsterDraft

__all__ = ["Adventure", "Drawing", "Galleries", "GalleryFull", "Showing", "Sketchbook"]

log = logging.getLogger(__name__)

_MONSTERS = TypeAdapter(Monster)
_PARTY = GAMES["party"]


class GalleryFull(Refused):
    """A new monster would be one too many. No old one is ever pushed out."""

    def __init__(self) -> None:
        super().__init__(
            f"Your gallery holds {limits.GALLERY_MONSTERS} monsters, which is the most. "
            "Delete one in /gallery and then finish this one, which I have saved meanwhile."
        )


@dataclass
class Sketchbook:
    """A monster in the making, away from any table."""

    draft: MonsterDraft
    monster: str | None = None
    """The gallery's monster that it is an edit of."""
    changed: bool = True
    """Whether it holds any work that would be lost."""


class Galleries:
    """Each person has one gallery, the same in every server."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def lock(self, owner: int) -> asyncio.Lock:
        """To be held from reading a sketchbook to saving it."""
        return self._locks.setdefault(owner, asyncio.Lock())

    async def monsters(self, owner: int) -> dict[str, Monster]:
        """By id, newest first, and without their pictures."""
        found = {}
        for kept, doc in (await gallery_storage.docs(self._database, owner)).items():
            try:
                found[kept] = _MONSTERS.validate_json(doc)
            except ValidationError:
                log.warning("gallery monster %s is damaged, and is passed over", kept)
        return found

    async def monster(self, owner: int, kept: str | None) -> Monster:
        monster = (await self.monsters(owner)).get(kept or "")
        if monster is None:
            raise Refused("That monster is no longer in your gallery.")
        return monster

    async def drawing(self, kept: str | None) -> Drawing:
        return await gallery_storage.drawing(self._database, kept) if kept else Drawing()

    async def keep(
        self, owner: int, guild: int, monster: Monster, drawn: Drawing, *, over: str | None
    ) -> str:
        """Saves a finished monster, as a new one unless it is a twin or goes `over` an old one."""
        monster, theirs = replace(monster, picture=None), await self.monsters(owner)
        kept = over if over in theirs else await self._twin(theirs, monster, drawn)
        if kept is None and len(theirs) >= limits.GALLERY_MONSTERS:
            raise GalleryFull
        kept, doc = kept or randomness.new_picture_id(), _MONSTERS.dump_json(monster).decode()
        await gallery_storage.put(self._database, kept, owner, guild, doc, drawn)
        return kept

    async def delete(self, owner: int, kept: str) -> Monster:
        monster = await self.monster(owner, kept)
        await gallery_erasing.erase_monster(self._database, kept)
        return monster

    async def brought_to(self, table_id: int, owner: int) -> str | None:
        """The monster that the person last brought to a table, unless they have deleted it."""
        return await gallery_storage.brought_to(self._database, table_id, owner)

    async def note_outing(
        self, table_id: int, owner: int, kept: str | None, monster: Monster, pictures: Iterable[str]
    ) -> None:
        """Records what the person has brought to a table, with its words and its pictures there."""
        words = _PARTY.entry_writings(monster, 0)
        await gallery_storage.note_outing(self._database, table_id, owner, kept, pictures, words)

    async def adventures(self, kept: str) -> list[Adventure]:
        """The parties that a monster has played in, newest first."""
        return await gallery_storage.adventures(self._database, kept)

    async def note_showing(self, kept: str, monster: Monster, post: Showing) -> None:
        """Records a post of a monster's card, so that it can be taken down."""

        def empty_doc(table_id: int) -> str:
            return empty_table(table_id, post.guild, post.channel, _PARTY.key).model_dump_json()

        picture, now = randomness.new_picture_id(), wall_clock.now()
        words = _PARTY.entry_writings(monster, 0)
        await gallery_storage.note_showing(
            self._database, kept, post, words, picture, now, empty_doc
        )

    async def sketchbook(self, owner: int) -> Sketchbook | None:
        row = await sketchbooks.load(self._database, owner)
        if row is None:
            return None
        return Sketchbook(MonsterDraft.model_validate_json(row.doc), row.monster, row.changed)

    async def save_sketchbook(self, owner: int, book: Sketchbook, new: Mapping[str, bytes]) -> None:
        """`new` holds the pictures that the draft has gained, by id."""
        row = sketchbooks.Row(book.draft.model_dump_json(), book.monster, book.changed)
        await sketchbooks.save(
            self._database, owner, row, new=new, held=book.draft.pictures, now=wall_clock.now()
        )

    async def sketchbook_picture(self, owner: int, picture: str | None) -> bytes | None:
        return await sketchbooks.picture(self._database, owner, picture)

    async def clear_sketchbook(self, owner: int) -> None:
        await sketchbooks.clear(self._database, owner)

    async def _twin(
        self, theirs: Mapping[str, Monster], monster: Monster, drawn: Drawing
    ) -> str | None:
        for kept, other in theirs.items():
            if other == monster and drawn.portrait in (None, (await self.drawing(kept)).portrait):
                return kept
        return None
