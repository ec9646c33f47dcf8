"""The lobby's commands and buttons: joining, settings and the start."""

from typing import Any

from discord import app_commands

from bot.durations import spell_duration
from bot.posting.screen import Screen
from bot.tables.presets import PRESETS
from bot.tables.rules import lobby
from cogs.framework import text
from cogs.framework.cog import Cog, handles, server_command
from cogs.framework.command_options import with_options
from cogs.framework.context import (
    WARNING,
    Interaction,
    InteractionContext,
    peek,
    refusal,
    responding,
)
from cogs.framework.forms import form, text_field
from cogs.framework.widgets import GO, back, button
from cogs.games import GAME_UIS, ui_of
from cogs.lobby import controls, seating
from cogs.lobby.opening import BEGUN, read_deadline
from cogs.lobby.presets import chosen_preset, options_under
from cogs.play import hosts, panel
from engine.errors import Refused
from engine.language import ENGLISH, N_, _, speaking


class Lobby(Cog):
    """Runs a lobby."""

    async def cog_load(self) -> None:
        options = [o for game_ui in GAME_UIS.values() for o in game_ui.lobby.join_options]

        @app_commands.guild_only()
        async def join(interaction: Interaction, **given: str | None) -> None:
            async with responding(interaction) as ctx, panel.after_refusal(ctx):
                typed = {name: value for name, value in given.items() if value}
                await panel.show(ctx, await seating.take_seat(ctx, typed))

        declare = self.bot.tree.command(description=N_("Take a seat in this channel's lobby"))
        command = declare(with_options(join, options))
        for name in {each.name for each in options}:
            command.autocomplete(name)(_entry_choices(name))

    @handles(controls.Join)
    async def take_seat(self, ctx: InteractionContext, control: controls.Join) -> None:
        await panel.show(ctx, await seating.take_seat(ctx, to_choose=control.purpose == "entry"))

    @handles(controls.JoinFromList)
    async def join_from_list(self, ctx: InteractionContext) -> None:
        await panel.show_or_point(ctx, await seating.take_seat(ctx))

    @handles(controls.Ready)
    async def ready(self, ctx: InteractionContext) -> None:
        async with panel.after_refusal(ctx):
            async with ctx.edit() as session:
                lobby.changing(session).player_of(ctx.user).choosing = False
                session.acting_seat = session.seat_of(ctx.user)
            await panel.show(ctx, _(BEGUN) if session.table.has_started else _("✅ You are ready."))

    @server_command(N_("Start the game in this channel's lobby"))
    async def start(self, interaction: Interaction) -> None:
        async with responding(interaction) as ctx:
            await self.begin(ctx, controls.Start(0))

    @handles(controls.Start)
    async def begin(self, ctx: InteractionContext, control: controls.Start) -> None:
        await hosts.check_still_here(ctx)
        async with ctx.edit() as session:
            session.require_lobby()
            session.require_host(ctx.member)
            doubt = None if control.sure else ui_of(session).lobby.unready(session)
            if doubt is None:
                lobby.start(session, ctx.member)
        table = session.table
        if doubt:
            anyway = button(_("Start anyway"), controls.Start(table.id, "sure"), GO)
            await ctx.show(Screen().say(doubt).row(anyway, back(table.id, _("Wait"))))
        elif ctx.user in table.users:
            await panel.show(ctx, _(BEGUN))
        else:
            await ctx.say(_("✅ The game has begun."))

    @handles(controls.ChoosePreset)
    async def choose_preset(self, ctx: InteractionContext) -> None:
        name = chosen_preset(ctx)
        preset = PRESETS[name]
        async with ctx.edit() as session:
            options = options_under(session, name)
            lobby.set_options(session, ctx.member, options, preset.deadline)
            session.table.preset = name
        await ctx.say(f"✅ {_(preset.label)}: {_(preset.gist)}. " + _("The lobby shows the rest."))

    @handles(controls.EditOptions)
    async def options(self, ctx: InteractionContext) -> None:
        session = await ctx.read()
        session.require_lobby()
        session.require_host(ctx.member)
        with speaking(ENGLISH):  # It will be read back as a time phrase.
            typed = spell_duration(session.table.deadline) if session.table.deadline else "none"
        hint = _("From 2 minutes to a week, or “none”. Such as 30m, 24h or 1d 12h.")
        clock = text_field("deadline", _("Time for each turn"), typed, hint=hint)
        fields = ui_of(session).lobby.settings_fields(session.options)
        await ctx.ask(
            form(_("Table settings"), controls.SetOptions(session.table.id), clock, *fields)
        )

    @handles(controls.SetOptions)
    async def set_options(self, ctx: InteractionContext) -> None:
        """A mistyped deadline loses none of the other choices."""
        answer = Screen().say(_("✅ The settings are saved. The lobby shows them."))
        async with ctx.edit() as session:
            options = ui_of(session).lobby.read_settings(ctx.answers, session.options)
            deadline = session.table.deadline
            try:
                if typed := ctx.answers.text("deadline"):
                    deadline = read_deadline(typed)
            except Refused as error:
                saved = (
                    _(
                        "The time for each turn is still {time}. Your other choices are saved.",
                        time=spell_duration(deadline),
                    )
                    if deadline
                    else _("There is still no deadline. Your other choices are saved.")
                )
                again = button(_("Try again"), controls.EditOptions(session.table.id))
                answer = Screen(WARNING).say(refusal(error)).beside(saved, again)
            lobby.set_options(session, ctx.member, options, deadline)
        await ctx.show(answer)


def _entry_choices(name: str) -> Any:
    """The autocomplete of one of `/join`'s options."""

    async def complete(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        session = await peek(interaction)
        if session is None or session.table.has_started:
            return []
        given = {other: str(value) for other, value in interaction.namespace}
        game_lobby = ui_of(session).lobby
        for other, value in given.items():
            given[other] = text.value_of(value, game_lobby.entry_choices(session, other, {}))
        return text.choices(game_lobby.entry_choices(session, name, given), typed)

    return complete
