"""One player's work on their Stuff: each change to the draft, and the pictures behind it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from bot.client import Monstertable
from bot.content import uploads
from bot.content.uploads import Upload
from bot.errors import UploadsOff
from bot.tables import moves
from bot.tables.rules import clocks, play
from bot.tables.session import TableSession
from cogs.framework.context import InteractionContext
from cogs.party.fields import seat_at_party
from cogs.party.hand import Hand
from engine.errors import NotDue, Refused
from engine.language import _
from engine.party import checks
from engine.party.model.moves import Present
from engine.party.model.view import View
from engine.party.planning.drafts import StuffDraft
from engine.party.planning.plan import Plan
from engine.party.text import notation
from engine.protocol import Seat
from rendering.party import stuff_copies
from rendering.sketch import read_stuff

USUAL_DICE = 2

Change = Callable[[StuffDraft, View], StuffDraft]


def written(session: TableSession, seat: Seat) -> StuffDraft | None:
    """The Stuff that the player is working on, or else the one that is saved for their turn."""
    draft: StuffDraft | None = session.move_draft(session.table.players[seat])
    return draft or _saved(session, seat)


def _saved(session: TableSession, seat: Seat) -> StuffDraft | None:
    plan: Plan = session.plan(seat)
    return StuffDraft(plan.stuff, other_picture=plan.other_picture) if plan.stuff else None


def so_far(session: TableSession, seat: Seat, scene: str | None = None) -> StuffDraft:
    """What to go on with. Another `scene` is other Stuff, with no picture, likes or effect yet."""
    dice = max(1, min(USUAL_DICE, Hand.of(session, seat).dice))
    draft = written(session, seat) or StuffDraft(Present("", dice))
    if not scene:
        return draft
    if draft.stuff.scene not in ("", scene):
        saved, fresh = _saved(session, seat), StuffDraft(Present("", draft.stuff.dice))
        draft = saved if saved and saved.stuff.scene == scene else fresh
    return draft.about(scene, session.view(seat))


def require_written(session: TableSession, seat: Seat) -> StuffDraft:
    draft = written(session, seat)
    if draft is None:
        raise Refused(_("That Stuff has already been brought, or binned."))
    return draft


@dataclass(frozen=True)
class StuffEditor:
    """Changes one player's Stuff. Each change is saved by itself, so a refusal loses no other.

    Saved Stuff is played unasked, so it is never left behind its latest version: a change to it
    either stays saved, or takes it out of the plan until the player saves it again.
    """

    bot: Monstertable
    table: int
    user: int

    @classmethod
    async def at(cls, ctx: InteractionContext) -> Self:
        session = await ctx.read()
        seat_at_party(session, ctx.user)
        return cls(ctx.bot, session.table.id, ctx.user)

    async def write(self, change: Change, scene: str | None = None) -> None:
        """Changes the draft, starting one if need be. `scene` is as for `so_far`."""
        async with self.bot.tables.edit(self.table) as session:
            seat = seat_at_party(session, self.user)
            Hand.of(session, seat).require_stuff_to_bring()
            _keep(session, seat, change(so_far(session, seat, scene), session.view(seat)), scene)

    async def adjust(self, change: Change) -> None:
        """Changes Stuff that is already written, and leaves it saved if it was."""
        async with self.bot.tables.edit(self.table) as session:
            seat = seat_at_party(session, self.user)
            player = session.table.players[seat]
            draft = change(require_written(session, seat), session.view(seat))
            if player.move_draft:
                session.keep_move_draft(player, draft)
            else:
                session.keep_plan(
                    seat, session.plan(seat).with_stuff(draft.stuff, draft.other_picture)
                )

    async def take_picture(self, upload: Upload) -> None:
        """Cuts a drawing out, keeping its crop too. A photo stays as it is."""
        await self.write(lambda draft, __: draft)  # Saved Stuff must not be played meanwhile.
        sent = await uploads.download(self.bot, self.user, upload)
        reading = await self.bot.render_pool.run_upload(partial(read_stuff, sent))
        async with self.bot.tables.edit(self.table) as session:
            seat = seat_at_party(session, self.user)
            if not (await self.bot.servers.get(session.table.guild)).uploads:
                raise UploadsOff
            store = partial(session.content.picture, self.user, origin=upload.origin(sent))
            draft = replace(
                so_far(session, seat).changed(picture=store(reading.crop), cut_out=False),
                other_picture=store(reading.cut_out) if reading.cut_out else None,
            )
            _keep(session, seat, draft.cut(not reading.doubtful))
            _leave_time_to_finish(session, seat)
        await self.bot.scenes.make_copies(self.table, list(map(stuff_copies, draft.pictures)))

    async def clear_standing_effect(self) -> None:
        async with self.bot.tables.edit(self.table) as session:
            seat = seat_at_party(session, self.user)
            session.keep_plan(seat, replace(session.plan(seat), effect=""))

    async def bin(self) -> None:
        async with self.bot.tables.edit(self.table) as session:
            seat = seat_at_party(session, self.user)
            _keep(session, seat, None, require_written(session, seat).stuff.scene)

    async def bring(self, request: int, *, only_now: bool = False) -> str:
        """Hands in the written Stuff, and returns what to tell the player."""
        async with self.bot.tables.edit(self.table) as session:
            seat = seat_at_party(session, self.user)
            draft = require_written(session, seat)
            if only_now and not Hand.of(session, seat).is_presenting:
                raise NotDue(
                    _("It is not your turn to bring Stuff, but you can save this for when it is.")
                )
            notice = await self.hand_in(session, draft, request)
            session.keep_move_draft(session.table.players[seat], None)
        return notice

    async def hand_in(self, session: TableSession, draft: StuffDraft, request: int) -> str:
        """Presents the Stuff, or saves it for the player's turn. Returns what to tell them."""
        hand, stuff = Hand.of(session, session.seat_of(self.user)), draft.stuff
        hand.require_stuff_to_bring()
        checks.stuff(stuff, hand.view)
        if not hand.is_presenting:
            play.lay_plan(session, self.user, hand.plan.with_stuff(stuff, draft.other_picture))
            return "✅ " + _("Saved. I'll bring it when your turn comes.")
        checks.move(stuff, hand.view)  # Before it is spelled: no typed move holds millions of dice.
        move = notation.spell(hand.plan.with_effect(stuff))
        await moves.play_once(self.bot.tables, session, self.user, move, request, hand.decision)
        return "✅ " + _("Played: {move}", move=hand.voice.quote(stuff.scene))


def _keep(
    session: TableSession, seat: Seat, draft: StuffDraft | None, scene: str | None = None
) -> None:
    """Saves the draft. The saved Stuff leaves the plan, unless the draft is a second idea."""
    player, plan = session.table.players[seat], session.plan(seat)
    was = written(session, seat)
    if plan.stuff and was and plan.stuff.scene == (scene or was.stuff.scene):
        session.keep_plan(seat, plan.with_stuff(None))
    session.keep_move_draft(player, draft)


def _leave_time_to_finish(session: TableSession, seat: Seat) -> None:
    """A drawing that comes at the last minute buys the extra time by itself."""
    player = session.table.players[seat]
    clock = clocks.clock(session, player)
    close = clock and clock.deadline and clock.deadline < session.now + clocks.LEAST_EXTRA / 2
    if close and clocks.can_extend(session, player):
        clocks.extend(session, player)
