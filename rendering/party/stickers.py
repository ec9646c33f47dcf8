"""Monsters and Stuff as stickers, whose white rim puts pencil and crayon on an equal footing."""

from io import BytesIO

from PIL import Image, ImageFilter, ImageOps

from engine.party.events import Stuff
from engine.party.monster import Monster
from rendering.party import doodles
from rendering.party.cache import remembered
from rendering.party.generated.figure import figure
from rendering.party.palette import INK, WHITE
from rendering.party.shapes import paint_to_fit

Room = tuple[int, int]

# Shrinking turns thin pencil lines pale, and this curve darkens them again.
_BOLDER = [round(255 * (level / 255) ** 1.5) for level in range(256)] * 3 + list(range(256))


@remembered
def monster_sticker(monster: Monster, portrait: bytes | None, room: Room) -> Image.Image:
    inner = _within_rim(room)
    art = _opened(portrait, inner) or paint_to_fit(figure(monster).shapes, inner)
    return _rimmed(art, _rim(room))


@remembered
def stuff_sticker(stuff: Stuff, picture: bytes | None, room: Room) -> Image.Image:
    inner = _within_rim(room)
    art = _opened(picture, inner) or doodles.doodle(stuff, inner)
    return _rimmed(art, _rim(room))


def _rim(room: Room) -> int:
    return 2 + min(room) // 70


def _within_rim(room: Room) -> Room:
    return room[0] - 4 * _rim(room), room[1] - 4 * _rim(room)


def _opened(data: bytes | None, room: Room) -> Image.Image | None:
    """None for a picture that is missing, damaged or empty, which must not stop a party."""
    if data is None:
        return None
    try:
        with Image.open(BytesIO(data)) as file:
            file.draft("RGB", room)
            image = file.convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    if not (drawn := image.getbbox()):
        return None
    image = image.crop(drawn)
    scale = min(room[0] / image.width, room[1] / image.height)
    size = max(1, int(image.width * scale)), max(1, int(image.height * scale))
    small = image.resize(size, Image.Resampling.HAMMING if scale < 1 else Image.Resampling.BICUBIC)
    is_cut_out = small.getchannel("A").getextrema()[0] == 0
    return small.point(_BOLDER) if is_cut_out and scale < 0.7 else small


def _rimmed(art: Image.Image, rim: int) -> Image.Image:
    art = ImageOps.expand(art, 2 * rim)
    spread = art.getchannel("A").filter(ImageFilter.BoxBlur(rim / 2))
    spread = spread.filter(ImageFilter.BoxBlur(rim / 2)).point(lambda v: min(255, v * 9))
    sticker = Image.new("RGBA", art.size, INK)
    shadow = spread.crop((0, 1 - rim, art.width, art.height + 1 - rim))
    sticker.putalpha(shadow.point(lambda v: v // 5))
    sticker.paste(WHITE, mask=spread)
    sticker.alpha_composite(art)
    return sticker
