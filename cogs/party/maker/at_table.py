"""Making a monster for a party, in its lobby or as a late guest."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Self

from bot.party.gallery import Drawing
from bot.tables.model import Player
from bot.tables.rules import latecomers, lobby
from bot.tables.session import TableSession
from cogs.framework.context import InteractionContext
from cogs.party.fields import require_party
from cogs.party.maker.editor import MonsterEditor, blank_draft
from engine.errors import Refused
from engine.party.model.monster import Monster
from engine.party.planning.drafts import MonsterDraft


def draft_of(session: TableSession, player: Player) -> MonsterDraft:
    """The monster that the player is making: their draft, their entry, or a blank one."""
    draft: MonsterDraft | None = session.entry_draft(player)
    if draft is None:
        entry = session.entry(player)
        draft = MonsterDraft.of(entry, "done") if entry else blank_draft()
    draft.is_new &= draft.step != "done"
    return draft


class TableEditor(MonsterEditor):
    """The draft lies in the table's document, and its pictures are the table's."""

    @classmethod
    async def at(cls, ctx: InteractionContext) -> Self:
        table = (await ctx.read()).table
        return cls(ctx.bot, table.id, ctx.member, table.guild)

    async def begin(self) -> None:
        async with self.bot.tables.edit(self.table) as session:
            self._require_unsettled(session)
            if self.member.id not in session.table.users:
                await self.bot.tables.require_room(None, self.member.id)
                (latecomers if session.table.has_started else lobby).join(session, self.member)

    async def read(self) -> MonsterDraft:
        session = await self.bot.tables.read(self.table)
        return draft_of(session, self._player(session))

    @asynccontextmanager
    async def edit(self) -> AsyncIterator[MonsterDraft]:
        async with self._editing() as (_, draft):
            yield draft

    async def picture(self, picture: str | None) -> bytes | None:
        return await self.bot.pictures.get(self.table, picture)

    async def enter(self) -> None:
        """Brings the finished monster to the party, and keeps it in the gallery."""
        await self.preview()
        async with self._editing() as (session, draft):
            if self._enter(session, draft):
                was = await self.bot.galleries.brought_to(self.table, self.member.id)
                await self._note_outing(await self._keep(draft, was), draft)

    async def bring(self, monster: Monster, drawn: Drawing, kept: str | None) -> None:
        """Enters a finished monster. `kept` is its id in the gallery, if it is still there."""
        drawn = drawn if await self.takes_uploads() else Drawing()
        async with self._editing() as (session, draft):
            if draft.step == "done" and await self._is_entered(session, monster, drawn):
                return  # A second tap, which must not post the card again.
            draft.become(await self._copy(monster, drawn))
            self._enter(session, draft)
            await self._note_outing(kept, draft)

    async def _is_entered(self, session: TableSession, monster: Monster, drawn: Drawing) -> bool:
        entry = session.entry(self._player(session))
        if entry is None or replace(entry, picture=None) != monster:
            return False
        return await self.picture(entry.picture) == drawn.portrait

    def _enter(self, session: TableSession, draft: MonsterDraft) -> bool:
        """Returns whether that changed the entry."""
        monster, player = draft.monster(), self._player(session)
        changed: bool = monster != session.entry(player)
        if changed:
            (latecomers if session.table.has_started else lobby).enter(
                session, self.member, monster
            )
            session.note("entered", player)
        draft.step, draft.photo = "done", None
        return changed

    async def _note_outing(self, kept: str | None, draft: MonsterDraft) -> None:
        await self.bot.galleries.note_outing(
            self.table, self.member.id, kept, draft.monster(), draft.pictures
        )

    @asynccontextmanager
    async def _editing(self) -> AsyncIterator[tuple[TableSession, MonsterDraft]]:
        async with self.bot.tables.edit(self.table) as session:
            player = self._player(session)
            draft = draft_of(session, player)
            # An entry's card may be on its way to the channel, so its portrait is left alone.
            entry, held = session.entry(player), draft.pictures
            held -= {entry and entry.picture}
            yield session, draft
            started = session.table.has_started
            session.table.lobby_changed |= player.entry_draft is None and not started
            session.keep_entry_draft(player, None if started and player.entry else draft)
            session.touch()
        await self.bot.pictures.discard(self.table, held - draft.pictures)

    def _player(self, session: TableSession) -> Player:
        self._require_unsettled(session)
        return session.entrant(self.member.id)

    def _require_unsettled(self, session: TableSession) -> None:
        require_party(session)
        session.require_open()
        if session.table.has_started and self.member.id in session.table.users:
            raise Refused(
                "This party has already started, so your monster is settled. "
                "You can draw your Stuff with /stuff, or a monster for next time in /gallery."
            )

    async def _store(self, data: bytes, source: bytes | str | None) -> str:
        return await self.bot.pictures.add(self.member.id, self.table, data, source)

    async def _names_taken(self) -> list[str]:
        session = await self.bot.tables.read(self.table)
        return [session.entry(player).name for player in session.table.players if player.entry]
