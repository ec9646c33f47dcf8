"""Finding a game: /tables lists the server's lobbies and live games."""

from bot.durations import spell_duration
from bot.posting.screen import Screen
from bot.tables.model import Status
from bot.tables.presets import PRESETS
from bot.tables.rules import latecomers, lobby
from bot.tables.session import TableSession
from cogs.framework import text
from cogs.framework.cog import Cog, command, handles
from cogs.framework.context import InteractionContext
from cogs.framework.paging import Paged
from cogs.framework.widgets import GO, Button, button, go_to
from cogs.games import ui_of
from cogs.lobby.controls import JoinFromList, ListTables
from cogs.posts import status
from engine.language import N_, _, ngettext, pgettext
from engine.words import listed

TABLES_A_PAGE = 6


class Finding(Cog):
    @command("tables", N_("Find a game: this server's lobbies and live games"))
    @handles(ListTables)
    async def list_tables(self, ctx: InteractionContext, control: ListTables) -> None:
        visible = await _visible(ctx, (control.page + 1) * TABLES_A_PAGE + 1)
        page = Paged(visible, control.page, TABLES_A_PAGE)
        screen, heading = Screen(), None
        for session in await self.bot.tables.read_each(page.items):
            section = _("In play") if session.table.has_started else _("Looking for players")
            screen.say(f"### {section}" if section != heading else None)
            screen.beside(_row(session), _way_in(session, ctx.user))
            heading = section
        if heading is None:
            screen.say(f"### {_('Tables')}", _("I have no open table to show you here."))
        screen.footnote(_("Open your own with `/new`."))
        await ctx.show(screen.row(*page.turners(ListTables)))


async def _visible(ctx: InteractionContext, most: int) -> list[int]:
    """Stops at `most`, since a look at an archived thread takes a request."""
    found: list[int] = []
    for table_id, channel in await ctx.bot.tables.open_places(ctx.guild):
        if len(found) < most and await ctx.can_see(channel):
            found.append(table_id)
    return found


def _row(session: TableSession) -> str:
    table, game_ui = session.table, ui_of(session)
    clock = N_("{time} a turn") if table.deadline else N_("no deadline")
    speed = _(
        PRESETS["live"].label if table.is_live else clock, time=spell_duration(table.deadline or 0)
    )
    pace = [speed, game_ui.lobby.pace(session.options)]
    title = f"[{_(session.game.title)}]({text.link(table)})"
    heading = f"{text.strong(table.name)} · {title}" if table.name else f"**{title}**"
    about = " · ".join(filter(None, [f"<#{table.channel}>", *pace]))
    return f"{game_ui.emoji} {heading}\n{_state(session)}\n{text.small(about)}"


def _state(session: TableSession) -> str:
    table = session.table
    if not table.has_started:
        free = lobby.free_seats(session)
        seats = ngettext("{count} seat free", "{count} seats free", free) if free else _("Full")
        names = listed(map(text.plain, session.names), most=3)
        return f"🔒 {_('Invite-only')} · " * table.invite_only + f"{seats} · {names}"
    if table.blocked_by:
        return _("🚧 Stopped, as I cannot post there.")
    if table.status is not Status.PLAYING:
        return status.summary(session)
    asked = [p.pending.started for p in table.players if p.pending and p.pending.reason == "turn"]
    since = min(filter(None, asked), default=table.active_at)
    names = listed((text.plain(table.players[seat].name) for seat in session.due), most=4)
    return _("Waiting for {players}, since {time}", players=names, time=text.countdown(since))


def _way_in(session: TableSession, user: int) -> Button:
    table = session.table
    if user in table.users:
        return go_to(table, pgettext("to a channel", "Go"))
    if table.has_started:
        welcome = latecomers.is_welcome(session, user)
    else:
        welcome = lobby.admits(session, user) and lobby.free_seats(session) > 0
    return button(_("Join"), JoinFromList(table.id), GO) if welcome else go_to(table, _("Watch"))
