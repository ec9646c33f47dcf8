"""/history: the server's finished games that I can see."""

import discord

from bot.club import history
from bot.club.history import NEWEST
from bot.posting.screen import Screen
from bot.tables.session import TableSession
from cogs.club import placings
from cogs.club.controls import Export, Replay, ShowHistory
from cogs.framework import text
from cogs.framework.cog import Cog, command, handles
from cogs.framework.context import InteractionContext
from cogs.framework.widgets import button
from cogs.games import ui_of
from engine.language import N_, _, ngettext, pgettext
from engine.protocol import ENDED
from engine.words import listed, with_aside

MOST_NAMED = 4
PLACES_ROOM = 200


class History(Cog):
    @command(
        "history",
        N_("This server's finished games, with results and replays"),
        player=N_("Only the games that this person played"),
    )
    async def history(self, ctx: InteractionContext, player: discord.User | None = None) -> None:
        await self.show(ctx, ShowHistory(player.id if player else 0))

    @handles(ShowHistory)
    async def show(self, ctx: InteractionContext, control: ShowHistory) -> None:
        player, newer = control.player, control.side == "newer"
        start = (control.ended_at, control.table) if control.table else NEWEST
        games, further = await history.page(
            self.bot.database, ctx.guild, ctx.can_see, player=player, start=start, newer=newer
        )
        if newer and not further:  # Back at the top, which is always a full page.
            return await self.show(ctx, ShowHistory(player))
        title = N_("Finished games of {player}") if player else N_("Finished games")
        screen = Screen().say(f"### 📚 {_(title, player=text.mention(player))}")
        ended_at = {game.table: game.ended_at for game in games}
        for session in await self.bot.tables.read_each(ended_at):
            _add_game(screen, session, ended_at[session.table.id])
        if not games and (further or control.table):
            screen.say(_("None here that you can see."))
        elif not games:
            screen.say(_("None yet that you can see. `/new` starts a game."))
        back = games[-1 if newer else 0][:2] if games else start
        to_newer, to_older = (further, back) if newer else (control.table and back, further)
        if to_newer or to_older:
            screen.rule().row(
                button(_("Newer"), ShowHistory(player, "newer", *to_newer)) if to_newer else None,
                button(_("Older"), ShowHistory(player, "older", *to_older)) if to_older else None,
            )
        return await ctx.show(screen)


def _add_game(screen: Screen, session: TableSession, ended_at: int) -> None:
    table, game_ui = session.table, ui_of(session)
    rounds = game_ui.results.rounds(session.game.round(session.state))
    title = _(session.game.title)
    screen.rule().say(
        f"{game_ui.emoji} {text.strong(table.name or title)}" + f" · {title}" * bool(table.name),
        _result(session),
        text.small(f"<t:{ended_at}:d> · <#{table.channel}> · {rounds}"),
    )
    record = button(pgettext("a game's file", "Record"), Export(table.id))
    replay = button(_("Replay"), Replay(table.id))
    screen.row(*game_ui.results.export_buttons(session), replay, record)


def _result(session: TableSession) -> str:
    """Who won, as the rulebook has it; and then the places, where they say more."""
    table, game_ui = session.table, ui_of(session)
    names, result = [*map(text.plain, session.names)], session.game.result(session.state)
    if result is None or result.ending == ENDED:
        return _("Ended early: {names}", names=listed(names, most=MOST_NAMED))
    view, order = session.view(None), placings.in_order(table)
    seat_name = game_ui.posts.seat_name
    winners = [
        with_aside(placings.finisher(table.players[seat]), text.plain(seat_name(view, seat)))
        for seat in order or result.winners
        if seat in result.winners
    ]
    losers = [name for seat, name in enumerate(names) if seat not in result.winners]
    named = listed(winners, most=MOST_NAMED)
    is_plain = len(order) < 2 or (
        len(winners) == len(losers) == 1 and not any(player.former for player in table.players)
    )
    if not winners:
        won = _(game_ui.results.without_winner, names=listed(names, most=MOST_NAMED))
    elif losers and is_plain:
        won = ngettext(
            "🏆 {winners} beat {losers}",
            "🏆 {winners} beat {losers}",
            len(winners),
            winners=named,
            losers=listed(losers, most=MOST_NAMED),
        )
    else:
        won = ngettext("🏆 {winners} won", "🏆 {winners} won", len(winners), winners=named)
    if is_plain:
        return won
    return "\n".join(
        [won, *text.earliest([placings.line(table, seat) for seat in order], PLACES_ROOM)]
    )
