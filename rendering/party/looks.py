"""Shows on a monster's sticker what has happened to it."""

from PIL import Image, ImageOps

from engine.party.text.looks import Look
from rendering.common.areas import Area, Size
from rendering.common.painting import lay, paint, premultiplied, toned
from rendering.common.shapes import Shape
from rendering.party import doodles
from rendering.party.canvas import Canvas
from rendering.party.palette import GOLD, INK, LILAC, LIME, ORANGE, PINK, SKY, WHITE, mix
from rendering.party.props import prop
from rendering.party.stickers import doodle_sticker

_PAINTS = {
    "red": "#f0483e",
    "orange": ORANGE,
    "yellow": "#ffe93d",
    "green": LIME,
    "blue": SKY,
    "purple": LILAC,
    "pink": PINK,
    "brown": "#a9744a",
    "grey": "#a9a6b2",
    "gold": GOLD,
}
_ICE, _SOOT = "#bfeaff", "#6a5a5c"
_SHRUNK, _SWOLLEN, _FLAT = 0.62, 1.4, 0.45
_HAT = 120
_LEAST = 8
"""Pixels on a side, so that even a sliver has room for the edges of its ice."""


def changed(sticker: Image.Image, look: Look, room: Size) -> Image.Image:
    """The sticker with its look, still within the room that it was made for."""
    if look == Look():
        return sticker
    if look.colour:
        sticker = _tinted(sticker, _PAINTS[look.colour])
    if look.singed or look.frozen:
        tinted = _tinted(sticker, _SOOT if look.singed else _ICE)
        sticker = Image.blend(sticker.convert("RGBA"), tinted, 0.7)
    sticker = premultiplied(sticker)
    if look.flipped:
        sticker = sticker.transpose(Image.Transpose.ROTATE_180)
    across, down = {-1: (_SHRUNK, _SHRUNK), 0: (1, 1), 1: (_SWOLLEN, 1.15)}[look.size]
    across, down = (across * 1.35, down * _FLAT) if look.flat else (across, down)
    # Swelling may spill a little over the room, or one that filled it could not swell.
    limit = [side * (1.12 if look.size > 0 else 1) for side in room]
    width, height = sticker.width * across, sticker.height * down
    top = _on_head(look, room[1] * 2 // 5)
    rise = top.height * 3 // 5 if top else 0
    scale = min(1, limit[0] / width, (limit[1] - rise) / height)
    size = max(_LEAST, int(width * scale)), max(_LEAST, int(height * scale))
    sticker = sticker.resize(size, Image.Resampling.HAMMING)
    if look.frozen:
        sticker = _in_ice(sticker)
    return _topped(sticker, top, rise) if top else sticker


def _on_head(look: Look, side: int) -> Image.Image | None:
    if things := next(filter(None, map(doodles.things_in, look.worn)), None):
        # One size serves every seat, so that it is seldom drawn.
        hat = doodle_sticker(things[:1], (max(side, _HAT), max(side, _HAT)))
        return ImageOps.scale(hat, min(1, side / _HAT), Image.Resampling.HAMMING)
    return prop("smoke", side / 150) if look.singed else None


def _tinted(sticker: Image.Image, colour: str) -> Image.Image:
    """Paper takes the colour too, so that a pencil drawing changes as much as a crayon one."""
    sticker = sticker.convert("RGBA")
    tinted = toned(sticker.convert("L"), (0, INK), (170, colour), (255, mix(colour, WHITE, 0.35)))
    tinted.putalpha(sticker.getchannel("A"))
    return tinted


def _in_ice(sticker: Image.Image) -> Image.Image:
    ice = Image.new("RGBa", sticker.size)
    Canvas(ice).panel(Area(0, 0, *ice.size), _ICE, 16, SKY)
    frozen = ice.copy()
    lay(frozen, sticker)
    ice = Image.blend(ice, frozen, 0.8)
    unit = min(sticker.size) / 10
    glints = [Shape([unit * (1 + n * 1j), unit * (n + 1j)], None, WHITE, unit / 3) for n in (2, 3)]
    lay(ice, paint(glints, (0, complex(*ice.size))))
    return ice


def crown_of(sticker: Image.Image) -> int:
    """How far across a sticker is the middle of whatever is highest."""
    head = sticker.crop((0, 0, sticker.width, sticker.height // 4 + 1)).getbbox()
    return (head[0] + head[2] if head else sticker.width) // 2


def _topped(sticker: Image.Image, thing: Image.Image, rise: int) -> Image.Image:
    width = max(sticker.width, thing.width)
    both = Image.new("RGBa", (width, max(thing.height, sticker.height + rise)))
    lay(both, sticker, ((width - sticker.width) // 2, rise))
    x = max(0, min(crown_of(sticker) - thing.width // 2, width - thing.width))
    lay(both, thing, (x, 0))
    return both
