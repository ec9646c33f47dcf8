"""What each preset means for one game, and the lobby's menu of them."""

from typing import Any

from discord import ui

from bot.tables.presets import PRESETS, PresetName
from bot.tables.session import TableSession
from cogs.framework.context import InteractionContext
from cogs.framework.controls import UnknownControl
from cogs.framework.widgets import menu, option
from cogs.games import ui_of
from cogs.lobby.controls import ChoosePreset
from cogs.lobby.forecast import usual_length
from engine.language import _


def chosen_preset(ctx: InteractionContext) -> PresetName:
    """The preset that was picked in a menu."""
    for name in PRESETS:
        if name == ctx.value:
            return name
    raise UnknownControl


def options_under(session: TableSession, preset: PresetName) -> Any:
    """The table's options with the preset's laid over them."""
    adapter = session.game.options
    current = adapter.dump_python(session.options, mode="json")
    return adapter.validate_python(current | ui_of(session).lobby.preset_options.get(preset, {}))


def preset_menu(session: TableSession) -> ui.Select[Any] | None:
    """Each choice says how long a game would take with these players."""
    table, choices = session.table, []
    for name, preset in PRESETS.items():
        options = options_under(session, name)
        waits = ui_of(session).lobby.waits(options, table.seats or max(1, len(table.players)))
        hint = _(preset.gist)
        if waits:
            hint = _("About {time}", time=usual_length(waits, preset.deadline)) + f": {hint}"
        now = (table.preset, table.deadline, session.options) == (name, preset.deadline, options)
        choices.append(option(_(preset.label), name, hint, emoji=preset.emoji, chosen=now))
    return menu(_("Your own settings. Or pick a preset…"), ChoosePreset(table.id), choices)
