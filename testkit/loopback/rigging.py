"""What a forked bot does first in tests: it seeds its games and draws stand-in pictures."""

import itertools
import time
from pathlib import Path

from bot.tables import randomness
from testkit.pictures import draw_quickly


def rig() -> None:
    """A file in the bot's folder then makes drawing `fail`, or `dawdle` over one picture."""
    seeds = itertools.count()
    randomness.new_seed = lambda: f"seed-{next(seeds)}"
    draw_quickly(first=_misbehave)


def _misbehave() -> None:
    if Path("dawdle").exists():
        Path("dawdle").unlink()
        time.sleep(5)
    if Path("fail").exists():
        raise MemoryError
