"""The private review of a player's finished game."""

from functools import partial

from cachetools import LRUCache

from bot.client import Monstertable
from bot.posting.screen import Screen
from bot.tables import steps
from bot.tables.model import Status
from bot.tables.session import TableSession
from cogs.club.controls import Replay
from cogs.framework import text
from cogs.framework.cog import Cog, handles
from cogs.framework.context import InteractionContext
from cogs.framework.controls import UnknownControl
from cogs.framework.widgets import GO, button
from cogs.lobby.controls import Rematch
from cogs.men.controls import ShowReview
from cogs.men.words import COLOUR
from engine import language
from engine.errors import Refused
from engine.language import _
from engine.men.game import OfMonstersAndMen
from engine.men.model.review import Mistake
from engine.men.text import naming
from engine.men.text import review as words
from engine.men.text.names import race_name
from engine.protocol import Seat
from rendering.men.review import Illustrated, illustrated_review

REMEMBERED = 4
"""Reviews that are kept for a second tap. They hold no name, and take about 600 KB each."""


class MenReview(Cog):
    def __init__(self, bot: Monstertable) -> None:
        super().__init__(bot)
        self._latest: LRUCache[tuple[bytes, Seat, str], Illustrated] = LRUCache(REMEMBERED)

    @handles(ShowReview)
    async def show(self, ctx: InteractionContext) -> None:
        session = await ctx.read()
        seat = _own_seat(session, ctx.user)
        key = session.opening, seat, language.current.get()
        if key not in self._latest:
            patience = _("🔎 I am going over your moves. Give me a moment…")
            await ctx.show(Screen(COLOUR).say(patience))
        async with self.in_turn(*key):
            if key not in self._latest:
                log = await steps.whole(self.bot.database, session)
                job = partial(illustrated_review, log, seat)
                self._latest[key] = await self.bot.render_pool.run_export(job)
            found = self._latest[key]
        await ctx.show(_screen(session, seat, found))


def _own_seat(session: TableSession, user: int) -> Seat:
    """The seat that the person holds, or held. During a game, a review would be a coach."""
    table = session.table
    if table.game != OfMonstersAndMen.key:
        raise UnknownControl
    if table.status is not Status.FINISHED:
        raise Refused(_("A game can be reviewed only once it is over."))
    held = (seat for seat, player in enumerate(table.players) if user in player.former)
    seat = table.seat_of(user) if user in table.users else next(held, None)
    if seat is None:
        raise Refused(_("A review is of your own moves, and you did not play in this game."))
    return seat


def _screen(session: TableSession, seat: Seat, found: Illustrated) -> Screen:
    race = race_name(session.view(seat).race)
    screen = Screen(COLOUR).say(_("### 🔎 Your game as the {race}", race=race))
    screen.show(found.chart).say(words.verdict(found.review))
    for index, mistake in enumerate(found.review.mistakes):
        screen.rule().say(*_lines(index + 1, mistake)).show(found.maps[index])
    table = session.table.id
    return screen.row(button(_("Rematch"), Rematch(table), GO), button(_("Replay"), Replay(table)))


def _lines(number: int, mistake: Mistake) -> list[str]:
    view, hand = mistake.view, naming.named(mistake.view.hand, mistake.view.race)
    return [
        f"**{number}. {_('Round {number}', number=view.round)}** · {words.cost(mistake)}",
        f"🔴 {words.played(mistake)}",
        f"🟢 {words.better(mistake)}",
        mistake.why,
        words.excuse(mistake),
        text.small(_("You held {cards}.", cards=hand)) if view.hand else "",
    ]
