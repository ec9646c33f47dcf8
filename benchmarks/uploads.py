"""Stand-ins for what players upload."""

from functools import cache
from io import BytesIO

import numpy as np
from PIL import Image

from engine.party.model.monster import Monster
from rendering.party.stickers import monster_sticker
from rendering.sketch import portrait
from testkit.sketches.camera import photograph
from testkit.sketches.drawings import PORTRAIT, blob, saved

PHONE = (3000, 4000)


@cache
def upload(look: int) -> bytes:
    """A player's drawing as the bot stores it, made from a generated monster on white paper."""
    sticker = monster_sticker(Monster("Sitter", (1, 2, 3, 4, 5), look=look), {}, (700, 1000))
    paper, file = Image.new("RGB", (900, 1200), "white"), BytesIO()
    paper.paste(sticker, (100, 100), sticker)
    paper.save(file, "JPEG")
    return portrait(file.getvalue(), cut_out=True)


def photo() -> Image.Image:
    """A drawing on a table, as a camera sees it."""
    return photograph(blob().resize(PORTRAIT), np.random.default_rng(0))


@cache
def phone_photo() -> bytes:
    """That photo as a JPEG of 12 MP."""
    return saved(photo().resize(PHONE), "JPEG", quality=90)
