"""A person's own affairs, across all tables: /games, /away and /settings."""

from datetime import datetime
from difflib import get_close_matches
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from discord import app_commands

from bot import durations, wall_clock
from bot.gateway.screen import Screen
from bot.tables import clocks, pinging, seats
from bot.tables.model import Status
from bot.tables.preferences import LONGEST_AWAY, Preferences, read_quiet_hours
from bot.tables.session import TableSession
from cogs.controls.personal import Away, EditHours, SetHours, Toggle
from cogs.framework import text
from cogs.framework.cog import Cog, handles
from cogs.framework.context import Interaction, InteractionContext, refusal, responding
from cogs.framework.forms import form, text_field
from cogs.framework.widgets import PRIMARY, button, menu, option
from cogs.games.registry import ui_of
from cogs.screens.posts import status
from engine.errors import Refused
from engine.words import fold

GAMES_ROOM = 3800
BREAKS = ("1 day", "2 days", "3 days", "5 days", "1 week", "2 weeks")
COMMON_ZONES = (
    "America/Los_Angeles America/Denver America/Chicago America/New_York America/Sao_Paulo UTC "
    "Europe/London Europe/Berlin Europe/Athens Africa/Lagos Asia/Kolkata Asia/Singapore "
    "Asia/Tokyo Australia/Sydney Pacific/Auckland"
)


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
        time="How long, up to 2 weeks, such as 3 days. “none” means that you are back",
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

    async def _go_away(self, ctx: InteractionContext, time: str, *, lend: bool) -> None:
        seconds = durations.read_duration(time, durations.HOUR, LONGEST_AWAY)
        async with self.bot.people.edit(ctx.user) as person:
            person.away_until = wall_clock.now() + seconds if seconds else 0
            person.lends_seats = lend
        await self.bot.tables.review_for(ctx.user, pinging.hold_for_absence if seconds else None)
        await ctx.show(_away(person))

    @app_commands.command(description="Your time zone, quiet hours, DMs and tips")
    @app_commands.describe(
        timezone="Your time zone, or a city in it",
        quiet_hours="When not to ping you, at most 12 hours: 22-8, 10pm-8am, or none",
        dms="Also send your pings as direct messages",
        tips="Show one-line tips when something new first matters",
    )
    async def settings(
        self,
        interaction: Interaction,
        timezone: str | None = None,
        quiet_hours: str | None = None,
        dms: bool | None = None,
        tips: bool | None = None,
    ) -> None:
        async with responding(interaction) as ctx:
            await self._set(ctx, timezone, quiet_hours, dms=dms, tips=tips)

    @settings.autocomplete("timezone")
    async def zones(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        names = _zones() if typed.strip() else COMMON_ZONES.split()
        return text.choices(((name.replace("_", " "), name) for name in names), typed)

    @handles(Toggle)
    async def toggle(self, ctx: InteractionContext, control: Toggle) -> None:
        await self._set(ctx, None, None, **{control.setting: control.to == "on"})

    @handles(EditHours)
    async def hours(self, ctx: InteractionContext) -> None:
        person = await self.bot.people.get(ctx.user)
        zone = text_field("zone", "Time zone", person.zone or "", example="Berlin or Asia/Tokyo")
        hint = "At most 12 hours, such as 22-8 or 10pm-8am; or none."
        quiet = text_field("quiet", "Quiet hours", str(person.quiet or ""), hint=hint)
        await ctx.ask(form("When may I ping you?", SetHours(), zone, quiet))

    @handles(SetHours)
    async def set_hours(self, ctx: InteractionContext) -> None:
        await self._set(ctx, ctx.answers.text("zone"), ctx.answers.text("quiet") or "none")

    async def _set(
        self, ctx: InteractionContext, zone: str | None, quiet: str | None, **switches: bool | None
    ) -> None:
        """A mistyped setting loses none of the others."""
        changes: dict[str, object] = {
            name: on for name in ("dms", "tips") if (on := switches.get(name)) is not None
        }
        mistakes = []
        for name, typed, read in (("zone", zone, _read_zone), ("quiet", quiet, read_quiet_hours)):
            try:
                if typed:
                    changes[name] = read(typed)
            except Refused as error:
                mistakes.append(refusal(error))
        if changes:
            async with self.bot.people.edit(ctx.user) as person:
                for name, value in changes.items():
                    setattr(person, name, value)
            await self.bot.tables.review_for(ctx.user)
        await ctx.show(_settings(await self.bot.people.get(ctx.user), mistakes))


@cache
def _zones() -> list[str]:
    """Without the traps: `EST` has no daylight saving, and `Etc/GMT+2` is two hours behind."""
    places = {zone for zone in available_timezones() if "/" in zone and "GMT" not in zone}
    return sorted(places | {"UTC", "GMT"})


def _read_zone(typed: str) -> str:
    """A zone's whole name, or its city."""
    zones = {fold(zone.replace("_", " ")): zone for zone in _zones()}
    zones = {name.rpartition("/")[2]: zone for name, zone in zones.items()} | zones
    name = fold(typed.replace("_", " "))
    if name in zones:
        return zones[name]
    near = get_close_matches(name, zones, n=1, cutoff=0.8)
    advice = f"Did you mean {zones[near[0]]}?" if near else "Type a large city near you."
    raise Refused(f"I can't tell which time zone that is. {advice}")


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


def _settings(person: Preferences, mistakes: list[str]) -> Screen:
    zone = "not set"
    if person.zone:
        local = datetime.fromtimestamp(wall_clock.now(), ZoneInfo(person.zone))
        zone = f"{text.plain(person.zone)}, where it is {local:%H:%M}"
    about = "Pings wait until they end, and you never run out of time during them."
    if person.quiet and not person.zone:
        about = "⚠️ They only apply once you set your time zone."
    hours = f"**Time zone** {zone}\n**Quiet hours** {person.quiet or 'none'}\n{text.small(about)}"
    screen = Screen().say(*mistakes, "### Your settings")
    screen.beside(hours, button("Change", EditHours()))
    for name, on, label in (("dms", person.dms, "Pings by DM too"), ("tips", person.tips, "Tips")):
        flip = "off" if on else "on"
        switch = button(f"Turn {flip}", Toggle(name, flip))
        screen.beside(f"**{label}** {'on' if on else 'off'}", switch)
    return screen
