"""What a player sees in private."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest

from bot.posting.screen import Screen
from bot.tables.session import TableSession
from cogs.framework import text
from cogs.framework.context import InteractionContext
from cogs.game_ui import PanelUI
from cogs.men import hand, risks, tips
from cogs.men.round import Round
from engine.language import _
from engine.men.model.events import Event, Lost
from engine.men.model.moves import Move, Verb
from engine.men.model.view import View
from engine.men.rules import legal
from engine.men.text.narration import losses
from engine.men.text.notation import spell
from engine.men.text.summary import summarise
from engine.protocol import Seat
from rendering.men import MenArtist


class MenPanel(PanelUI[View, Event]):
    """A hand of cards, a plan, and the map with what has changed."""

    holds_the_hint = True
    tips = staticmethod(tips.tips)

    def add_controls(self, session: TableSession, seat: Seat, screen: Screen) -> None:
        hand.add_hand(Round.of(session, seat), screen)

    async def add_picture(
        self, ctx: InteractionContext, session: TableSession, news: Sequence[Event], screen: Screen
    ) -> None:
        """The round on the panel, numbered; or, with no card in it, what has changed."""
        seat = session.seat_of(ctx.user)
        moves = [step.move for step in Round.of(session, seat).steps]
        post_is_held = (session.table.tell_at or 0) > session.now
        if news or post_is_held or moves:
            changes = () if any(move.place for move in moves) else news
            scene = await ctx.bot.scenes.of(session, seat, changes)
            screen.show(await ctx.draw(partial(MenArtist().preview, scene, moves)))

    def headlines(self, view: View, events: Sequence[Event]) -> list[str]:
        places = [e.place for e in events if isinstance(e, Lost) and e.race is view.race]
        if not places:
            return []
        return [_("💔 **You lost {monsters}.**", monsters=losses(view.race, places))]

    def in_brief(self, view: View, events: Sequence[Event]) -> list[str]:
        return summarise(events, view, text.STYLE)

    def suggestions(self, view: View) -> list[tuple[str, str]]:
        kinds: dict[Verb, list[Move]] = {}
        for move in legal.legal_moves(view):
            kinds.setdefault(move.verb, []).append(move)
        warning = " " + _("⚠️ dooms you")
        spread = [move for row in zip_longest(*kinds.values()) for move in row if move]
        return [
            (spell(move) + warning * risks.dooms_the_last(view, move), spell(move))
            for move in spread
        ]
