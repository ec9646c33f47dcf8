"""Makes every game, computer move and generated monster repeatable."""

from collections.abc import Callable
from itertools import count
from random import Random
from typing import Any, TypeAlias

from bot.tables import lobby, play
from cogs.games.men import playing as men
from cogs.games.party import playing
from cogs.games.party.maker import editor

Patch: TypeAlias = Callable[[Any, str, Any], None]
"""`setattr`, or pytest's `monkeypatch.setattr`."""


def seed_everything(set_attribute, name="secret-seed"):
    seeds, choices = count(), Random(0)
    set_attribute(lobby, "new_seed", lambda: f"{name}-{next(seeds)}")
    for module in (play, men, editor, playing):
        set_attribute(module, "Random", lambda *seed: Random(*seed) if seed else choices)
