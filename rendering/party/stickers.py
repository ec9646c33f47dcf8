"""Monsters and Stuff as stickers, whose white rim puts pencil and crayon on an equal footing."""

from io import BytesIO

from PIL import Image, ImageFilter, ImageOps

from engine.party.model.events import Stuff
from engine.party.model.monster import Monster
from rendering.common.painting import paint_to_fit
from rendering.party import doodles
from rendering.party.cache import remembered
from rendering.party.generated.figure import figure
from rendering.party.palette import INK, WHITE

Room = tuple[int, int]

# Shrinking turns thin pencil lines pale, and this curve darkens them again.
_BOLDER = [round(255 * (level / 255) ** 1.5) for level in range(256)] * 3 + list(range(256))
_FIRMER = [min(255, level * 9) for level in range(256)]
_SHADOW = [level // 5 for level in range(256)]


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
            # Pillow takes its short cut to a smaller size only with premultiplied alpha.
            image = (file if file.mode == "RGBA" else file.convert("RGBA")).convert("RGBa")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    if not (drawn := image.getbbox()):
        return None
    width, height = drawn[2] - drawn[0], drawn[3] - drawn[1]
    scale = min(room[0] / width, room[1] / height)
    size = max(1, int(width * scale)), max(1, int(height * scale))
    smoothing = Image.Resampling.HAMMING if scale < 1 else Image.Resampling.BICUBIC
    small = image.resize(size, smoothing, drawn, reducing_gap=1).convert("RGBA")
    is_cut_out = small.getchannel("A").getextrema()[0] == 0
    return small.point(_BOLDER) if is_cut_out and scale < 0.7 else small


def _rimmed(art: Image.Image, rim: int) -> Image.Image:
    art = ImageOps.expand(art, 2 * rim)
    spread = art.getchannel("A").filter(ImageFilter.BoxBlur(rim / 2))
    spread = spread.filter(ImageFilter.BoxBlur(rim / 2)).point(_FIRMER)
    sticker = Image.new("RGBA", art.size, INK)
    sticker.putalpha(spread.crop((0, 1 - rim, art.width, art.height + 1 - rim)).point(_SHADOW))
    sticker.paste(WHITE, mask=spread)
    sticker.alpha_composite(art)
    return sticker
