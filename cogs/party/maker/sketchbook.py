"""Making a monster for the gallery, or editing one of its monsters, away from any table."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Self

from bot.party.gallery import Sketchbook
from bot.tables import randomness
from cogs.framework.context import InteractionContext
from cogs.party.maker.editor import MonsterEditor, blank_draft
from engine.errors import Refused
from engine.party.planning.drafts import MonsterDraft


@dataclass(frozen=True)
class SketchbookEditor(MonsterEditor):
    """A person has one sketchbook, which follows them from channel to channel."""

    _new: dict[str, bytes] = field(default_factory=dict)
    """Pictures that are saved with the draft, when the edit ends."""

    @classmethod
    def at(cls, ctx: InteractionContext) -> Self:
        return cls(ctx.bot, 0, ctx.member, ctx.interaction.guild_id or 0)

    async def begin(self) -> None:
        async with self.bot.galleries.lock(self.member.id):
            if not await self.is_half_made():  # An edit that was only opened is not taken up.
                await self.bot.galleries.clear_sketchbook(self.member.id)

    async def read(self) -> MonsterDraft:
        return (await self._book()).draft

    async def is_half_made(self) -> bool:
        """Whether there is work here that starting on another monster would lose."""
        return (await self._book()).changed

    @asynccontextmanager
    async def edit(self) -> AsyncIterator[MonsterDraft]:
        async with self.bot.galleries.lock(self.member.id):
            book = await self._book()
            before = book.draft.model_dump(exclude={"step"})
            yield book.draft
            book.changed |= book.draft.model_dump(exclude={"step"}) != before
            await self._save(book)

    async def picture(self, picture: str | None) -> bytes | None:
        return await self.bot.galleries.sketchbook_picture(self.member.id, picture)

    async def take_up(self, kept: str) -> None:
        """Starts an edit of one of the gallery's monsters, in place of whatever was here."""
        galleries = self.bot.galleries
        async with galleries.lock(self.member.id):
            monster = await galleries.monster(self.member.id, kept)
            draft = await self._copy(monster, await galleries.drawing(kept))
            await self._save(Sketchbook(draft, kept, changed=False))

    async def finish(self) -> str:
        """Moves the monster to the gallery, and returns its id there."""
        await self._require_begun()
        await self.preview()
        async with self.bot.galleries.lock(self.member.id):
            book = await self._require_begun()
            kept = await self._keep(book.draft, book.monster)
            await self.bot.galleries.clear_sketchbook(self.member.id)
        return kept

    async def bin(self) -> None:
        async with self.bot.galleries.lock(self.member.id):
            await self.bot.galleries.clear_sketchbook(self.member.id)

    async def _book(self) -> Sketchbook:
        book = await self.bot.galleries.sketchbook(self.member.id)
        return book or Sketchbook(blank_draft(), changed=False)

    async def _require_begun(self) -> Sketchbook:
        book = await self.bot.galleries.sketchbook(self.member.id)
        if book is None:
            raise Refused("That monster has already been kept, or binned. See /gallery.")
        return book

    async def _save(self, book: Sketchbook) -> None:
        book.monster = None if book.draft.is_new else book.monster
        await self.bot.galleries.save_sketchbook(self.member.id, book, self._new)
        self._new.clear()

    async def _store(self, data: bytes, source: bytes | str | None) -> str:
        self._new[picture := randomness.new_picture_id()] = data
        return picture

    async def _names_taken(self) -> list[str]:
        return [m.name for m in (await self.bot.galleries.monsters(self.member.id)).values()]
