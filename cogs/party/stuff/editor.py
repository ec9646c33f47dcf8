"""One player's work on their Stuff: each change to the draft, and the pictures behind it."""

from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from bot.client import Monstertable
from bot.content import uploads
from bot.content.uploads import Upload
from bot.errors import UploadsOff
from bot.tables import moves
from bot.tables.model import Player
from bot.tables.rules import clocks, play
from bot.tables.session import TableSession
from cogs.framework.context import InteractionContext
from cogs.party.hand import Hand
from engine.errors import NotDue
from engine.language import _
from engine.party import checks
from engine.party.model.view import View
from engine.party.planning.drafts import StuffDraft
from engine.party.text import notation
from rendering.party import stuff_copies
from rendering.sketch import read_stuff

Change = Callable[[StuffDraft, View], StuffDraft]


@dataclass(frozen=True)
class StuffEditor:
    """Changes one player's Stuff. Each change is saved by itself, so a refusal loses no other.

    Saved Stuff is played unasked, so it is never left behind its latest version: a change to it
    either stays saved, or takes it out of the plan until the player saves it again.
    """

    bot: Monstertable
    user: int
    edit_table: Callable[[], AbstractAsyncContextManager[TableSession]]

    @classmethod
    def at(cls, ctx: InteractionContext) -> Self:
        return cls(ctx.bot, ctx.user, ctx.edit)

    @asynccontextmanager
    async def editing(self) -> AsyncIterator[Hand]:
        async with self.edit_table() as session:
            yield Hand.of(session, self.user)

    async def write(self, change: Change, scene: str | None = None) -> None:
        """Changes the draft, starting one if need be. `scene` is as for `Hand.so_far`."""
        async with self.editing() as hand:
            checks.turn_to_come(hand.view)
            _keep(hand, change(hand.so_far(scene), hand.view), scene)

    async def adjust(self, change: Change) -> None:
        """Changes Stuff that is already written, and leaves it saved if it was."""
        async with self.editing() as hand:
            draft = change(hand.written(), hand.view)
            if hand.draft:
                hand.session.keep_move_draft(hand.player, draft)
            else:
                plan = hand.plan.with_stuff(draft.stuff, draft.other_picture)
                hand.session.keep_plan(hand.seat, plan)

    async def take_picture(self, upload: Upload) -> None:
        """Cuts a drawing out, keeping its crop too. A photo stays as it is."""
        await self.write(lambda draft, __: draft)  # Saved Stuff must not be played meanwhile.
        pool = self.bot.render_pool
        reading, origin = await uploads.read(self.bot, pool, self.user, upload, read_stuff)
        async with self.editing() as hand:
            if not (await self.bot.servers.get(hand.session.table.guild)).uploads:
                raise UploadsOff
            store = partial(hand.session.content.picture, self.user, origin=origin)
            draft = replace(
                hand.so_far().changed(picture=store(reading.crop), cut_out=False),
                other_picture=store(reading.cut_out) if reading.cut_out else None,
            )
            _keep(hand, draft.cut(not reading.doubtful))
            _leave_time_to_finish(hand.session, hand.player)
        await self.bot.scenes.make_copies(hand.table, list(map(stuff_copies, draft.pictures)))

    async def clear_standing_effect(self) -> None:
        async with self.editing() as hand:
            hand.session.keep_plan(hand.seat, replace(hand.plan, effect=""))

    async def bin(self) -> None:
        async with self.editing() as hand:
            _keep(hand, None, hand.written().stuff.scene)

    async def bring(self, request: int, *, only_now: bool = False) -> str:
        """Hands in the written Stuff, and returns what to tell the player."""
        async with self.editing() as hand:
            draft = hand.written()
            if only_now and not hand.is_presenting:
                why = _("It is not your turn to bring Stuff, but you can save this for when it is.")
                raise NotDue(why)
            notice = await self.hand_in(hand, draft, request)
            hand.session.keep_move_draft(hand.player, None)
        return notice

    async def hand_in(self, hand: Hand, draft: StuffDraft, request: int) -> str:
        """Presents the Stuff, or saves it for the player's turn. Returns what to tell them."""
        session, stuff = hand.session, draft.stuff
        if not hand.is_presenting:
            checks.stuff(stuff, hand.view)
            play.lay_plan(session, self.user, hand.plan.with_stuff(stuff, draft.other_picture))
            return "✅ " + _("Saved. I'll bring it when your turn comes.")
        checks.move(stuff, hand.view)  # Before it is spelled: no typed move holds millions of dice.
        move = notation.spell(hand.plan.with_effect(stuff))
        await moves.play_once(self.bot.tables, session, self.user, move, request, hand.player.moves)
        return "✅ " + _("Played: {move}", move=hand.voice.quote(stuff.scene))


def _keep(hand: Hand, draft: StuffDraft | None, scene: str | None = None) -> None:
    """Saves the draft. The saved Stuff leaves the plan, unless the draft is a second idea."""
    if hand.plan.stuff and hand.plan.stuff.scene == (scene or hand.written().stuff.scene):
        hand.session.keep_plan(hand.seat, hand.plan.with_stuff(None))
    hand.session.keep_move_draft(hand.player, draft)


def _leave_time_to_finish(session: TableSession, player: Player) -> None:
    """A drawing that comes at the last minute buys the extra time by itself."""
    clock = clocks.clock(session, player)
    close = clock and clock.deadline and clock.deadline < session.now + clocks.LEAST_EXTRA / 2
    if close and clocks.can_extend(session, player):
        clocks.extend(session, player)
