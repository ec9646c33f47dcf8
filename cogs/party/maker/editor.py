"""One player's work on their monster: each change to the draft, and the pictures behind it."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass, replace
from functools import partial

from bot.client import Monstertable
from bot.content import uploads
from bot.content.uploads import Upload
from bot.errors import UploadsOff
from bot.party.gallery import Drawing
from bot.tables import randomness
from bot.tables.model import Member
from engine.errors import Refused
from engine.party.model.monster import LOOKS, WORDS, YELLS, Monster
from engine.party.planning.drafts import MonsterDraft
from engine.party.players.stock_monsters import generate
from rendering.sketch import Reading, is_portrait, portrait, read_sketch, rotate, rotate_squares

GONE = "I no longer have that picture. Send it again, and the rest of your monster stays as it is."


def blank_draft() -> MonsterDraft:
    return MonsterDraft(look=randomness.chooser().randrange(LOOKS))


@dataclass(frozen=True)
class MonsterEditor(ABC):
    """Pictures are worked on outside the draft's lock, and stored inside it.

    A subclass says where the draft lies: at a table, or in the person's sketchbook.
    """

    bot: Monstertable
    table: int
    """0 for the sketchbook."""
    member: Member
    guild: int

    @abstractmethod
    async def begin(self) -> None:
        """Makes the person a place to work, as a command or a picture of theirs arrives."""

    @abstractmethod
    async def read(self) -> MonsterDraft: ...

    @abstractmethod
    def edit(self) -> AbstractAsyncContextManager[MonsterDraft]:
        """Keeps the block's changes, or nothing if it raises."""

    @abstractmethod
    async def picture(self, picture: str | None) -> bytes | None:
        """One of the draft's pictures, unless it has gone."""

    @abstractmethod
    async def _store(self, data: bytes, source: bytes | str | None) -> str:
        """Adds a picture during an `edit`, and returns its id. See `Pictures.add`."""

    @abstractmethod
    async def _names_taken(self) -> list[str]: ...

    async def takes_uploads(self) -> bool:
        return (await self.bot.servers.get(self.guild)).uploads

    async def require_uploads(self) -> None:
        if not await self.takes_uploads():
            raise UploadsOff

    async def take_sketch(self, upload: Upload, *, described: bool = False) -> None:
        """A new drawing makes a new monster. `described` says that it came with a description."""
        await self.require_uploads()
        sent = await uploads.download(self.bot, self.member.id, upload)
        reading = await self.bot.render_pool.run_upload(partial(read_sketch, sent))
        async with self.edit() as draft:
            if not (draft.is_new or described):
                draft.description = ""  # It was of the last monster's drawing.
            draft.photo = await self._store(reading.photo, sent)
            draft.whole, draft.is_new = False, True
            await self._lay(draft, reading)

    async def frame(self, *, whole: bool) -> None:
        """Reads the photo again: all of it, or only the paper."""
        before = await self.read()
        photo = await self._load(before.photo)
        reading = await self.bot.render_pool.run_upload(partial(read_sketch, photo, whole=whole))
        async with self._edit_since(before) as draft:
            draft.whole = whole
            await self._lay(draft, reading)

    async def rotate(self) -> None:
        before = await self.read()
        sheet = await self._rotated(before.sheet)
        photo = await self._rotated(before.photo) if before.photo else None
        async with self._edit_since(before) as draft:
            draft.sheet = await self._store(sheet, before.sheet)
            draft.photo = await self._store(photo, before.sheet) if photo else None
            draft.squares = rotate_squares(draft.squares, not draft.wide)
            draft.unsure = rotate_squares(draft.unsure, not draft.wide)
            draft.wide, draft.picture, draft.step = not is_portrait(sheet), None, "squares"

    async def generate(self, size: int | None) -> None:
        taken = await self._names_taken()
        async with self.edit() as draft:
            monster = generate(randomness.chooser(), size, [*taken, draft.name])
            if not draft.size:  # Words given before there was any body are meant for this one.
                given = draft.model_dump(include={*WORDS, *YELLS}, exclude_defaults=True)
                monster = replace(monster, **given)
            draft.become(MonsterDraft.of(monster, "dice"))
        await self.preview()

    async def preview(self, cut_out: bool | None = None) -> None:
        """Goes on to the card, first making its portrait if need be."""
        before = await self.read()
        before.monster()
        cut_out = before.cut_out if cut_out is None else cut_out
        made = None
        if before.sheet and (before.picture is None or cut_out != before.cut_out):
            sheet = await self._load(before.sheet)
            made = await self.bot.render_pool.run_upload(partial(portrait, sheet, cut_out=cut_out))
        async with self._edit_since(before) as draft:
            draft.monster()
            draft.step, draft.cut_out = "card", cut_out
            if made:
                draft.picture = await self._store(made, before.sheet)

    async def _keep(self, draft: MonsterDraft, was: str | None) -> str:
        """Puts the finished monster in the gallery, in the place of the one that it `was`."""
        pictures = await self.picture(draft.picture), await self.picture(draft.sheet)
        drawn, over = Drawing(*pictures, draft.cut_out), None if draft.is_new else was
        return await self.bot.galleries.keep(
            self.member.id, self.guild, draft.monster(), drawn, over=over
        )

    async def _copy(self, monster: Monster, drawn: Drawing) -> MonsterDraft:
        """A draft of a finished monster, with its own copies of the pictures."""
        draft = MonsterDraft.of(monster, "card")
        draft.is_new, draft.cut_out = False, drawn.cut_out
        draft.sheet = await self._store(drawn.sheet, drawn.sheet) if drawn.sheet else None
        draft.picture = await self._store(drawn.portrait, drawn.sheet) if drawn.portrait else None
        return draft

    @asynccontextmanager
    async def _edit_since(self, before: MonsterDraft) -> AsyncIterator[MonsterDraft]:
        async with self.edit() as draft:
            if before.sheet != draft.sheet:
                raise Refused("Your picture changed while I worked on it. Here it is as it stands.")
            yield draft

    async def _lay(self, draft: MonsterDraft, reading: Reading) -> None:
        draft.sheet = await self._store(reading.sheet, draft.photo)
        draft.wide = not is_portrait(reading.sheet)
        draft.step, draft.picture, draft.unsure = "squares", None, reading.unsure
        draft.cut_out = not reading.doubtful
        draft.cover(reading.squares)

    async def _rotated(self, picture: str | None) -> bytes:
        return await self.bot.render_pool.run_upload(partial(rotate, await self._load(picture)))

    async def _load(self, picture: str | None) -> bytes:
        data = await self.picture(picture)
        if data is None:
            raise Refused(GONE)
        return data
