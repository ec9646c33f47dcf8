"""/history: the server's finished games that I can see."""

import discord
from discord import app_commands

from bot.club import history
from bot.club.history import NEWEST
from bot.posting.screen import Screen
from bot.tables.session import TableSession
from cogs.club import placings
from cogs.club.controls import Export, Replay, ShowHistory
from cogs.framework import text
from cogs.framework.cog import Cog, handles
from cogs.framework.context import Interaction, InteractionContext, responding
from cogs.framework.widgets import button
from cogs.games import ui_of
from cogs.help.topics import books
from engine.language import _
from engine.protocol import ENDED
from engine.words import counted, listed

MOST_NAMED = 4
PLACES_ROOM = 200


class History(Cog):
    @app_commands.command(description="This server's finished games, with results and replays")
    @app_commands.describe(player="Only the games that this person played")
    @app_commands.guild_only()
    async def history(self, interaction: Interaction, player: discord.User | None = None) -> None:
        async with responding(interaction) as ctx:
            await self.show(ctx, ShowHistory(player.id if player else 0))

    @handles(ShowHistory)
    async def show(self, ctx: InteractionContext, control: ShowHistory) -> None:
        player, newer = control.player, control.side == "newer"
        start = (control.ended_at, control.table) if control.table else NEWEST
        guild = ctx.interaction.guild_id or 0
        games, further = await history.page(
            self.bot.database, guild, ctx.can_see, player=player, start=start, newer=newer
        )
        if newer and not further:  # Back at the top, which is always a full page.
            return await self.show(ctx, ShowHistory(player))
        screen = Screen().say(
            f"### 📚 Finished games{f' of {text.mention(player)}' if player else ''}"
        )
        ended_at = {game.table: game.ended_at for game in games}
        async for session in self.bot.tables.read_each(ended_at):
            _add_game(screen, session, ended_at[session.table.id])
        if not games:
            screen.say(
                "None here that you can see."
                if further or control.table
                else "None yet that you can see. `/new` starts a game."
            )
        back = games[-1 if newer else 0][:2] if games else start
        to_newer, to_older = (further, back) if newer else (control.table and back, further)
        if to_newer or to_older:
            screen.rule().row(
                button("Newer", ShowHistory(player, "newer", *to_newer)) if to_newer else None,
                button("Older", ShowHistory(player, "older", *to_older)) if to_older else None,
            )
        return await ctx.show(screen)


def _add_game(screen: Screen, session: TableSession, ended_at: int) -> None:
    table, game_ui = session.table, ui_of(session)
    rounds = counted(session.game.round(session.state), books()[table.game].round_name.lower())
    title = session.game.title
    screen.rule().say(
        f"{game_ui.emoji} {text.strong(table.name or title)}" + f" · {title}" * bool(table.name),
        _result(session),
        text.small(f"<t:{ended_at}:d> · <#{table.channel}> · {rounds}"),
    )
    screen.row(
        *game_ui.results.export_buttons(session),
        button("Replay", Replay(table.id)),
        button("Record", Export(table.id)),
    )


def _result(session: TableSession) -> str:
    """Who won, as the rulebook has it; and then the places, where they say more."""
    table, game_ui = session.table, ui_of(session)
    names, result = [*map(text.plain, session.names)], session.game.result(session.state)
    if result is None or result.ending == ENDED:
        return f"Ended early: {listed(names, most=MOST_NAMED)}"
    view, order = session.view(None), placings.in_order(table)
    winners = [
        f"{placings.finisher(table.players[seat])} "
        f"({text.plain(game_ui.posts.seat_name(view, seat))})"
        for seat in order or result.winners
        if seat in result.winners
    ]
    losers = [name for seat, name in enumerate(names) if seat not in result.winners]
    is_plain = len(order) < 2 or (
        len(winners) == len(losers) == 1 and not any(player.former for player in table.players)
    )
    if not winners:
        won = _(game_ui.results.without_winner, names=listed(names, most=MOST_NAMED))
    elif losers and is_plain:
        won = f"🏆 {listed(winners, most=MOST_NAMED)} beat {listed(losers, most=MOST_NAMED)}"
    else:
        won = f"🏆 {listed(winners, most=MOST_NAMED)} won"
    places = text.earliest([placings.line(table, seat) for seat in order], PLACES_ROOM)
    return won if is_plain else "\n".join([won, *places])
