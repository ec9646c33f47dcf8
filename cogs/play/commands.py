"""Playing and watching: /hand, /play, /plan, /board, and the buttons under a post."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from functools import partial
from random import Random

from discord import app_commands

from bot import limits
from bot.errors import NoTable
from bot.people import time_off
from bot.posting.screen import Screen
from bot.tables.model import Status
from bot.tables.rules import latecomers, play, seats
from bot.tables.session import TableSession
from cogs.framework import text
from cogs.framework.cog import Cog, command, completes, handles
from cogs.framework.context import InteractionContext
from cogs.framework.widgets import PRIMARY, back, button
from cogs.games import ui_of
from cogs.lobby import post
from cogs.lobby.controls import Join
from cogs.play import controls, panel
from cogs.posts import status
from engine.errors import Refused
from engine.language import N_, _
from engine.protocol import Seat
from engine.words import listed
from rendering.artists import artist_for

BOARD_ROOM = 3000


class Play(Cog):
    @command("hand", N_("Open your private panel: what changed, and what you can do"))
    async def hand(self, ctx: InteractionContext) -> None:
        async with _pointing_on(ctx):
            await self.open_panel(ctx)

    @handles(controls.OpenPanel)
    async def open_panel(self, ctx: InteractionContext) -> None:
        session = await ctx.read()
        if session.has_panel(ctx.user):
            await panel.show(ctx)
        else:
            await show_board(ctx, session, _("You have no seat here, but you can watch."))

    @command("play", N_("Type a move"), move=N_("Pick one of your legal moves, or type it"))
    async def play(
        self, ctx: InteractionContext, move: app_commands.Range[str, 1, limits.LONGEST_MOVE]
    ) -> None:
        async with _pointing_on(ctx), panel.after_refusal(ctx):
            offered = _suggestions(await _table_to_play_at(ctx), ctx.user)
            await panel.make_move(ctx, text.value_of(ctx.typed(move), offered))

    @completes("play", "move")
    async def legal_moves(self, ctx: InteractionContext, typed: str) -> text.Choices:
        session = await ctx.peek()
        return text.choices(_suggestions(session, ctx.user) if session else [], typed)

    @handles(controls.MakeMove)
    async def do(self, ctx: InteractionContext, control: controls.MakeMove) -> None:
        await panel.make_move(ctx, control.move or ctx.value, control.decision)

    @command("undo", N_("Take back your last move, unless someone has moved since"))
    async def undo(self, ctx: InteractionContext) -> None:
        async with _pointing_on(ctx), panel.after_refusal(ctx):
            await latest_table(ctx)  # The move that they regret may have ended the game.
            await panel.take_back(ctx)

    @handles(controls.Undo)
    async def press_undo(self, ctx: InteractionContext, control: controls.Undo) -> None:
        await panel.take_back(ctx, control.decision)

    @command(
        "plan",
        N_("Lay out your next moves in secret, to be played in turn"),
        moves=N_("Moves separated by ; or “clear”. Leave out to use the panel"),
    )
    async def plan(
        self,
        ctx: InteractionContext,
        moves: app_commands.Range[str, 1, limits.LONGEST_PLAN] | None = None,
    ) -> None:
        async with _pointing_on(ctx), panel.after_refusal(ctx):
            if moves is None:
                await panel.show(ctx)
                return
            async with ctx.edit() as session:
                session.require_started()
                seat, planner = session.seat_of(ctx.user), session.game.planner
                plan = planner.read(ctx.typed(moves), session.view(seat), session.plan(seat))
                play.lay_plan(session, ctx.user, plan)
            await panel.show_played(ctx, session, otherwise=_(panel.PLAN_SAVED))

    @handles(controls.ShowHint)
    async def hint(self, ctx: InteractionContext) -> None:
        session = await ctx.read()
        seat, table = session.seat_of(ctx.user), session.table
        if ui_of(session).panel.holds_the_hint:
            await panel.show(ctx)
            return
        decision = table.players[seat].moves
        move, why = _hint(session, seat, decision)
        if not move:
            raise Refused(_("You have nothing to decide just now."))
        advice = text.strong(session.game.in_words(move, session.view(seat)))
        screen = Screen(ui_of(session).colour).say("### 💡 " + _("Hint"), advice, text.plain(why))
        follow = button(
            _("Play that"), controls.FollowHint(table.id, decision, table.step), PRIMARY
        )
        await ctx.show(screen.row(follow, back(table.id)))

    @handles(controls.FollowHint)
    async def follow_hint(self, ctx: InteractionContext, control: controls.FollowHint) -> None:
        """Works the hint out again as it was shown, so that no control carries a secret move."""
        session, decision = await ctx.read(), control.decision
        seat = session.seat_of(ctx.user)
        then = await self.bot.tables.as_of(session, control.step)
        shown, __ = _hint(then, seat, decision)
        # After a move of their own, `make_move` refuses it, and can tell a repeat.
        same_decision = session.table.players[seat].moves == decision
        if not shown or (same_decision and shown != _hint(session, seat, decision)[0]):
            raise Refused(_("That hint was out of date, so nothing was played."))
        await panel.make_move(ctx, shown, decision)

    @handles(controls.TakeSeatBack)
    async def take_back(self, ctx: InteractionContext) -> None:
        session = await ctx.read()
        lent = session.preferences(session.player_of(ctx.user)).lends_seats
        ended = lent and await time_off.end(self.bot.tables, ctx.user)
        async with ctx.edit() as session:
            session.require_started()
            seats.attend(session, session.player_of(ctx.user))
        everywhere = N_("✅ The seat is yours. That ends your time off, at all your tables.")
        await panel.show(ctx, _(everywhere) if ended else _("✅ The seat is yours."))

    @command(
        "board",
        N_("See the game as it stands, as a picture and as text"),
        place=N_("One place on the map: its land, who is there, and its neighbours"),
    )
    async def board(
        self, ctx: InteractionContext, place: app_commands.Range[str, 1, 100] | None = None
    ) -> None:
        async with _pointing_on(ctx):
            if place is None:
                await self.open_board(ctx)
            else:
                await _show_place(ctx, await latest_table(ctx), place)

    @completes("board", "place")
    async def places(self, ctx: InteractionContext, typed: str) -> text.Choices:
        session = await ctx.peek()
        if session is None or not session.table.has_started:
            return []
        view = session.view(session.table.seat_of(ctx.user))
        return text.choices(ui_of(session).posts.places(view), typed)

    @handles(controls.ShowBoard)
    async def open_board(self, ctx: InteractionContext) -> None:
        await show_board(ctx, await latest_table(ctx))


@asynccontextmanager
async def _pointing_on(ctx: InteractionContext) -> AsyncIterator[None]:
    """Where there is no game, names the person's own in this channel's threads, as practice is."""
    try:
        yield
    except NoTable:
        tables = ctx.bot.tables
        mine = [s.table for s in await tables.read_each(await tables.open_for(ctx.user))]
        threads = [f"<#{table.channel}>" for table in mine if ctx.hangs_here(table)]
        if not threads:
            raise
        where = listed(threads, "or", most=5)
        await ctx.say(_("You are playing in {where}. Use that command there.", where=where))


def _hint(session: TableSession, seat: Seat, decision: int) -> tuple[str, str]:
    """The move that Hint gives, and why. Empty unless the seat is due and has that button."""
    if seat not in session.due or ui_of(session).panel.holds_the_hint:
        return "", ""
    view = session.view(seat)
    move, why = session.game.hint(view, Random(f"{session.table.id}:{decision}"))
    return session.game.spell(move, view), why


async def latest_table(ctx: InteractionContext) -> TableSession:
    """The channel's open table, or else its last finished one."""
    try:
        return await ctx.read()
    except NoTable:
        with suppress(Refused):
            return await ctx.last_finished()
        raise


