"""Playing and watching: /hand, /play, /plan, /recap, /board, and the buttons under a post."""

from functools import partial
from random import Random

from discord import app_commands

from bot import limits
from bot.gateway.screen import Screen
from bot.services import history
from bot.services.tables import NoTable
from bot.store import people
from bot.tables import play, seats
from bot.tables.model import Status
from bot.tables.session import Sitting
from cogs.framework import text
from cogs.framework.cog import Cog, handles
from cogs.framework.context import Interaction, Visit, peek, visiting
from cogs.framework.controls import PRIMARY, back, button, to
from cogs.games.registry import look_of
from cogs.screens import panel
from cogs.screens.posts import lobby, status
from engine.errors import Refused
from rendering.artists import artist_for

BOARD_ROOM = 3000


class Play(Cog):
    @app_commands.command(description="Open your private panel: what changed, and what you can do")
    @app_commands.guild_only()
    async def hand(self, interaction: Interaction) -> None:
        async with visiting(interaction) as visit:
            await self.open_panel(visit)

    @handles("play")
    async def open_panel(self, visit: Visit) -> None:
        sitting = await visit.read()
        if visit.user in sitting.table.users:
            await panel.show(visit)
        else:
            await _show_board(visit, sitting, "You have no seat here, but you can watch.")

    @app_commands.command(description="Type a move")
    @app_commands.describe(move="Pick one of your legal moves, or type it")
    @app_commands.guild_only()
    async def play(
        self, interaction: Interaction, move: app_commands.Range[str, 1, limits.LONGEST_MOVE]
    ) -> None:
        async with visiting(interaction) as visit, panel.after_refusal(visit):
            await panel.make_move(visit, visit.typed(move))

    @play.autocomplete("move")
    async def legal_moves(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        sitting = await peek(interaction)
        if sitting is None or sitting.table.status is not Status.PLAYING:
            return []
        seat = sitting.table.seat_of(interaction.user.id)
        if seat not in sitting.due:
            return []
        return text.choices(look_of(sitting).suggestions(sitting.view(seat)), typed)

    @handles("do")
    async def do(self, visit: Visit) -> None:
        """`do:DECISION:MOVE` on a button; on a menu the move is the choice."""
        move = visit.value if visit.values else visit.control.arg(1)
        await panel.make_move(visit, move, visit.control.number(0))

    @app_commands.command(description="Lay out your next moves in secret, to be played in turn")
    @app_commands.describe(moves="Moves separated by ; or “clear”. Leave out to use the panel")
    @app_commands.guild_only()
    async def plan(
        self,
        interaction: Interaction,
        moves: app_commands.Range[str, 1, limits.LONGEST_PLAN] | None = None,
    ) -> None:
        async with visiting(interaction) as visit, panel.after_refusal(visit):
            if moves is not None:
                async with visit.edit() as sitting:
                    sitting.require_started()
                    seat = sitting.seat_of(visit.user)
                    plan = sitting.game.planner.read(
                        visit.typed(moves), sitting.view(seat), sitting.plan(seat)
                    )
                    play.lay_plan(sitting, visit.user, plan)
            await panel.show(visit, moves and "✅ Your plan is saved.")

    @handles("hint")
    async def hint(self, visit: Visit) -> None:
        sitting = await visit.read()
        seat, table = sitting.seat_of(visit.user), sitting.table
        if seat not in sitting.due:
            raise Refused("You have nothing to decide just now.")
        view, decision = sitting.view(seat), table.players[seat].moves
        move, why = sitting.game.hint(view, Random(f"{table.id}:{decision}"))
        screen = Screen(look_of(sitting).colour)
        screen.say("### 💡 Hint", text.strong(sitting.game.spell(move, view)), text.plain(why))
        follow = button("Play that", to("follow-hint", table.id, decision, table.step), PRIMARY)
        await visit.show(screen.row(follow, back(table.id)))

    @handles("follow-hint")
    async def follow_hint(self, visit: Visit) -> None:
        """The hint is worked out again as it was shown, so no control carries a secret move."""
        sitting, decision = await visit.read(), visit.control.number(0)
        seat = sitting.seat_of(visit.user)
        then = await self.bot.tables.as_of(sitting, visit.control.number(1))
        if seat not in then.due:
            raise Refused("That hint was out of date, so nothing was played.")
        move, _ = sitting.game.hint(then.view(seat), Random(f"{sitting.table.id}:{decision}"))
        await panel.make_move(visit, sitting.game.spell(move, then.view(seat)), decision)

    @handles("take-back")
    async def take_back(self, visit: Visit) -> None:
        sitting = await visit.read()
        if sitting.person(sitting.player_of(visit.user)).lends_seats:
            async with people.edit(self.bot.database, visit.user) as person:
                person.away_until = 0
            await self.bot.tables.review_for(visit.user)
        async with visit.edit() as sitting:
            sitting.require_started()
            seats.attend(sitting, sitting.player_of(visit.user))
        await panel.show(visit, "✅ The seat is yours.")

    @app_commands.command(description="What happened since you last looked")
    @app_commands.guild_only()
    async def recap(self, interaction: Interaction) -> None:
        async with visiting(interaction) as visit:
            sitting = await visit.read()
            seat = sitting.table.seat_of(visit.user)
            if seat is None or not sitting.table.has_started:
                await _show_board(visit, sitting)
            elif sitting.table.players[seat].seen < sitting.table.step:
                await panel.show(visit)
            else:
                await _show_board(visit, sitting, "Nothing has happened since you last looked.")

    @app_commands.command(description="See the game as it stands, as a picture and as text")
    @app_commands.guild_only()
    async def board(self, interaction: Interaction) -> None:
        async with visiting(interaction) as visit:
            await self.open_board(visit)

    @handles("board")
    async def open_board(self, visit: Visit) -> None:
        try:
            sitting = await visit.read()
        except NoTable as no_table:
            try:
                sitting = await visit.last_finished()
            except Refused:
                raise no_table from None
        await _show_board(visit, sitting)


async def _show_board(visit: Visit, sitting: Sitting, notice: str | None = None) -> None:
    table, look = sitting.table, look_of(sitting)
    if not table.has_started:
        await visit.show(lobby.screen(sitting))
        return
    first = table.shown.first if table.shown and table.shown.has_story else table.step
    recent = await history.events_of(visit.bot, sitting, first, table.step)
    seat = table.seat_of(visit.user)
    scene = await history.scene_of(visit.bot, sitting, seat, recent)
    screen = Screen(look.colour).say(notice)
    screen.show(await visit.bot.studio.draw(table.id, partial(artist_for(look.key).draw, scene)))
    screen.say(*text.earliest(look.describe(sitting.view(None), sitting.names), BOARD_ROOM))
    mine = back(table.id, "My panel") if seat is not None and table.is_open else None
    await visit.show(screen.beside(status.summary(sitting), mine))
