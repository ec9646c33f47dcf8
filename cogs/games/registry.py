"""Each game's look, by key."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from bot.tables.session import Sitting
from cogs.games.interface import Look
from cogs.games.men.ui import MenLook
from cogs.games.party.ui import PartyLook

AnyLook: TypeAlias = Look[Any, Any, Any, Any]

LOOKS: Mapping[str, AnyLook] = {look.key: look for look in (MenLook(), PartyLook())}


def look_of(sitting: Sitting) -> AnyLook:
    return LOOKS[sitting.table.game]
