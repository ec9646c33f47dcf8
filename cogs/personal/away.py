"""/away: time off, and what it means at each of a person's tables."""

from bot import wall_clock
from bot.people import time_off
from bot.people.phrases.time_off import read_return
from bot.people.preferences import LONGEST_AWAY
from bot.posting.screen import Screen
from bot.tables.rules import seats
from bot.tables.session import TableSession
from cogs.framework import text
from cogs.framework.cog import Cog, command, handles
from cogs.framework.context import InteractionContext
from cogs.framework.widgets import PRIMARY, button, menu, option
from cogs.personal.controls import Away, AwayUntil, TakeSeatsBack
from engine.errors import Refused
from engine.language import N_, _, ngettext, pgettext
from engine.words import listed

BREAKS = (N_("1 day"), N_("2 days"), N_("3 days"), N_("5 days"), N_("1 week"), N_("2 weeks"))
"""Each is a label, and in English also the time phrase that it stands for."""
NOT_AWAY = N_("You are not away. Going somewhere? Your games can wait, or go on without you.")
HELD = N_("⏸️ Your clocks are held in {channels}.")
LENT = N_("🤖 A stand-in plays your seats in {channels}.")
KEPT = N_("🤖 You missed two turns, so a stand-in has your seat and plays on in {channels}.")
WILL_HOLD = N_("⏸️ Your clocks are held in any game that you join.")
WILL_LEND = N_("🤖 A stand-in plays your seats in any game that you join.")
LONGEST_HOLD = N_("No one turn is held for more than 2 weeks.")
BEGINS_NOW = N_("Time off begins as soon as you choose. To begin later, use `/away` then.")
NO_ZONE = N_("I took that as UTC. To use your own clock, set a time zone in `/settings`.")


class TimeOff(Cog):
    @command(
        "away",
        N_("Take time off from all your games"),
        in_dms=True,
        time=N_("Up to 2 weeks: “3 days”, “until monday”, or “none” if you are back"),
        stand_in=N_("Let a stand-in play for you, instead of holding your clocks"),
    )
    async def away(
        self, ctx: InteractionContext, time: str | None = None, stand_in: bool = False
    ) -> None:
        if time is None:
            await ctx.show(await _away(ctx))
        else:
            await self._go_away(ctx, time, "lend" if stand_in else "hold")

    @handles(Away)
    async def choose_break(self, ctx: InteractionContext, control: Away) -> None:
        await self._go_away(ctx, ctx.value if ctx.values else "none", control.how)

    @handles(AwayUntil)
    async def choose_return(self, ctx: InteractionContext, control: AwayUntil) -> None:
        if not 0 < control.moment - wall_clock.now() <= LONGEST_AWAY:
            raise Refused(_("That time has passed. Use /away again."))
        await self._stay_away(ctx, control.moment, control.how)

    async def _go_away(self, ctx: InteractionContext, time: str, how: str) -> None:
        zone = (await self.bot.people.get(ctx.user)).zone
        moments, by_calendar, has_start = read_return(time, wall_clock.now(), zone)
        note = text.small(_(NO_ZONE)) if by_calendar and not zone else None
        if len(moments) > 1 or has_start:
            question = _which_return(moments, how)
            await ctx.show(question.say(_(BEGINS_NOW) if has_start else None, note))
        else:
            await self._stay_away(ctx, moments[0] if moments else 0, how, note)

    async def _stay_away(
        self, ctx: InteractionContext, until: float, how: str, note: str | None = None
    ) -> None:
        """With `until` 0, the person is back."""
        if until:
            await time_off.begin(self.bot.tables, ctx.user, until, lend=how == "lend")
        elif await time_off.end(self.bot.tables, ctx.user):
            note = text.small(_("Your tables have been told that you are back."))
        await ctx.show((await _away(ctx)).say(note))

    @handles(TakeSeatsBack)
    async def take_seats_back(self, ctx: InteractionContext) -> None:
        def take_back(session: TableSession, user: int) -> None:
            if (player := session.player_of(user)).absent:
                seats.attend(session, player)

        await self.bot.tables.review_for(ctx.user, take_back)
        await ctx.show(await _away(ctx))


def _which_return(moments: list[float], how: str) -> Screen:
    screen = Screen().say(f"### {_('When will you be back?')}")
    for moment in map(int, moments):
        label = pgettext("I will be back at that time", "Back then")
        choose = button(label, AwayUntil("lend" if how == "lend" else "hold", moment), PRIMARY)
        screen.beside(f"<t:{moment}:F>\n{text.small(f'<t:{moment}:R>')}", choose)
    return screen


async def _away(ctx: InteractionContext) -> Screen:
    person, tables = await ctx.bot.people.get(ctx.user), ctx.bot.tables
    places: dict[str, list[str]] = {}
    for session in await tables.read_each(await tables.open_for(ctx.user)):
        places.setdefault(_fate(session, ctx.user), []).append(f"<#{session.table.channel}>")
    kept = places.pop(KEPT, None)
    places.pop("", None)
    screen = Screen().say(f"### {_('Time off')}")
    if person.away_until > wall_clock.now():
        until = text.on_date(person.away_until)
        words = _("🏖️ You are away until {date}, with no pings to play.", date=until)
        screen.beside(words, button(_("I'm back"), Away("back"), PRIMARY))
        screen.say(*(_(fate, channels=listed(channels)) for fate, channels in places.items()))
        if not (places or kept):
            screen.say(_(WILL_LEND if person.lends_seats else WILL_HOLD))
        screen.say(None if person.lends_seats else text.small(_(LONGEST_HOLD)))
    else:
        breaks = [option(_(time), time) for time in BREAKS]
        screen.say(_(NOT_AWAY))
        screen.row(menu(_("Hold my clocks for…"), Away("hold"), breaks))
        screen.row(menu(_("Let a stand-in play for…"), Away("lend"), breaks))
    if kept:
        label = ngettext("Take my seat back", "Take my seats back", len(kept))
        screen.beside(_(KEPT, channels=listed(kept)), button(label, TakeSeatsBack(), PRIMARY))
    return screen


def _fate(session: TableSession, user: int) -> str:
    """What time off means at one table. It means nothing where the person is out."""
    seat = session.table.seat_of(user)
    if seat is None or (session.table.has_started and session.game.is_out(session.state, seat)):
        return ""
    if not session.table.has_started:
        return N_("🪑 You keep your seat, and the lobby may start without you, in {channels}.")
    player = session.table.players[seat]
    if player.absent:
        return KEPT
    if not session.preferences(player).lends_seats:
        return HELD
    waits = N_("⏸️ With nobody else to play, it waits in {channels}.")
    return LENT if seats.is_stood_in(session, player) else waits
