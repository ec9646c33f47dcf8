"""The lobby's commands and buttons: joining, players, settings and the start."""

from typing import Any

import discord
from discord import app_commands, ui

from bot import limits
from bot.durations import spell_duration
from bot.gateway.screen import Screen
from bot.tables import lobby
from bot.tables.session import TableSession
from cogs.commands import hosts
from cogs.commands.opening import BEGUN, read_deadline
from cogs.framework import text
from cogs.framework.cog import Cog, handles
from cogs.framework.context import Interaction, InteractionContext, peek, responding
from cogs.framework.controls import GO, back, button, menu, option, to, whole_number
from cogs.framework.forms import form, text_field
from cogs.games.registry import ui_of
from cogs.screens import panel


class Lobby(Cog):
    @app_commands.command(description="Take a seat in this channel's lobby")
    @app_commands.describe(
        race="Of Monsters and Men: your race. Left out, one is dealt",
        start="Of Monsters and Men: one of your race's two start locations",
    )
    @app_commands.guild_only()
    async def join(
        self, interaction: Interaction, race: str | None = None, start: str | None = None
    ) -> None:
        async with responding(interaction) as ctx, panel.after_refusal(ctx):
            await self._seat(ctx, race, start)

    @join.autocomplete("race")
    async def races(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return _entry_choices(await peek(interaction), None, typed)

    @join.autocomplete("start")
    async def starts(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return _entry_choices(await peek(interaction), interaction.namespace.race or "", typed)

    @handles("join")
    async def take_seat(self, ctx: InteractionContext) -> None:
        await self._seat(ctx, None, None)

    async def _seat(self, ctx: InteractionContext, race: str | None, start: str | None) -> None:
        async with ctx.edit() as session:
            new = ctx.user not in session.table.users
            if new:
                await self.bot.tables.require_room(None, ctx.user)
                lobby.join(session, ctx.member)
            if race or start:
                session.require_lobby()
                entry = session.entry(session.player_of(ctx.user))
                lobby.enter(session, ctx.member, ui_of(session).typed_entry(race, start, entry))
        await panel.show(ctx, "✅ You have a seat." if new else None)

    @app_commands.command(description="Start the game in this channel's lobby")
    @app_commands.guild_only()
    async def start(self, interaction: Interaction) -> None:
        async with responding(interaction) as ctx:
            await self.begin(ctx)

    @handles("start")
    async def begin(self, ctx: InteractionContext) -> None:
        await hosts.check_still_here(ctx)
        async with ctx.edit() as session:
            session.require_lobby()
            session.require_host(ctx.member)
            doubt = None if ctx.control.args else ui_of(session).unready(session)
            if doubt is None:
                lobby.start(session, ctx.member)
        table = session.table
        if doubt:
            anyway = button("Start anyway", to("start", table.id, "sure"), GO)
            await ctx.show(Screen().say(doubt).row(anyway, back(table.id, "Wait")))
        else:
            await ctx.say(BEGUN)

    @handles("players")
    async def players(self, ctx: InteractionContext) -> None:
        await hosts.check_still_here(ctx)
        session = await ctx.read()
        session.require_lobby()
        session.require_host(ctx.member)
        await ctx.show(_players(session))

    @handles("add-computer")
    async def add_computer(self, ctx: InteractionContext) -> None:
        async with ctx.edit() as session:
            lobby.add_computers(session, ctx.member, ctx.control.arg(0))
        await ctx.show(_players(session))

    @handles("remove")
    async def remove(self, ctx: InteractionContext) -> None:
        async with ctx.edit() as session:
            lobby.remove(session, ctx.member, ctx.value)
        await ctx.show(_players(session))

    @handles("invite")
    async def invite(self, ctx: InteractionContext) -> None:
        """`invite:anyone` opens the table. Otherwise it is closed to all but those chosen."""
        invited = None if "anyone" in ctx.control.args else map(whole_number, ctx.values)
        async with ctx.edit() as session:
            lobby.set_invited(session, ctx.member, invited)
        await ctx.show(_players(session))

    @handles("options", opens_form=True)
    async def options(self, ctx: InteractionContext) -> None:
        session = await ctx.read()
        session.require_lobby()
        session.require_host(ctx.member)
        deadline = session.table.deadline
        clock = text_field(
            "deadline",
            "Time for each turn",
            spell_duration(deadline) if deadline else "none",
            hint="From 2 minutes to a week, or none. Such as 30m, 24h or 1d 12h.",
        )
        fields = ui_of(session).settings_fields(session.options)
        await ctx.ask(form("Table settings", to("set-options", session.table.id), clock, *fields))

    @handles("set-options")
    async def set_options(self, ctx: InteractionContext) -> None:
        async with ctx.edit() as session:
            options = ui_of(session).read_settings(ctx.answers, session.options)
            lobby.set_options(session, ctx.member, options, session.table.deadline)
        # Saved apart, so that a mistyped deadline loses none of the other choices.
        if typed := ctx.answers.text("deadline"):
            async with ctx.edit() as session:
                lobby.set_options(session, ctx.member, session.options, read_deadline(typed))
        await ctx.say("✅ The settings are saved. The lobby shows them.")


def _entry_choices(
    session: TableSession | None, race: str | None, typed: str
) -> list[app_commands.Choice[str]]:
    if session is None or session.table.has_started:
        return []
    return text.choices(ui_of(session).entry_choices(session, race), typed)


def _players(session: TableSession) -> Screen:
    """The host's panel."""
    table = session.table
    screen = Screen(ui_of(session).colour)
    screen.say("### Players", ", ".join(map(text.plain, session.names)))
    if not table.is_open:
        return screen.say("This lobby has closed.")
    full = len(table.players) == session.game.table_sizes[-1]
    for computer in session.game.players:
        name, manner = session.game.introduce(computer)
        add = button(f"Add {name}", to("add-computer", table.id, computer), disabled=full)
        screen.beside(f"🤖 **{name}**\n{text.small(manner)}", add)
    guests = [option(p.name, lobby.handle(p)) for p in table.players if p.user != table.host]
    screen.row(menu("Remove a player…", to("remove", table.id), guests)).rule()
    if not table.invite_only:
        close = button("Make it invite-only", to("invite", table.id, "nobody"))
        return screen.beside("Anyone in this channel can join.", close)
    screen.beside(
        "🔒 Only those you invite can join.",
        button("Open to all", to("invite", table.id, "anyone")),
    )
    picker = ui.UserSelect[Any](
        custom_id=str(to("invite", table.id)),
        placeholder="Who is invited?",
        min_values=0,
        max_values=limits.MOST_INVITED,
        default_values=[discord.Object(user) for user in table.invited],
    )
    return screen.row(picker)
