"""One player's work on their monster: each change to the draft, and the pictures behind it."""

from collections.abc import AsyncIterator, Callable, Collection, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Self, TypeVar

from bot.client import Monstertable
from bot.content import storage, uploads
from bot.content.model import Content
from bot.content.uploads import Upload
from bot.errors import UploadsOff
from bot.party.gallery import Draft, Kept
from bot.tables import randomness
from bot.tables.model import Member, Player
from bot.tables.rules import latecomers, lobby
from bot.tables.session import TableSession
from cogs.framework.context import InteractionContext
from cogs.party.fields import require_party
from engine.errors import Refused
from engine.language import N_, _
from engine.party import checks
from engine.party.model.monster import LOOKS, WORDS, YELLS, Monster
from engine.party.planning.drafts import MonsterDraft, Page
from engine.party.players.stock_monsters import generate
from rendering.sketch import Reading, is_portrait, portrait, read_sketch, rotate, rotate_squares

T = TypeVar("T")
DRAWING_KEPT = N_(
    "That button is older than your drawing, so I kept the drawing. "
    "For another monster, press Start again."
)


@dataclass(frozen=True)
class MonsterEditor:
    """Pictures are worked on outside the draft's lock, and stored inside it."""

    bot: Monstertable
    table: int
    """The party that the monster is for, or 0 if it is only for the gallery."""
    member: Member
    guild: int

    @classmethod
    def of(cls, ctx: InteractionContext, table: int = 0) -> Self:
        """`table` must be a party that `ctx` has read, and so found to be here."""
        return cls(ctx.bot, table, ctx.member, ctx.guild)

    @classmethod
    async def at_table(cls, ctx: InteractionContext) -> Self:
        require_party(session := await ctx.read())
        return cls.of(ctx, session.table.id)

    async def begin(self) -> None:
        """Makes the person a place to work, as a command or a picture of theirs arrives."""
        if not self.table:
            if not await self.is_half_made():  # An edit that was only opened is not taken up.
                await self.bin()
            return
        async with self.bot.tables.edit(self.table) as session:
            self._require_unsettled(session)
            if self.member.id not in session.table.users:
                await self.bot.tables.require_room(None, self.member.id)
                (latecomers if session.table.has_started else lobby).join(session, self.member)

    async def read(self) -> MonsterDraft:
        return (await self._draft()).form

    async def is_half_made(self) -> bool:
        """Whether there is work here that starting on another monster would lose."""
        return (await self._draft()).changed

    @asynccontextmanager
    async def edit(self) -> AsyncIterator[MonsterDraft]:
        """Keeps the block's changes, or nothing if it raises."""
        async with self._editing() as draft:
            yield draft.form

    async def takes_uploads(self) -> bool:
        return (await self.bot.servers.get(self.guild)).uploads

    async def require_uploads(self) -> None:
        if not await self.takes_uploads():
            raise UploadsOff

    async def take_sketch(self, upload: Upload, given: Collection[str] = ()) -> None:
        """A new drawing makes a new monster. `given` names the words that came with it."""
        await self.require_uploads()
        pool = self.bot.render_pool
        reading, origin = await uploads.read(self.bot, pool, self.member.id, upload, read_sketch)
        async with self._editing() as draft:
            form = draft.form
            if not form.is_new:
                for field in {"description", "artist"}.difference(given):
                    setattr(form, field, "")  # It was of the last monster's drawing.
            form.photo = draft.content.picture(self.member.id, reading.photo, origin)
            form.whole, form.is_new, form.parts = False, True, ()
            self._lay(draft, reading)

    async def frame(self, *, whole: bool) -> None:
        """Reads the photo again: all of it, or only the paper."""
        before = await self.read()
        reading = await self._work(partial(read_sketch, whole=whole), before.photo)
        async with self._editing(since=before) as draft:
            draft.form.whole = whole
            self._lay(draft, reading)

    async def rotate(self) -> None:
        before = await self.read()
        sheet = await self._work(rotate, before.sheet)
        photo = await self._work(rotate, before.photo) if before.photo else None
        async with self._editing(since=before) as draft:
            form = draft.form
            form.sheet, form.photo = self._store(draft, sheet), self._store(draft, photo)
            form.squares = rotate_squares(form.squares, not form.wide)
            form.unsure = rotate_squares(form.unsure, not form.wide)
            form.wide, form.picture, form.step = not is_portrait(sheet), None, "squares"

    async def generate(self, size: int | None, step: Page, parts: Iterable[str] = ()) -> None:
        """Makes up a monster, with any `parts` that are given, and opens it at a step."""
        taken = await self._names_taken()
        async with self._editing() as draft:
            form = draft.form
            # Only the first page offers to replace a drawing, so from any other the button is old.
            if form.sheet and form.is_new and form.step != "start":
                raise Refused(_(DRAWING_KEPT))
            monster = generate(randomness.chooser(), size, [*taken, form.name])
            if not form.size:  # Words given before there was any body are meant for this one.
                given = form.model_dump(include={*WORDS, *YELLS}, exclude_defaults=True)
                monster = replace(monster, **given)
            draft.form = MonsterDraft.of(monster, "dice")
            for part in parts:
                draft.form.choose(part)
        await self.go_to(step)

    async def go_to(self, step: Page) -> None:
        """Opens a page, if the monster is ready for it."""
        if step == "card":
            await self.preview()
            return
        async with self.edit() as form:
            if step == "dice":
                checks.size(form.size)
            elif step not in ("start", "squares"):
                if form.sheet or form.picture:  # It is one of the builder's.
                    raise Refused(_(DRAWING_KEPT))
                form.monster()
            form.step = step

    async def preview(self, cut_out: bool | None = None) -> None:
        """Goes on to the card, first making its portrait if need be."""
        before = await self.read()
        before.monster()
        cut_out = before.cut_out if cut_out is None else cut_out
        made = None
        if before.sheet and (before.picture is None or cut_out != before.cut_out):
            made = await self._work(partial(portrait, cut_out=cut_out), before.sheet)
        async with self._editing(since=before) as draft:
            draft.form.monster()
            draft.form.step, draft.form.cut_out = "card", cut_out
            draft.form.picture = self._store(draft, made) or draft.form.picture

    async def finish(self) -> str:
        """Keeps the monster in the gallery, and brings it to any party. Returns its id."""
        galleries, owner = self.bot.galleries, self.member.id
        if not (self.table or await galleries.draft_for(owner, 0)):
            raise Refused(_("That monster has already been kept, or binned. See /gallery."))
        await self.preview()
        async with galleries.lock(owner):
            draft = await self._draft()
            kept = await galleries.keep(owner, self.guild, draft)
            if self.table:
                await self._enter(draft.form.monster(), kept)
            await self._drop(draft)
        return kept

    async def bring(self, monster: Monster, kept: str | None) -> None:
        """Enters a finished monster. `kept` is its id in the gallery, if it is still there."""
        async with self.bot.galleries.lock(self.member.id):
            await self._enter(monster, kept)
            draft = await self.bot.galleries.draft_for(self.member.id, self.table)
            if draft and draft.table == self.table:
                await self._drop(draft)

    async def take_up(self, kept: str) -> None:
        """Opens one of the gallery's monsters, in place of whatever was here."""
        galleries, owner = self.bot.galleries, self.member.id
        async with galleries.lock(owner):
            form = (await galleries.monster(owner, kept)).draft("card")
            draft = await galleries.draft_of(owner, kept) or Draft(form, self.table, kept)
            await galleries.save_draft(owner, self.guild, replace(draft, table=self.table))

    async def bin(self) -> None:
        async with self.bot.galleries.lock(self.member.id):
            if draft := await self.bot.galleries.draft_for(self.member.id, self.table):
                await self._drop(draft)

    async def _draft(self) -> Draft:
        """The saved draft; or else a fresh one, of the monster that was brought if any was."""
        galleries, owner = self.bot.galleries, self.member.id
        saved, entry = await galleries.draft_for(owner, self.table), None
        if self.table:
            session = await self.bot.tables.read(self.table)
            entry = session.entry(player := self._player(session))
            if saved and entry and not player.making:  # It is being edited in the gallery.
                saved.form.step = "done"
        elif saved and saved.form.step == "done":
            saved.form.step = "card"
        if saved:
            return saved
        if entry is None:
            return Draft(MonsterDraft(look=randomness.chooser().randrange(LOOKS)), self.table)
        brought = await galleries.brought_to(self.table, owner) or ""
        kept = (await galleries.monsters(owner, [brought])).get(brought) or Kept(entry)
        return Draft(kept.draft("done"), self.table, brought or None)

    @asynccontextmanager
    async def _editing(self, since: MonsterDraft | None = None) -> AsyncIterator[Draft]:
        async with self.bot.galleries.lock(self.member.id):
            draft = await self._draft()
            if since and since.sheet != draft.form.sheet:
                why = _("Your picture changed while I worked on it. Here it is as it stands.")
                raise Refused(why)
            before = draft.form.model_dump(exclude={"step"})
            yield draft
            draft.changed |= draft.form.model_dump(exclude={"step"}) != before
            if self.table:
                async with self.bot.tables.edit(self.table) as session:
                    player = self._player(session)
                    is_news = not (player.making or player.entry or session.table.has_started)
                    session.table.lobby_changed |= is_news
                    player.making = draft.form.step != "done"
                    session.touch()
            await self.bot.galleries.save_draft(self.member.id, self.guild, draft)

    async def _enter(self, monster: Monster, kept: str | None) -> None:
        if not await self.takes_uploads():
            monster = replace(monster, picture=None)
        async with self.bot.tables.edit(self.table) as session:
            player, entries = self._player(session), session.game.entries
            player.making = False
            stored = session.content.dump(entries, monster, self.member.id)
            # A second tap must not post the card again.
            if session.content.load(entries, stored) != session.entry(player):
                entering = latecomers if session.table.has_started else lobby
                entering.enter(session, self.member, session.content.load(entries, stored))
                session.note("entered", player)
        await self.bot.galleries.note_brought(self.table, self.member.id, kept)

    async def _drop(self, draft: Draft) -> None:
        """Deletes a draft, and lets any other lobby that waited for it go on."""

        def stop_waiting(session: TableSession) -> None:
            for player in session.table.players:
                player.making &= player.user != self.member.id

        galleries = self.bot.galleries
        await galleries.drop_draft(draft)
        for table in await galleries.lobbies_of(draft.monster):
            if table != self.table and not await galleries.draft_for(self.member.id, table):
                await self.bot.tables.edit_each([table], stop_waiting)

    def _player(self, session: TableSession) -> Player:
        self._require_unsettled(session)
        return session.entrant(self.member.id)

    def _require_unsettled(self, session: TableSession) -> None:
        require_party(session)
        session.require_open()
        if session.table.has_started and self.member.id in session.table.users:
            why = _(
                "This party has already started, so your monster is settled. "
                "You can draw your Stuff with /stuff, or a monster for next time in /gallery."
            )
            raise Refused(why)

    async def _names_taken(self) -> list[str]:
        if not self.table:
            theirs = await self.bot.galleries.monsters(self.member.id)
            return [kept.monster.name for kept in theirs.values()]
        session = await self.bot.tables.read(self.table)
        return [session.entry(player).name for player in session.table.players if player.entry]

    def _store(self, draft: Draft, data: bytes | None) -> str | None:
        """Adds another form of the draft's drawing."""
        source = draft.form.photo or draft.form.sheet
        if not (data and isinstance(source, Content)):
            return None
        return draft.content.picture(self.member.id, data, source.origin)

    def _lay(self, draft: Draft, reading: Reading) -> None:
        form = draft.form
        form.sheet, form.wide = self._store(draft, reading.sheet), not is_portrait(reading.sheet)
        form.step, form.picture, form.unsure = "squares", None, reading.unsure
        form.cut_out = not reading.doubtful
        form.cover(reading.squares)

    async def _work(self, job: Callable[[bytes], T], picture: str | None) -> T:
        """Has a worker do a job on a stored picture."""
        data = await storage.picture(self.bot.database, picture)
        if data is None:
            raise Refused(_("I no longer have that picture. Please send it again."))
        return await self.bot.render_pool.run_upload(partial(job, data))
