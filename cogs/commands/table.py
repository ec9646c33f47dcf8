"""Running a table: /leave and the /table commands."""

from collections.abc import Callable

import discord
from discord import app_commands

from bot.gateway.screen import Screen
from bot.services import hosts
from bot.store import people
from bot.tables import pinging, seats
from bot.tables.model import Member
from bot.tables.session import Sitting
from cogs.commands import privacy
from cogs.framework import text
from cogs.framework.cog import Cog, handles
from cogs.framework.context import WARNING, Interaction, Visit, member_of, visiting
from cogs.framework.controls import DANGER, back, button, menu, option, to, whole_number
from cogs.games.registry import look_of
from cogs.screens import panel
from engine.errors import Refused
from engine.words import listed


class TableCommands(Cog):
    group = app_commands.Group(
        name="table", description="For the host and moderators", guild_only=True
    )

    @app_commands.command(description="Give up your seat at this channel's table")
    @app_commands.guild_only()
    async def leave(self, interaction: Interaction) -> None:
        async with visiting(interaction) as visit:
            await self.give_up_seat(visit)

    @handles("leave")
    async def give_up_seat(self, visit: Visit) -> None:
        """A lobby is left at once. Leaving a game cannot be undone, so it is confirmed."""
        async with visit.edit() as sitting:
            sitting.require_open()
            sitting.seat_of(visit.user)
            ask = sitting.table.has_started and not visit.control.args
            if not ask:
                seats.leave(sitting, visit.user)
        if ask:
            words = "A stand-in would play your seat to the end. For a break, use `/away` instead."
            await _confirm(visit, f"**Leave this game?** {words}", "Leave the game", "leave")
        else:
            await visit.say("✅ You have left the table.")

    @group.command(description="End this channel's game, or close its lobby")
    async def end(self, interaction: Interaction) -> None:
        async with visiting(interaction) as visit:
            await hosts.check_still_here(visit)
            (await visit.read()).require_host(visit.member)
            words = "**End this game for everyone?** It cannot be restarted."
            await _confirm(visit, words, "End the game", "end")

    @handles("end")
    async def end_now(self, visit: Visit) -> None:
        async with visit.edit() as sitting:
            seats.end(sitting, visit.member)
        await visit.say("✅ The table is closed.")

    @group.command(description="Stop the clocks and the game for now")
    async def pause(self, interaction: Interaction) -> None:
        await _as_host(interaction, seats.pause, "✅ Paused. `/table resume` restarts it.")

    @group.command(description="Restart a paused game. After two weeks, any player may")
    async def resume(self, interaction: Interaction) -> None:
        await _as_host(interaction, seats.resume, "✅ The game goes on.")

    @group.command(description="Ping whoever the table is waiting for. Any player may")
    async def nudge(self, interaction: Interaction) -> None:
        async with visiting(interaction) as visit:
            async with visit.edit() as sitting:
                nudged = pinging.nudge(sitting, visit.member)
            names = listed(text.plain(player.name) for player in nudged)
            await visit.say(
                f"✅ Nudging {names}. Anyone asleep or away hears of it on their return."
            )

    @group.command(description="Offer a seat to a newcomer, who must accept it")
    @app_commands.describe(newcomer="Who is to take over", player="Whose seat. Leave out to pick")
    async def replace(
        self, interaction: Interaction, newcomer: discord.Member, player: discord.User | None = None
    ) -> None:
        async with visiting(interaction) as visit:
            await hosts.check_still_here(visit)
            sitting = await visit.read()
            sitting.require_started()
            sitting.require_host(visit.member)
            if newcomer.bot:
                raise Refused("Choose a person. A bot cannot take a seat.")
            if player is not None:
                seat = sitting.table.seat_of(player.id)
                if seat is None:
                    raise Refused(f"{player.display_name} has no seat at this table.")
                await _offer(visit, seat, member_of(newcomer))
                return
            view, look = sitting.view(None), look_of(sitting)
            options = [
                option(name, seat, look.seat_name(view, seat))
                for seat, name in enumerate(sitting.names)
                if not sitting.game.is_out(sitting.state, seat)
            ]
            screen = Screen().say(f"Whose seat should {text.strong(newcomer.display_name)} take?")
            offer = to("offer", sitting.table.id, newcomer.id)
            await visit.show(screen.row(menu("Choose a seat…", offer, options)))

    @group.command(name="remove-picture", description="Take a player's picture down, posts too")
    async def remove_picture(self, interaction: Interaction) -> None:
        async with visiting(interaction) as visit:
            await privacy.choose_picture(visit)

    @handles("offer")
    async def offer(self, visit: Visit) -> None:
        newcomer = Member(id=visit.control.number(0), name="That person")
        await _offer(visit, whole_number(visit.value), newcomer)

    @handles("accept")
    async def accept(self, visit: Visit) -> None:
        await self.bot.tables.require_room(None, visit.user)
        async with visit.edit() as sitting:
            seats.accept_seat(sitting, visit.member)
        await panel.show(visit, "✅ The seat is yours.")


async def _as_host(
    interaction: Interaction, change: Callable[[Sitting, Member], None], done: str
) -> None:
    async with visiting(interaction) as visit:
        await hosts.check_still_here(visit)
        async with visit.edit() as sitting:
            change(sitting, visit.member)
        await visit.say(done)


async def _confirm(visit: Visit, question: str, label: str, action: str) -> None:
    sure = button(label, to(action, visit.table_id, "sure"), DANGER)
    await visit.show(Screen(WARNING).say(question).row(sure, back(visit.table_id, "Keep playing")))


async def _offer(visit: Visit, seat: int, newcomer: Member) -> None:
    person = await people.get(visit.bot.database, newcomer.id)
    async with visit.edit() as sitting:
        awake_at = person.awake_at(sitting.now)
        seats.offer_seat(sitting, visit.member, seat, newcomer, awake_at)
    later = "They are in their quiet hours, so I'll ask them when those end."
    await visit.say(
        "✅ The seat is on offer. It changes hands when they accept.",
        later if awake_at > sitting.now else "",
    )
