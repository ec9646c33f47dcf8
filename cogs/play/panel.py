"""A player's private panel: what changed, what is in danger, and what they can do."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

from bot.durations import HOUR
from bot.errors import NotSaved
from bot.posting.screen import Screen
from bot.tables import moves
from bot.tables.model import Status
from bot.tables.rules import clocks, lobby, posting, seats, undo
from bot.tables.session import TableSession
from cogs.framework import text
from cogs.framework.context import InteractionContext, RefusedWithScreen, refusal
from cogs.framework.widgets import GO, PRIMARY, button, go_to
from cogs.games import ui_of
from cogs.lobby.controls import Ready, Rematch, Start
from cogs.play.controls import TakeSeatBack, Undo
from cogs.posts import status
from engine.errors import Refused
from engine.language import N_, _
from engine.protocol import Seat
from engine.words import clauses, sentences, shorten

PLAN_SAVED = N_("✅ Your plan is saved.")
MOVES_ROOM = 400
"""Characters. A standing order may play many rounds at one tap."""
RECAP_ROOM = 900
LONG_NEWS = 240
"""Characters. More would push a panel's controls off a phone's screen."""


async def show(
    ctx: InteractionContext, notice: str | None = None, played: Sequence[str] = ()
) -> None:
    """Draws the panel, and only then counts its news as seen. The notice names those `played`."""
    session = await ctx.read()
    screen = Screen(ui_of(session).colour)
    if session.latecomer(ctx.user):
        await ui_of(session).lobby.seat_panel(ctx, session, screen.say(notice))
        await ctx.show(screen)
        return
    seat = session.seat_of(ctx.user)
    await _add_notice(ctx, session, notice, played, screen)
    _add_standing(session, seat, screen)
    tip, cut = None, False
    if session.table.has_started:
        tip, cut = await _add_game(ctx, session, seat, screen)
    elif session.table.is_open:
        await _add_seat(ctx, session, screen)
    await ctx.show(screen)
    with suppress(NotSaved):  # The same news will simply be shown again.
        await _looked(ctx, session, seat, tip, cut=cut)


async def show_or_point(ctx: InteractionContext, notice: str | None) -> None:
    """The panel; or for a table in another channel, where its controls work, the way there."""
    table = (await ctx.read()).table
    if table.channel == ctx.channel:
        await show(ctx, notice)
        return
    way = _("Carry on in {channel}, where `/hand` opens your panel.", channel=f"<#{table.channel}>")
    screen = Screen().say(notice or _("You have a seat already."), text.small(way))
    await ctx.show(screen.row(go_to(table)))


@asynccontextmanager
async def after_refusal(ctx: InteractionContext) -> AsyncIterator[None]:
    """A seated player whose request is refused gets the reason on top of a fresh panel."""
    try:
        yield
    except RefusedWithScreen:
        raise
    except Refused as error:
        await ctx.acknowledge()  # A form was to be the answer, and drawing takes time.
        if not ctx.table_id or not (await ctx.read()).has_panel(ctx.user):
            raise
        await show(ctx, refusal(error))


async def make_move(ctx: InteractionContext, move: str, decision: int | None = None) -> None:
    """Plays a move for the person and, once it is stored, confirms it on their next panel."""
    async with ctx.edit() as session:
        request = ctx.interaction.id
        await moves.play_once(ctx.bot.tables, session, ctx.user, move, request, decision)
    await show_played(ctx, session)


async def show_played(
    ctx: InteractionContext, edited: TableSession, heading: str = "", otherwise: str | None = None
) -> None:
    """Shows the panel under all the person's moves that an edit set off, their plan's included."""
    seat = edited.table.seat_of(ctx.user)
    played = [step.move for step in edited.steps if step.seat == seat and step.move]
    told = otherwise
    if played:
        told = _("✅ Played: {moves}", moves=_in_words(edited, ctx.user, played))
    await show(ctx, "\n".join(filter(None, [heading, told])), played)


async def take_back(ctx: InteractionContext, decision: int | None = None) -> None:
    """Undoes the person's last move, and shows them the game as it then stands."""
    async with ctx.edit() as session:
        request = ctx.interaction.id
        undone = await moves.take_back(ctx.bot.tables, session, ctx.user, request, decision)
    await show(ctx, _("↩️ Taken back: {moves}", moves=_in_words(session, ctx.user, undone)))


def _in_words(session: TableSession, user: int, spelled: Sequence[str]) -> str:
    """A person's own moves, for a notice."""
    view = session.view(session.table.seat_of(user))
    told = clauses(session.game.in_words(move, view) for move in spelled)
    return text.plain(shorten(told, MOVES_ROOM) if len(spelled) > 1 else told)


async def _add_notice(
    ctx: InteractionContext,
    session: TableSession,
    notice: str | None,
    played: Sequence[str],
    screen: Screen,
) -> None:
    """Undo always stands beside the names of the moves that it takes back."""
    seat = session.seat_of(ctx.user)
    if not undo.is_open_to(session, seat):
        screen.say(notice)
        return
    undone = await moves.undoable_moves(ctx.bot.tables, session, seat)
    if not notice or undone != played:
        screen.say(notice)
        told = _in_words(session, ctx.user, undone)
        notice = text.small(_("You can still take back: {moves}", moves=told))
    control = Undo(session.table.id, session.table.players[seat].moves)
    screen.beside(notice, button(_("Undo"), control, emoji="↩️"))


