"""Each game's screens, by key."""

from collections.abc import Mapping

from bot.tables.session import TableSession
from cogs.game_ui import GameUI
from cogs.men import ui as men
from cogs.party import ui as party

GAME_UIS: Mapping[str, GameUI] = {game_ui.key: game_ui for game_ui in (men.UI, party.UI)}


def ui_of(session: TableSession) -> GameUI:
    return GAME_UIS[session.table.game]
