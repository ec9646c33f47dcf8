"""A person's own affairs, across all tables: /games and /away."""

from discord import app_commands

from bot import wall_clock
from bot.gateway.screen import Screen
from bot.phrases.time_off import read_return
from bot.tables import clocks, pinging, seats
from bot.tables.model import Status
from bot.tables.preferences import LONGEST_AWAY, Preferences
from bot.tables.session import TableSession
from cogs.controls.personal import Away, AwayUntil
from cogs.framework import text
from cogs.framework.cog import Cog, handles
from cogs.framework.context import Interaction, InteractionContext, responding
from cogs.framework.widgets import PRIMARY, button, menu, option
from cogs.games.registry import ui_of
from cogs.screens.posts import status
from engine.errors import Refused

GAMES_ROOM = 3800
BREAKS = ("1 day", "2 days", "3 days", "5 days", "1 week", "2 weeks")
NO_ZONE = text.small("I took that as UTC. To use your own clock, set a time zone in `/settings`.")


class Personal(Cog):
    @app_commands.command(description="List your tables, with those waiting for you first")
    async def games(self, interaction: Interaction) -> None:
        async with responding(interaction) as ctx:
            ids = await self.bot.tables.open_for(ctx.user)
            rows = [_game_row(each, ctx.user) async for each in self.bot.tables.read_each(ids)]
            lines = text.earliest([line for _, line in sorted(rows)], GAMES_ROOM)
            await ctx.say("### Your tables", *lines or ["None open. Start one with `/new`."])

    @app_commands.command(description="Take time off from all your games")
    @app_commands.describe(
        time="Up to 2 weeks, such as 3 days or until monday. “none” means that you are back",
        stand_in="Let a stand-in play for you, instead of holding your clocks",
    )
    async def away(
        self, interaction: Interaction, time: str | None = None, stand_in: bool = False
    ) -> None:
        async with responding(interaction) as ctx:
            if time is None:
                await ctx.show(_away(await self.bot.people.get(ctx.user)))
            else:
                await self._go_away(ctx, time, lend=stand_in)

    @handles(Away)
    async def choose_break(self, ctx: InteractionContext, control: Away) -> None:
        time = ctx.value if ctx.values else "none"
        await self._go_away(ctx, time, lend=control.how == "lend")

    @handles(AwayUntil)
    async def choose_return(self, ctx: InteractionContext, control: AwayUntil) -> None:
        if not 0 < control.moment - wall_clock.now() <= LONGEST_AWAY:
            raise Refused("That time has passed. Use /away again.")
        await self._stay_away(ctx, control.moment, lend=control.how == "lend")

    async def _go_away(self, ctx: InteractionContext, time: str, *, lend: bool) -> None:
        zone = (await self.bot.people.get(ctx.user)).zone
        moments, by_calendar = read_return(time, wall_clock.now(), zone)
        note = NO_ZONE if by_calendar and not zone else None
        if len(moments) > 1:
            await ctx.show(_which_return(moments, lend=lend).say(note))
        else:
            await self._stay_away(ctx, moments[0] if moments else 0, note, lend=lend)

    async def _stay_away(
        self, ctx: InteractionContext, until: float, note: str | None = None, *, lend: bool
    ) -> None:
        """With `until` 0, the person is back."""
        async with self.bot.people.edit(ctx.user) as person:
            person.away_until = until
            person.lends_seats = lend
        await self.bot.tables.review_for(ctx.user, pinging.hold_for_absence if until else None)
        await ctx.show(_away(person).say(note))


def _game_row(session: TableSession, user: int) -> tuple[tuple[bool, float], str]:
    """A line for /games, behind the key that sorts it."""
    table, game_ui, seat = session.table, ui_of(session), session.seat_of(user)
    mine = seat in session.due and table.status is Status.PLAYING and not table.blocked_by
    clock = clocks.clock(session, table.players[seat])
    deadline = clock.deadline if clock else None
    state = status.summary(session)
    if mine:
        state = "**Your turn**" + (f", due {text.when(deadline)}" if deadline else "")
    elif table.has_started and session.game.is_out(session.state, seat):
        state = f"You are out. {state}"
    elif table.has_started and seats.is_stood_in(session, table.players[seat]):
        state = f"A stand-in has your seat. {state}"
    title = f"[{session.game.title}]({text.link(table)})"
    line = f"{game_ui.emoji} {title} in <#{table.channel}> · {state}"
    return (not mine, deadline or float("inf")), line


def _which_return(moments: list[float], *, lend: bool) -> Screen:
    screen = Screen().say("### When will you be back?")
    for moment in map(int, moments):
        choose = button("Back then", AwayUntil("lend" if lend else "hold", moment), PRIMARY)
        screen.beside(f"<t:{moment}:F>\n{text.small(f'<t:{moment}:R>')}", choose)
    return screen


def _away(person: Preferences) -> Screen:
    screen = Screen().say("### Time off")
    if person.away_until > wall_clock.now():
        how = "A stand-in plays your seats" if person.lends_seats else "Your clocks are held"
        words = f"🏖️ {how} until {text.on_date(person.away_until)}, and I won't ping you to play."
        limit = "No one turn is held for more than 2 weeks."
        if person.lends_seats:
            limit = "A game with nobody else in it waits for you instead."
        home = button("I'm back", Away("back"), PRIMARY)
        return screen.beside(f"{words}\n{text.small(limit)}", home)
    breaks = [option(time, time) for time in BREAKS]
    screen.say("You are not away. Going somewhere? Your games can wait, or go on without you.")
    screen.row(menu("Hold my clocks for…", Away("hold"), breaks))
    return screen.row(menu("Let a stand-in play for…", Away("lend"), breaks))
