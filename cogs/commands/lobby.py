"""The lobby's commands and buttons: joining, players, settings and the start."""

from typing import Any

import discord
from discord import app_commands, ui

from bot import limits
from bot.durations import spell_duration
from bot.gateway.screen import Screen
from bot.services import hosts
from bot.tables import lobby
from bot.tables.session import Sitting
from cogs.commands.opening import BEGUN, read_deadline
from cogs.framework import text
from cogs.framework.cog import Cog, handles
from cogs.framework.context import Interaction, Visit, peek, visiting
from cogs.framework.controls import GO, back, button, menu, option, to, whole_number
from cogs.framework.forms import form, text_field
from cogs.games.registry import look_of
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
        async with visiting(interaction) as visit, panel.after_refusal(visit):
            await self._seat(visit, race, start)

    @join.autocomplete("race")
    async def races(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return _entry_choices(await peek(interaction), None, typed)

    @join.autocomplete("start")
    async def starts(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return _entry_choices(await peek(interaction), interaction.namespace.race or "", typed)

    @handles("join")
    async def take_seat(self, visit: Visit) -> None:
        await self._seat(visit, None, None)

    async def _seat(self, visit: Visit, race: str | None, start: str | None) -> None:
        async with visit.edit() as sitting:
            new = visit.user not in sitting.table.users
            if new:
                await self.bot.tables.require_room(None, visit.user)
                lobby.join(sitting, visit.member)
            if race or start:
                sitting.require_lobby()
                entry = sitting.entry(sitting.player_of(visit.user))
                lobby.enter(sitting, visit.member, look_of(sitting).typed_entry(race, start, entry))
        await panel.show(visit, "✅ You have a seat." if new else None)

    @app_commands.command(description="Start the game in this channel's lobby")
    @app_commands.guild_only()
    async def start(self, interaction: Interaction) -> None:
        async with visiting(interaction) as visit:
            await self.begin(visit)

    @handles("start")
    async def begin(self, visit: Visit) -> None:
        await hosts.check_still_here(visit)
        async with visit.edit() as sitting:
            sitting.require_lobby()
            sitting.require_host(visit.member)
            doubt = None if visit.control.args else look_of(sitting).unready(sitting)
            if doubt is None:
                lobby.start(sitting, visit.member)
        table = sitting.table
        if doubt:
            anyway = button("Start anyway", to("start", table.id, "sure"), GO)
            await visit.show(Screen().say(doubt).row(anyway, back(table.id, "Wait")))
        else:
            await visit.say(BEGUN)

    @handles("players")
    async def players(self, visit: Visit) -> None:
        await hosts.check_still_here(visit)
        sitting = await visit.read()
        sitting.require_lobby()
        sitting.require_host(visit.member)
        await visit.show(_players(sitting))

    @handles("add-computer")
    async def add_computer(self, visit: Visit) -> None:
        async with visit.edit() as sitting:
            lobby.add_computers(sitting, visit.member, visit.control.arg(0))
        await visit.show(_players(sitting))

    @handles("remove")
    async def remove(self, visit: Visit) -> None:
        async with visit.edit() as sitting:
            lobby.remove(sitting, visit.member, visit.value)
        await visit.show(_players(sitting))

    @handles("invite")
    async def invite(self, visit: Visit) -> None:
        """`invite:anyone` opens the table. Otherwise it is closed to all but those chosen."""
        invited = None if "anyone" in visit.control.args else map(whole_number, visit.values)
        async with visit.edit() as sitting:
            lobby.set_invited(sitting, visit.member, invited)
        await visit.show(_players(sitting))

    @handles("options", opens_form=True)
    async def options(self, visit: Visit) -> None:
        sitting = await visit.read()
        sitting.require_lobby()
        sitting.require_host(visit.member)
        deadline = sitting.table.deadline
        clock = text_field(
            "deadline",
            "Time for each turn",
            spell_duration(deadline) if deadline else "none",
            hint="From 2 minutes to a week, or none. Such as 30m, 24h or 1d 12h.",
        )
        fields = look_of(sitting).settings_fields(sitting.options)
        await visit.ask(form("Table settings", to("set-options", sitting.table.id), clock, *fields))

    @handles("set-options")
    async def set_options(self, visit: Visit) -> None:
        async with visit.edit() as sitting:
            options = look_of(sitting).read_settings(visit.answers, sitting.options)
            lobby.set_options(sitting, visit.member, options, sitting.table.deadline)
        # Saved apart, so that a mistyped deadline loses none of the other choices.
        if typed := visit.answers.text("deadline"):
            async with visit.edit() as sitting:
                lobby.set_options(sitting, visit.member, sitting.options, read_deadline(typed))
        await visit.say("✅ The settings are saved. The lobby shows them.")


def _entry_choices(
    sitting: Sitting | None, race: str | None, typed: str
) -> list[app_commands.Choice[str]]:
    if sitting is None or sitting.table.has_started:
        return []
    return text.choices(look_of(sitting).entry_choices(sitting, race), typed)


def _players(sitting: Sitting) -> Screen:
    """The host's panel."""
    table = sitting.table
    screen = Screen(look_of(sitting).colour)
    screen.say("### Players", ", ".join(map(text.plain, sitting.names)))
    if not table.is_open:
        return screen.say("This lobby has closed.")
    full = len(table.players) == sitting.game.table_sizes[-1]
    for computer in sitting.game.players:
        name, manner = lobby.introduce(computer)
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
