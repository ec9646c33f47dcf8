"""Each game's look, by key."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from bot.tables.sitting import Sitting
from cogs.look import Look
from cogs.men.look import MenLook
from cogs.party.look import PartyLook

AnyLook: TypeAlias = Look[Any, Any, Any, Any]

LOOKS: Mapping[str, AnyLook] = {look.key: look for look in (MenLook(), PartyLook())}


def look_of(sitting: Sitting) -> AnyLook:
    return LOOKS[sitting.table.game]
