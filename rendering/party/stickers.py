"""Monsters and Stuff as stickers, whose white rim puts pencil and crayon on an equal footing.

Decoding and shrinking a player's drawing takes longer than all the rest of a picture, so the bot
stores copies at the sizes in use. A drawing that has none is drawn from its original.
"""

from collections.abc import Mapping, Sequence
from functools import partial
from hashlib import sha256
from io import BytesIO

from PIL import Image, ImageChops, ImageFilter, ImageOps

from engine.party.model.events import Stuff
from engine.party.model.monster import Monster
from rendering.common.areas import Size
from rendering.common.painting import lay, paint_to_fit, premultiplied
from rendering.party import doodles
from rendering.party.cache import remembered
from rendering.party.generated.figure import figure
from rendering.party.generated.limbs import limbs_of
from rendering.party.palette import INK, WHITE
from rendering.picture import Copies

Pictures = Mapping[str, bytes]

TOKEN: Size = (84, 84)
"""For Stuff that is carried or listed."""
MORSEL: Size = (260, 260)
"""For Stuff in a cartoon."""
ACTOR: Size = (440, 300)
"""For a monster in a cartoon."""
HERO: Size = (770, 730)
"""For Stuff as it arrives."""
MONSTER_ROOMS = {
    size: (height * 6 // 5, height)
    for size, height in enumerate((116, 144, 170, 194, 218, 240, 262, 284), 1)
}
"""By a monster's size. The least is still 39 px high on a small phone."""

_LARGEST_DOODLE = 540
_FAINT_BELOW = 0.7
_DARKER = [round(255 * (level / 255) ** 1.4) for level in range(256)] * 3
_FIRMER = [min(255, level * 9) for level in range(256)]
_SHADOW = [level // 5 for level in range(256)]


def monster_sticker(monster: Monster, pictures: Pictures, room: Size) -> Image.Image:
    """Its player's drawing, or else a generated body."""
    usual = MONSTER_ROOMS[monster.size]
    stored = usual if room[1] <= usual[1] else ACTOR
    if room[1] <= stored[1] and (copy := pictures.get(_key(_source(monster), stored))):
        return _unpacked(copy, room)
    if monster.picture and (drawn := _drawing(pictures.get(monster.picture, b""), room)):
        return drawn
    return _generated(monster, limbs_of(monster), room)


def stuff_sticker(stuff: Stuff, pictures: Pictures, room: Size) -> Image.Image:
    """Its presenter's drawing or photo, or else a doodle of what the scene names."""
    if stuff.picture and (copy := pictures.get(_key(stuff.picture, room))):
        return _unpacked(copy, room)
    if stuff.picture and (drawn := _drawing(pictures.get(stuff.picture, b""), room)):
        return drawn
    # A large doodle is seldom drawn twice, and would push dozens of tokens out of the store.
    return (doodle_sticker if room == TOKEN else _doodled)(doodles.things_for(stuff), room)


def monster_copies(monster: Monster) -> Copies:
    """A monster's sticker at its own size and for cartoons, whether drawn or generated."""
    source, rooms = _source(monster), [MONSTER_ROOMS[monster.size], ACTOR]
    return Copies(_key(source, ACTOR), monster.picture, partial(_copy, source, rooms, monster))


def stuff_copies(picture: str) -> Copies:
    """The stickers of a picture of Stuff, at each size in use."""
    rooms = [TOKEN, MORSEL, HERO]
    return Copies(_key(picture, MORSEL), picture, partial(_copy, picture, rooms, None))


def _source(monster: Monster) -> str:
    return monster.picture or sha256(f"{monster}{limbs_of(monster)}".encode()).hexdigest()[:24]


def _key(source: str, room: Size) -> str:
    return f"{source}@{room[0]}x{room[1]}"


def _copy(
    source: str, rooms: Sequence[Size], monster: Monster | None, original: bytes
) -> dict[str, bytes]:
    if monster and not monster.picture:
        limbs = limbs_of(monster)
        return {_key(source, room): _packed(_generated(monster, limbs, room)) for room in rooms}
    art = opened(original)
    return {_key(source, room): _packed(_sticker(art, room)) for room in rooms if art}


@remembered
def _drawing(original: bytes, room: Size) -> Image.Image | None:
    art = opened(original)
    return art and _sticker(art, room)


@remembered
def _generated(monster: Monster, _limbs: str, room: Size) -> Image.Image:
    return _rimmed(paint_to_fit(figure(monster).shapes, _within_rim(room)), _rim(room))


def _doodled(things: tuple[doodles.Thing, ...], room: Size) -> Image.Image:
    room = min(room[0], _LARGEST_DOODLE), min(room[1], _LARGEST_DOODLE)
    return _rimmed(doodles.doodle(things, _within_rim(room)), _rim(room))


doodle_sticker = remembered(_doodled)


def _packed(sticker: Image.Image) -> bytes:
    """A paletted PNG, which opens six times faster than a WebP, or for a photo a JPEG."""
    file = BytesIO()
    if sticker.mode == "RGB":
        sticker.save(file, "JPEG", quality=85)
    else:
        sticker.convert("RGBA").quantize(method=Image.Quantize.FASTOCTREE).save(file, "PNG")
    return file.getvalue()


def _unpacked(copy: bytes, room: Size) -> Image.Image:
    with Image.open(BytesIO(copy)) as file:
        sticker = file.convert("RGBA" if file.mode == "P" else "RGB")
    if sticker.width <= room[0] and sticker.height <= room[1]:
        return sticker
    return _fitted(premultiplied(sticker), room)


def opened(original: bytes) -> Image.Image | None:
    """A photo as RGB, or a cut-out as RGBA without its margins. None if damaged or empty."""
    try:
        with Image.open(BytesIO(original)) as file:
            image = file.convert("RGBA" if file.has_transparency_data else "RGB")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    if image.mode == "RGB":
        return image
    return image.crop(drawn) if (drawn := image.getbbox()) else None


def _sticker(art: Image.Image, room: Size) -> Image.Image:
    """A cut-out gets a rim and a shadow; a photo gets a print's white border."""
    rim = _rim(room)
    inner = _within_rim(room)
    if art.mode == "RGB":
        return ImageOps.expand(ImageOps.expand(_fitted(art, inner), 2 * rim - 2, WHITE), 2, INK)
    if min(inner[0] / art.width, inner[1] / art.height) >= _FAINT_BELOW:
        return _rimmed(_fitted(art, inner), rim)
    if room != TOKEN:
        return _rimmed(_bolder(_fitted(art, inner)), rim)
    doubled = _bolder(_bolder(_fitted(art, (2 * inner[0], 2 * inner[1]))))
    return _rimmed(_fitted(doubled, inner), rim, outlined=True)


def _bolder(art: Image.Image) -> Image.Image:
    """With its lines a pixel thicker and darker, because shrinking turns thin pencil pale."""
    paper = Image.new("RGB", art.size, WHITE)
    paper.paste(art, mask=art)
    bolder = ImageChops.darker(paper, ImageChops.offset(paper, 1, 1)).point(_DARKER)
    bolder.putalpha(art.getchannel("A"))
    return bolder


def _fitted(image: Image.Image, room: Size) -> Image.Image:
    scale = min(room[0] / image.width, room[1] / image.height)
    size = max(1, int(image.width * scale)), max(1, int(image.height * scale))
    return image.resize(size, Image.Resampling.HAMMING if scale < 1 else Image.Resampling.BICUBIC)


def _rim(room: Size) -> int:
    return min(6, 2 + min(room) // 70)


def _within_rim(room: Size) -> Size:
    return room[0] - 4 * _rim(room), room[1] - 4 * _rim(room)


def _rimmed(art: Image.Image, rim: int, *, outlined: bool = False) -> Image.Image:
    """With a white rim and a shadow, or an outline that parts it from the monster holding it."""
    shape = ImageOps.expand(art.getchannel(3), 2 * rim)
    spread = shape.filter(ImageFilter.BoxBlur(rim * 0.8)).point(_FIRMER)
    shadow = ImageChops.offset(spread, 0, rim - 1).point(_SHADOW)
    if outlined:
        shadow = spread.filter(ImageFilter.BoxBlur(1)).point(_FIRMER)
    sticker = Image.merge("RGBa", (spread, spread, spread, ImageChops.lighter(spread, shadow)))
    lay(sticker, art, (2 * rim, 2 * rim))
    return sticker
