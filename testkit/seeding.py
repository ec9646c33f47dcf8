"""Makes every game, computer move and generated monster repeatable."""

from collections.abc import Callable
from itertools import count
from random import Random
from typing import Any, TypeAlias

from bot.tables import randomness

Patch: TypeAlias = Callable[[Any, str, Any], None]
"""`setattr`, or pytest's `monkeypatch.setattr`."""


def seed_everything(set_attribute: Patch, name: str = "secret-seed") -> None:
    seeds, choices = count(), Random(0)
    set_attribute(randomness, "new_seed", lambda: f"{name}-{next(seeds)}")
    set_attribute(randomness, "chooser", lambda: choices)
    set_attribute(randomness, "for_step", lambda *_: randomness.chooser())
