"""Each game's look, by key."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from bot.tables.session import TableSession
from cogs.games.interface import GameUI
from cogs.games.men.ui import MenUI
from cogs.games.party.ui import PartyUI

AnyGameUI: TypeAlias = GameUI[Any, Any, Any, Any]

GAME_UIS: Mapping[str, AnyGameUI] = {game_ui.key: game_ui for game_ui in (MenUI(), PartyUI())}


def ui_of(session: TableSession) -> AnyGameUI:
    return GAME_UIS[session.table.game]
