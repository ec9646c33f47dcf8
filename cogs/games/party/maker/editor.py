"""One player's work on their monster: each change to the draft, and the pictures behind it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from bot.client import Monstertable
from bot.services import uploads
from bot.services.uploads import Upload
from bot.tables import latecomers, lobby, randomness
from bot.tables.model import Member, Player
from bot.tables.session import TableSession
from cogs.framework.context import InteractionContext
from cogs.games.party.fields import require_party
from engine.errors import Refused
from engine.party.model.monster import LOOKS, WORDS, Monster
from engine.party.planning.drafts import MonsterDraft
from engine.party.players.stock_monsters import generate
from rendering.sketch import Reading, is_portrait, portrait, read_sketch, rotate, rotate_squares

GONE = "I no longer have that picture. Send it again, and the rest of your monster stays as it is."


def draft_of(session: TableSession, player: Player) -> MonsterDraft:
    """The monster that the player is making: their draft, their entry, or a blank one."""
    draft: MonsterDraft | None = session.entry_draft(player)
    if draft:
        return draft
    entry = session.entry(player)
    return (
        MonsterDraft.of(entry, "done")
        if entry
        else MonsterDraft(look=randomness.chooser().randrange(LOOKS))
    )


@dataclass(frozen=True)
class MonsterEditor:
    """Pictures are worked on outside the table's lock, and stored inside it."""

    bot: Monstertable
    table: int
    member: Member

    @classmethod
    async def at(cls, ctx: InteractionContext) -> Self:
        return cls(ctx.bot, (await ctx.read()).table.id, ctx.member)

    async def sit(self) -> None:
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

    async def take_sketch(self, upload: Upload) -> None:
        sent = await uploads.download(self.bot, self.member.id, upload)
        reading = await self.bot.render_pool.slowly(partial(read_sketch, sent))
        async with self.edit() as draft:
            draft.photo, draft.whole = await self._store(reading.photo), False
            await self._lay(draft, reading)

    async def frame(self, *, whole: bool) -> None:
        """Reads the photo again: all of it, or only the paper."""
        before = await self.read()
        photo = await self._load(before.photo)
        reading = await self.bot.render_pool.slowly(partial(read_sketch, photo, whole=whole))
        async with self._editing(before) as (_, draft):
            draft.whole = whole
            await self._lay(draft, reading)

    async def rotate(self) -> None:
        before = await self.read()
        sheet = await self._rotated(before.sheet)
        photo = await self._rotated(before.photo) if before.photo else None
        async with self._editing(before) as (_, draft):
            draft.sheet = await self._store(sheet)
            draft.photo = await self._store(photo) if photo else None
            draft.squares = rotate_squares(draft.squares, not draft.wide)
            draft.unsure = rotate_squares(draft.unsure, not draft.wide)
            draft.wide, draft.picture, draft.step = not is_portrait(sheet), None, "squares"

    async def generate(self, size: int | None) -> None:
        async with self._editing() as (session, draft):
            taken = [session.entry(p).name for p in session.table.players if p.entry]
            monster = generate(randomness.chooser(), size, [*taken, draft.name])
            if not draft.size:  # Words given before there was any body are meant for this one.
                given = draft.model_dump(include=set(WORDS), exclude_defaults=True)
                monster = replace(monster, **given)
            _become(draft, MonsterDraft.of(monster, "dice"))
        await self.preview()

    async def preview(self, cut_out: bool | None = None) -> None:
        """Goes on to the card, first making its portrait if need be."""
        before = await self.read()
        before.monster()
        cut_out = before.cut_out if cut_out is None else cut_out
        made = None
        if before.sheet and (before.picture is None or cut_out != before.cut_out):
            sheet = await self._load(before.sheet)
            made = await self.bot.render_pool.slowly(partial(portrait, sheet, cut_out=cut_out))
        async with self._editing(before) as (_, draft):
            draft.monster()
            draft.step, draft.cut_out = "card", cut_out
            if made:
                draft.picture = await self._store(made)

    async def enter(self) -> Monster:
        await self.preview()
        async with self._editing() as (session, draft):
            return self._enter(session, draft)

    async def bring(self, monster: Monster, picture: bytes | None) -> None:
        """Enters a monster from another table, with its own copy of the portrait."""
        async with self._editing() as (session, draft):
            _become(draft, MonsterDraft.of(monster, "card"))
            draft.picture = await self._store(picture) if picture else None
            self._enter(session, draft)

    def _enter(self, session: TableSession, draft: MonsterDraft) -> Monster:
        monster, player = draft.monster(), self._player(session)
        if monster != session.entry(player):
            (latecomers if session.table.has_started else lobby).enter(
                session, self.member, monster
            )
            session.note("entered", player)
        draft.step, draft.photo = "done", None
        return monster

    @asynccontextmanager
    async def _editing(
        self, before: MonsterDraft | None = None
    ) -> AsyncIterator[tuple[TableSession, MonsterDraft]]:
        async with self.bot.tables.edit(self.table) as session:
            player = self._player(session)
            draft = draft_of(session, player)
            if before and before.sheet != draft.sheet:
                raise Refused("Your picture changed while I worked on it. Here it is as it stands.")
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
                "You can draw your Stuff with /stuff."
            )

    async def _lay(self, draft: MonsterDraft, reading: Reading) -> None:
        draft.sheet, draft.wide = await self._store(reading.sheet), not is_portrait(reading.sheet)
        draft.step, draft.picture, draft.unsure = "squares", None, reading.unsure
        draft.cut_out = not reading.doubtful
        draft.cover(reading.squares)

    async def _rotated(self, picture: str | None) -> bytes:
        return await self.bot.render_pool.slowly(partial(rotate, await self._load(picture)))

    async def _store(self, data: bytes) -> str:
        return await self.bot.pictures.add(self.member.id, self.table, data)

    async def _load(self, picture: str | None) -> bytes:
        data = await self.bot.pictures.get(self.table, picture)
        if data is None:
            raise Refused(GONE)
        return data


def _become(draft: MonsterDraft, other: MonsterDraft) -> None:
    for field, value in other:
        setattr(draft, field, value)
