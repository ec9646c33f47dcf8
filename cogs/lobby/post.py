"""The lobby's public message."""

from bot.club.server_settings import ServerSettings
from bot.durations import spell_duration
from bot.posting.screen import Screen
from bot.tables.model import Player, Status
from bot.tables.rules import lobby
from bot.tables.session import TableSession
from cogs.framework import text
from cogs.framework.widgets import GO, PRIMARY, button
from cogs.games import ui_of
from cogs.help.controls import ShowRules
from cogs.lobby.controls import CallPlayers, EditOptions, Join, ShowPlayers, Start
from cogs.lobby.presets import preset_menu
from cogs.play.controls import Leave
from engine.words import listed

ROSTER_ROOM = 2200


def screen(session: TableSession, server: ServerSettings) -> Screen:
    table, game, game_ui = session.table, session.game, ui_of(session)
    shown = Screen(game_ui.colour)
    title = f"## {game_ui.emoji} {game.title}"
    if table.name:
        title = f"## {game_ui.emoji} {text.plain(table.name)}\n**{game.title}**"
    if table.status is Status.CLOSED:
        return shown.say(title, "This lobby has closed. Open another with `/new`.")
    if table.has_started:
        return shown.say(title, text.small(" · ".join(_settings(session)[:2])))
    seats = f"**Players** · {len(table.players)} of {table.seats or game.table_sizes[-1]}"
    roster = text.earliest([_seat(session, player) for player in table.players], ROSTER_ROOM)
    rules = button("How to play", ShowRules(0, table.game))
    shown.beside(f"{title}\n{game_ui.blurb}", rules).rule()
    shown.say(seats + (" · 🔒 invite-only" if table.invite_only else ""), *roster)
    guests = listed(map(text.mention, table.guests), most=10)
    shown.say(guests and f"✉️ Invited: {guests}", _when_it_starts(session))
    can_call = server.call_role and not table.invite_only and lobby.free_seats(session)
    shown.row(
        button("Join", Join(table.id), PRIMARY),
        button(game_ui.lobby.entry_button, Join(table.id, "entry")),
        button("Leave", Leave(table.id)),
        button("Call players", CallPlayers(table.id), emoji="📣") if can_call else None,
    )
    shown.rule().row(preset_menu(session)).say(*map(text.small, _settings(session)))
    return shown.row(
        button("Start", Start(table.id), GO),
        button("Players", ShowPlayers(table.id), emoji="🤖"),
        button("Settings", EditOptions(table.id), emoji="⚙️"),
    )


def _when_it_starts(session: TableSession) -> str | None:
    if session.table.seats is None:
        return None
    if lobby.free_seats(session):
        return text.small(f"It starts by itself once {session.table.seats} are in and ready.")
    names = listed((text.strong(player.name) for player in lobby.unready(session)), most=3)
    return text.small(f"It starts by itself once all have chosen. Waiting for {names}.")


def _seat(session: TableSession, player: Player) -> str:
    badge = "🤖" if player.user is None else "👑" if player.user == session.table.host else "👤"
    entry = ui_of(session).lobby.entry_line(session.entry(player), player)
    return f"{badge} {text.strong(player.name)} · {entry}"


def _settings(session: TableSession) -> list[str]:
    table = session.table
    clock = f"{spell_duration(table.deadline)} for each turn" if table.deadline else "No deadline"
    live = ", and a ping only if you hold the table up" if table.is_live else ""
    players = len(table.players) if table.has_started else table.seats or len(table.players)
    return [
        clock + live,
        *ui_of(session).lobby.settings(session.options, players, table.deadline),
    ]
