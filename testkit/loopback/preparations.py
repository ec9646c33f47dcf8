"""What a forked bot does before it starts."""

import time
from pathlib import Path

from testkit.pictures import draw_in_threads, draw_quickly
from testkit.seeding import seed_everything


def seed() -> None:
    seed_everything(setattr, "seed")


def seed_and_draw_quickly() -> None:
    """Seeds the games, and draws stand-in pictures.

    A file in the bot's folder then makes drawing `fail`, or `stall` over one picture.
    """
    seed()
    draw_in_threads()
    draw_quickly(first=_misbehave)


def _misbehave() -> None:
    if Path("stall").exists():
        Path("stall").unlink()
        time.sleep(5)
    if Path("fail").exists():
        raise MemoryError
