"""Shows on a monster's sticker what has happened to it."""

from functools import cache

from PIL import Image, ImageOps

from engine.party.text.looks import Look
from rendering.common.painting import paint
from rendering.common.shapes import Shape, curve, oblong, rounded
from rendering.party import doodles
from rendering.party.palette import GOLD, INK, LILAC, LIME, ORANGE, PINK, SKY, WHITE, mix
from rendering.party.stickers import Room, doodle_sticker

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


def changed(sticker: Image.Image, look: Look, room: Room) -> Image.Image:
    """The sticker with its look, still within the room that it was made for."""
    if look == Look():
        return sticker
    sticker = sticker.convert("RGBA")
    if look.colour:
        sticker = _tinted(sticker, _PAINTS[look.colour])
    if look.singed or look.frozen:
        sticker = Image.blend(sticker, _tinted(sticker, _SOOT if look.singed else _ICE), 0.7)
    if look.flipped:
        sticker = sticker.transpose(Image.Transpose.ROTATE_180)
    across, down = {-1: (_SHRUNK, _SHRUNK), 0: (1, 1), 1: (_SWOLLEN, 1.15)}[look.size]
    across, down = (across * 1.35, down * _FLAT) if look.flat else (across, down)
    sticker = sticker.resize((round(sticker.width * across), round(sticker.height * down) or 1))
    if look.frozen:
        sticker = _in_ice(sticker)
    side = room[1] * 2 // 5
    if things := next(filter(None, map(doodles.things_in, look.worn)), None):
        sticker = _topped(sticker, doodle_sticker(things[:1], (side, side)))
    elif look.singed:
        sticker = _topped(sticker, _smoke(side * 2 // 3))
    # Swelling may spill a little over the room, or one that filled it could not swell.
    spill = 1.12 if look.size > 0 else 1
    sticker.thumbnail((room[0] * spill, room[1] * spill), reducing_gap=None)
    return sticker


def _tinted(sticker: Image.Image, colour: str) -> Image.Image:
    """Paper takes the colour too, so that a pencil drawing changes as much as a crayon one."""
    grey = sticker.convert("L")
    grey.putpalette(_shades(colour))
    tinted = grey.convert("RGBA")
    tinted.putalpha(sticker.getchannel("A"))
    return tinted


@cache
def _shades(colour: str) -> bytes:
    greys = Image.frombytes("L", (256, 1), bytes(range(256)))
    return ImageOps.colorize(greys, INK, mix(colour, WHITE, 0.35), colour, midpoint=170).tobytes()


def _in_ice(sticker: Image.Image) -> Image.Image:
    corner = complex(*sticker.size)
    near, far = 3 + 3j, corner - 3 - 3j
    sides = oblong(near, far)
    pairs = zip(sides, [*sides[1:], near], strict=True)
    block = rounded([a + (b - a) * t for a, b in pairs for t in (0.02, 0.1, 0.9, 0.98)], 2)
    ice = paint([Shape(block, _ICE, SKY, 4)], (0, corner))
    ice = Image.blend(ice, Image.alpha_composite(ice, sticker), 0.8)
    unit = min(sticker.size) / 10
    glints = [Shape([unit * (1 + n * 1j), unit * (n + 1j)], None, WHITE, unit / 3) for n in (2, 3)]
    return Image.alpha_composite(ice, paint(glints, (0, corner)))


def _smoke(side: int) -> Image.Image:
    wisps = [curve(x + 96j, x - 22 + 68j, x + 22 + 40j, x - 6 + 8j) for x in (20, 52, 84)]
    shapes = [Shape(wisp, None, "#8d8494", 9) for wisp in wisps]
    return paint(shapes, (0, 100 + 100j), side / 100)


def _topped(sticker: Image.Image, thing: Image.Image) -> Image.Image:
    """With a thing on the middle of whatever is highest."""
    head = sticker.crop((0, 0, sticker.width, sticker.height // 4 + 1)).getbbox()
    left, _, right, _ = head or (0, 0, sticker.width, 0)
    rise, width = thing.height * 3 // 5, max(sticker.width, thing.width)
    both = Image.new("RGBA", (width, max(thing.height, sticker.height + rise)))
    both.alpha_composite(sticker, ((width - sticker.width) // 2, rise))
    x = max(0, min((left + right - thing.width) // 2, width - thing.width))
    both.alpha_composite(thing, (x, 0))
    return both
