"""The lobby's public message."""

from bot.durations import spell_duration
from bot.gateway.screen import Screen
from bot.tables.model import Player, Status
from bot.tables.session import TableSession
from cogs.controls.learning import ShowRules
from cogs.controls.lobby import EditOptions, Join, ShowPlayers, Start
from cogs.controls.table import Leave
from cogs.framework import text
from cogs.framework.widgets import GO, PRIMARY, button
from cogs.games.registry import ui_of
from cogs.screens.presets import preset_menu

ROSTER_ROOM = 2800


def screen(session: TableSession) -> Screen:
    table, game, game_ui = session.table, session.game, ui_of(session)
    shown = Screen(game_ui.colour)
    title = f"## {game_ui.emoji} {game.title}"
    if table.status is Status.CLOSED:
        return shown.say(title, "This lobby has closed. Open another with `/new`.")
    if table.has_started:
        return shown.say(title, text.small(" · ".join(_settings(session)[:2])))
    seats = f"**Players** · {len(table.players)} of {game.table_sizes[-1]}"
    roster = text.earliest([_seat(session, player) for player in table.players], ROSTER_ROOM)
    rules = button("How to play", ShowRules(0, table.game))
    shown.beside(f"{title}\n{game_ui.blurb}", rules).rule()
    shown.say(seats + (" · 🔒 invite-only" if table.invite_only else ""), *roster)
    shown.row(
        button("Join", Join(table.id), PRIMARY),
        button(game_ui.lobby.entry_button, Join(table.id, "entry")),
        button("Leave", Leave(table.id)),
    )
    shown.rule().row(preset_menu(session)).say(*map(text.small, _settings(session)))
    return shown.row(
        button("Start", Start(table.id), GO),
        button("Players", ShowPlayers(table.id), emoji="🤖"),
        button("Settings", EditOptions(table.id), emoji="⚙️"),
    )


def _seat(session: TableSession, player: Player) -> str:
    badge = "🤖" if player.user is None else "👑" if player.user == session.table.host else "👤"
    entry = ui_of(session).lobby.entry_line(session.entry(player), player)
    return f"{badge} {text.strong(player.name)} · {entry}"


def _settings(session: TableSession) -> list[str]:
    table = session.table
    clock = f"{spell_duration(table.deadline)} for each turn" if table.deadline else "No deadline"
    live = ", and a ping only if you hold the table up" if table.is_live else ""
    return [
        clock + live,
        *ui_of(session).lobby.settings(session.options, len(table.players), table.deadline),
    ]
