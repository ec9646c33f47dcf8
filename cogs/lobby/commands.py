"""The lobby's commands and buttons: joining, settings and the start."""

from bot.durations import spell_duration
from bot.posting.screen import Screen
from bot.tables.presets import PRESETS, PresetName
from bot.tables.rules import lobby
from cogs.framework import text
from cogs.framework.cog import Cog, command, completes, handles
from cogs.framework.context import WARNING, InteractionContext, refusal
from cogs.framework.controls import argument
from cogs.framework.forms import form, text_field
from cogs.framework.widgets import GO, back, button
from cogs.games import GAME_UIS, ui_of
from cogs.lobby import controls, seating
from cogs.lobby.guests import own_lobby
from cogs.lobby.opening import BEGUN, read_deadline
from cogs.lobby.post import options_under
from cogs.play import hosts, panel
from engine.errors import Refused
from engine.language import ENGLISH, N_, _, speaking


class Lobby(Cog):
    @command(
        "join",
        N_("Take a seat in this channel's lobby"),
        added=lambda: [it for game_ui in GAME_UIS.values() for it in game_ui.lobby.join_options],
    )
    async def join(self, ctx: InteractionContext, **given: str | None) -> None:
        async with panel.after_refusal(ctx):
            typed = {name: value for name, value in given.items() if value}
            await panel.show(ctx, await seating.take_seat(ctx, typed))

    @completes("join")
    async def entries(self, ctx: InteractionContext, typed: str) -> text.Choices:
        session = await ctx.peek()
        if session is None or session.table.has_started:
            return []
        name = next(option["name"] for option in ctx.data["options"] if option.get("focused"))
        given = seating.as_values(session, {k: str(v) for k, v in ctx.interaction.namespace})
        return text.choices(ui_of(session).lobby.entry_choices(session, name, given), typed)

    @handles(controls.Join)
    async def take_seat(self, ctx: InteractionContext, control: controls.Join) -> None:
        await panel.show(ctx, await seating.take_seat(ctx, to_choose=control.purpose == "entry"))

    @handles(controls.JoinFromList)
    async def join_from_list(self, ctx: InteractionContext) -> None:
        await panel.show_or_point(ctx, await seating.take_seat(ctx))

    @handles(controls.Ready)
    async def ready(self, ctx: InteractionContext) -> None:
        async with ctx.edit() as session:
            lobby.changing(session).player_of(ctx.user).choosing = False
            session.acting_seat = session.seat_of(ctx.user)
        await panel.show(ctx, _(BEGUN) if session.table.has_started else _("✅ You are ready."))

    @command("start", N_("Start the game in this channel's lobby"))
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
        name = argument(PresetName, ctx.value)
        preset = PRESETS[name]
        async with ctx.edit() as session:
            lobby.set_options(session, ctx.member, options_under(session, name), preset.deadline)
            session.table.preset = name
        done = N_("✅ {preset}: {gist}. The lobby shows the rest.")
        await ctx.say(_(done, preset=_(preset.label), gist=_(preset.gist)))

    @handles(controls.EditOptions)
    async def options(self, ctx: InteractionContext) -> None:
        session = await own_lobby(ctx)
        with speaking(ENGLISH):  # It will be read back as a time phrase.
            typed = spell_duration(session.table.deadline) if session.table.deadline else "none"
        hint = _("From 2 minutes to a week, or “none”. Such as 30m, 24h or 1d 12h.")
        clock = text_field("deadline", _("Time for each turn"), typed, hint=hint)
        fields = ui_of(session).lobby.settings_fields(session.options)
        await ctx.ask(form(_("Table settings"), controls.SetOptions(ctx.table_id), clock, *fields))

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
                saved = _("There is still no deadline. Your other choices are saved.")
                if deadline:
                    still = N_(
                        "The time for each turn is still {time}. Your other choices are saved."
                    )
                    saved = _(still, time=spell_duration(deadline))
                again = button(_("Try again"), controls.EditOptions(session.table.id))
                answer = Screen(WARNING).say(refusal(error)).beside(saved, again)
            lobby.set_options(session, ctx.member, options, deadline)
        await ctx.show(answer)
