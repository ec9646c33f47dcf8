"""The lobby's public message, with its menu of presets."""

from typing import Any

from bot.club.servers import ServerSettings
from bot.durations import spell_duration
from bot.posting.screen import Screen
from bot.tables.model import Player, Status
from bot.tables.presets import PRESETS, PresetName
from bot.tables.rules import lobby
from bot.tables.session import TableSession
from cogs.framework import text
from cogs.framework.widgets import GO, PRIMARY, Menu, button, menu, option
from cogs.games import ui_of
from cogs.help.controls import ShowRules
from cogs.lobby.controls import CallPlayers, ChoosePreset, EditOptions, Join, ShowPlayers, Start
from cogs.lobby.forecast import usual_length
from cogs.play.controls import Leave
from engine.language import N_, _, ngettext
from engine.words import captioned, listed

ROSTER_ROOM = 2200


def screen(session: TableSession, server: ServerSettings) -> Screen:
    table, game, game_ui = session.table, _(session.game.title), ui_of(session)
    shown = Screen(game_ui.colour)
    title = f"## {game_ui.emoji} {game}"
    if table.name:
        title = f"## {game_ui.emoji} {text.plain(table.name)}\n**{game}**"
    if table.status is Status.CLOSED:
        return shown.say(title, _("This lobby has closed. Open another with `/new`."))
    if table.has_started:
        return shown.say(title, text.small(" · ".join(_settings(session)[:2])))
    most = table.seats or session.game.table_sizes[-1]
    seats = _("**Players** · {seated} of {seats}", seated=len(table.players), seats=most)
    roster = text.earliest([_seat(session, player) for player in table.players], ROSTER_ROOM)
    rules = button(_("How to play"), ShowRules(0, table.game))
    shown.beside(f"{title}\n{_(game_ui.blurb)}", rules).rule()
    shown.say(seats + (f" · 🔒 {_('invite-only')}" if table.invite_only else ""), *roster)
    guests = listed(map(text.mention, table.guests), most=10)
    shown.say(guests and _("✉️ Invited: {people}", people=guests), _when_it_starts(session))
    can_call = server.call_role and not table.invite_only and lobby.free_seats(session)
    shown.row(
        button(_("Join"), Join(table.id), PRIMARY),
        button(_(game_ui.lobby.entry_button), Join(table.id, "entry")),
        button(_("Leave"), Leave(table.id)),
        button(_("Call players"), CallPlayers(table.id), emoji="📣") if can_call else None,
    )
    shown.rule().row(_preset_menu(session)).say(*map(text.small, _settings(session)))
    return shown.row(
        button(_("Start"), Start(table.id), GO),
        button(_("Players"), ShowPlayers(table.id), emoji="🤖"),
        button(_("Settings"), EditOptions(table.id), emoji="⚙️"),
    )


def _when_it_starts(session: TableSession) -> str | None:
    if session.table.seats is None:
        return None
    if lobby.free_seats(session):
        starts = ngettext(
            "It starts by itself once {count} is in and ready.",
            "It starts by itself once {count} are in and ready.",
            session.table.seats,
        )
        return text.small(starts)
    names = listed((text.strong(player.name) for player in lobby.unready(session)), most=3)
    waiting = _("It starts by itself once all have chosen. Waiting for {names}.", names=names)
    return text.small(waiting)


def _seat(session: TableSession, player: Player) -> str:
    badge = "🤖" if player.user is None else "👑" if player.user == session.table.host else "👤"
    entry = ui_of(session).lobby.entry_line(session.entry(player), player)
    return f"{badge} {text.strong(player.name)} · {entry}"


def _settings(session: TableSession) -> list[str]:
    table = session.table
    clock = N_("{time} for each turn") if table.deadline else N_("No deadline")
    live = f" · {_('A ping only if you hold the table up')}" if table.is_live else ""
    players = len(table.players) if table.has_started else table.seats or len(table.players)
    pace = _(clock, time=spell_duration(table.deadline or 0)) + live
    computers = len(table.players) - len(table.users)
    return [
        pace,
        *ui_of(session).lobby.settings(session.options, players, computers, table.deadline),
    ]


def options_under(session: TableSession, preset: PresetName) -> Any:
    """The table's options with the preset's laid over them."""
    adapter = session.game.options
    current = adapter.dump_python(session.options, mode="json")
    return adapter.validate_python(current | ui_of(session).lobby.preset_options.get(preset, {}))


def _preset_menu(session: TableSession) -> Menu | None:
    """Each choice says how long a game would take with these players."""
    table, choices = session.table, []
    seats, computers = (
        table.seats or max(1, len(table.players)),
        len(table.players) - len(table.users),
    )
    for name, preset in PRESETS.items():
        options = options_under(session, name)
        waits = ui_of(session).lobby.waits(options, seats, computers)
        hint = _(preset.gist)
        if waits:
            hint = captioned(_("About {time}", time=usual_length(waits, preset.deadline)), hint)
        now = (table.preset, table.deadline, session.options) == (name, preset.deadline, options)
        choices.append(option(_(preset.label), name, hint, emoji=preset.emoji, chosen=now))
    return menu(_("Your own settings. Or pick a preset…"), ChoosePreset(table.id), choices)