async def _recap(
    ctx: InteractionContext, session: TableSession, seat: Seat
) -> tuple[list[Any], str, bool]:
    """The events since the player last looked, their telling, and whether that was cut short."""
    table, game_panel = session.table, ui_of(session).panel
    news = await ctx.bot.tables.events(session, table.players[seat].seen + 1, table.step)
    headlines = text.earliest(game_panel.headlines(session.view(seat), news), RECAP_ROOM // 3)
    story = session.game.summarise(news, session.view(None), text.STYLE) if news else []
    is_long = sum(map(text.length, story)) > LONG_NEWS
    brief = game_panel.in_brief(session.view(None), news) if is_long else None
    latest = text.latest(brief or story, RECAP_ROOM - sum(map(text.length, headlines)))
    cut = latest != story
    heading = _("**Since you last looked**") + (f" · {_('`/recap` has it all')}" if cut else "")
    lines = [*headlines, *latest]
    return news, "\n".join([heading, *lines]) if lines else "", cut


def _add_standing(session: TableSession, seat: Seat, screen: Screen) -> None:
    table, player = session.table, session.table.players[seat]
    if not table.is_open:
        if session.table.has_started:
            screen.say(ui_of(session).results.own_result(session, seat))
        screen.beside(_("This game is over."), button(_("Rematch"), Rematch(table.id), GO))
    elif seats.is_stood_in(session, player):
        take_back = button(_("Take my seat back"), TakeSeatBack(table.id), PRIMARY)
        screen.beside(_("🤖 A stand-in is playing for you."), take_back)
    elif table.status is Status.PAUSED:
        screen.say(_("⏸️ The game is paused. The host restarts it with `/table resume`."))
    if table.blocked_by:
        screen.say(status.stopped_by(table.blocked_by))


async def _add_seat(ctx: InteractionContext, session: TableSession, screen: Screen) -> None:
    game_ui = ui_of(session)
    await game_ui.lobby.seat_panel(ctx, session, screen)
    # Under an unfinished entry, Start would be taken for "next".
    player = session.player_of(ctx.user)
    ready = player.entry or not game_ui.lobby.unready(session)
    if session.table.host == ctx.user and ready:
        start = button(_("Start"), Start(session.table.id), GO)
        screen.rule().beside(text.small(_("You are the host. Start when everyone is in.")), start)
    elif player.choosing and ready and session.table.seats == len(session.table.players):
        when = text.countdown(lobby.choosing_ends(session))
        words = _("The table is full. It starts once you have chosen, or else {when}.", when=when)
        screen.rule().beside(text.small(words), button(_("I'm ready"), Ready(session.table.id), GO))


async def _add_game(
    ctx: InteractionContext, session: TableSession, seat: Seat, screen: Screen
) -> tuple[str | None, bool]:
    """Returns the name of the tip that it showed, and whether it cut the news short."""
    game_ui, player = ui_of(session), session.table.players[seat]
    news, told, cut = await _recap(ctx, session, seat)
    screen.say(told)
    await game_ui.panel.add_picture(ctx, session, news, screen)
    if not session.table.is_open:
        return None, cut
    if told and not screen.pictures:
        screen.rule()
    game_ui.panel.add_controls(session, seat, screen)
    person, clock = session.preferences(player), clocks.clock(session, player)
    tips = game_ui.panel.tips(session.view(seat)) if person.tips else ()
    name, tip = next(((n, tip) for n, tip in tips if n not in person.tips_seen), (None, ""))
    first_tip = None if person.tips_seen else _("(`/settings` turns tips off.)")
    due = _("Due {when}", when=text.when(clock.deadline)) if clock and clock.deadline else ""
    screen.say(
        tip and text.small(f"💡 {sentences(tip, first_tip)}"), due and text.small(f"⏳ {due}")
    )
    return name, cut


async def _looked(
    ctx: InteractionContext, shown: TableSession, seat: Seat, tip: str | None, *, cut: bool
) -> None:
    """Nothing may be awaited before the edit, or the person's next move could get in ahead of it.

    That move, if typed like the one that was just confirmed, would be taken for a retry.
    """
    table, player = shown.table, shown.table.players[seat]
    idle = table.active_at < shown.now - HOUR
    renamed = not player.anonymous and player.name != shown.name_for(ctx.member)
    behind = player.seen < table.step or player.unconfirmed or renamed
    if idle or table.blocked_by or behind:
        async with ctx.edit() as session:
            if ctx.user in session.table.users:
                me = session.player_of(ctx.user)
                if cut:
                    me.skipped_from = player.seen + 1
                me.seen = min(max(me.seen, table.step), session.table.step)
                me.name = me.name if me.anonymous else session.name_for(ctx.member)
                if me.unconfirmed == player.unconfirmed:
                    me.unconfirmed = None
                session.touch()
                # Not a block met since: this interaction's own post has only just failed.
                if table.blocked_by:
                    posting.retry_now(session)
    if tip:
        async with ctx.bot.people.edit(ctx.user) as person:
            person.tips_seen.append(tip)