async def _table_to_play_at(ctx: InteractionContext) -> TableSession:
    """The open table; or the one that the person's unconfirmed move may have just ended."""
    session = await latest_table(ctx)
    table = session.table
    if table.is_open or any(p.user == ctx.user and p.unconfirmed for p in table.players):
        return session
    ctx.table_id = 0
    raise NoTable


async def _show_place(ctx: InteractionContext, session: TableSession, typed: str) -> None:
    table, game_ui = session.table, ui_of(session)
    if not table.has_started:
        raise Refused(_("This game has not started, so it has no board yet."))
    screen = Screen(game_ui.colour)
    await game_ui.posts.add_place(ctx, session, typed, screen)
    mine = back(table.id, _("My panel")) if ctx.user in table.users and table.is_open else None
    await ctx.show(screen.row(button(_("Whole map"), controls.ShowBoard(table.id)), mine))


def _suggestions(session: TableSession, user: int) -> Iterable[tuple[str, str]]:
    """The labels and moves that /play offers."""
    seat = session.table.seat_of(user)
    if session.table.status is not Status.PLAYING or seat not in session.due:
        return []
    return ui_of(session).panel.suggestions(session.view(seat))


async def show_board(
    ctx: InteractionContext, session: TableSession, notice: str | None = None
) -> None:
    table, game_ui = session.table, ui_of(session)
    if not table.has_started:
        await ctx.show(post.screen(session, ctx.server))
        return
    first = table.shown.first if table.shown and table.shown.has_story else table.step
    recent = await ctx.bot.tables.events(session, first, table.step)
    seat = table.seat_of(ctx.user)
    scene = await ctx.bot.scenes.of(session, seat, recent)
    screen = Screen(game_ui.colour).say(notice)
    picture = await ctx.draw(partial(artist_for(game_ui.key).draw, scene))
    facts = text.earliest(game_ui.posts.describe(session.view(None), session.names), BOARD_ROOM)
    screen.show(picture, spoiler=scene.spoiler).say(*facts)
    mine = back(table.id, _("My panel")) if seat is not None and table.is_open else None
    if seat is None and latecomers.is_welcome(session, ctx.user):
        mine = button(_("Join in"), Join(table.id), PRIMARY)
    await ctx.show(screen.beside(status.summary(session), mine))
