"""One guest's place at a party in progress: what they see, plan and have written."""

from dataclasses import dataclass
from typing import Self

from bot.tables.model import Player
from bot.tables.session import TableSession
from cogs.framework import text
from cogs.framework.context import InteractionContext
from cogs.party.fields import require_party
from engine.errors import Refused
from engine.language import _
from engine.party.model.moves import Present
from engine.party.model.view import Guest, Turn, View
from engine.party.planning.drafts import StuffDraft
from engine.party.planning.plan import Plan
from engine.party.rules.choices import on_table
from engine.party.text.voice import Voice, plain_names
from engine.protocol import Seat

USUAL_DICE = 2


@dataclass(frozen=True)
class Hand:
    session: TableSession
    seat: Seat
    player: Player
    view: View
    plan: Plan
    draft: StuffDraft | None
    """Stuff that is neither brought nor saved."""

    @classmethod
    def at(cls, session: TableSession, seat: Seat) -> Self:
        player, view, plan = session.table.players[seat], session.view(seat), session.plan(seat)
        return cls(session, seat, player, view, plan, session.move_draft(player))

    @classmethod
    def of(cls, session: TableSession, user: int) -> Self:
        """Raises `Refused` unless the person has a seat at a party that has started."""
        require_party(session)
        session.require_started()
        return cls.at(session, session.seat_of(user))

    @classmethod
    async def read(cls, ctx: InteractionContext) -> Self:
        return cls.of(await ctx.read(), ctx.user)

    @property
    def table(self) -> int:
        return self.session.table.id

    @property
    def guest(self) -> Guest:
        return self.view.guests[self.seat]

    @property
    def voice(self) -> Voice:
        return Voice(self.view, text.STYLE)

    @property
    def turn(self) -> Turn:
        return on_table(self.view.turn)

    @property
    def is_due(self) -> bool:
        return self.seat in self.view.due

    @property
    def is_presenting(self) -> bool:
        return self.is_due and self.view.phase == "present"

    @property
    def losers_fate(self) -> str:
        """What has been said to have happened to the last loser to my Stuff, if anything."""
        loser = self.guest.loser
        effects = self.view.guests[loser.seat].effects if loser else ()
        return next((e.words for e in effects if loser and e.number == loser.number), "")

    @property
    def saved(self) -> StuffDraft | None:
        """The Stuff that is saved for my turn."""
        plan = self.plan
        return StuffDraft(plan.stuff, other_picture=plan.other_picture) if plan.stuff else None

    def written(self) -> StuffDraft:
        """The draft, or else the saved Stuff. Raises `Refused` if there is neither."""
        if draft := self.draft or self.saved:
            return draft
        raise Refused(_("That Stuff has already been brought, or binned."))

    def so_far(self, scene: str | None = None) -> StuffDraft:
        """What to go on with. Another `scene` is other Stuff, with no picture, likes or effect."""
        dice = max(1, min(USUAL_DICE, self.guest.dice))
        draft = self.draft or self.saved or StuffDraft(Present("", dice))
        if not scene:
            return draft
        if draft.stuff.scene not in ("", scene):
            saved, fresh = self.saved, StuffDraft(Present("", draft.stuff.dice))
            draft = saved if saved and saved.stuff.scene == scene else fresh
        return draft.about(scene, self.view)

    def label(self, seat: Seat) -> str:
        """A monster's name in plain text, told apart from any namesake."""
        return plain_names(self.view)[seat]
