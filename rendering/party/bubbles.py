"""A monster with a speech bubble, above it or beside it, whichever leaves it larger."""

from PIL import Image

from rendering.fonts import ROUND_BOLD, font
from rendering.party.cache import remembered
from rendering.party.canvas import Area, Canvas
from rendering.party.palette import INK
from rendering.party.shapes import Shape, flat, paint, placed

_SIZE = 30
_LINE = 36
_PADDING = 18
_GAP = 14


def draw_speaker(canvas: Canvas, area: Area, sticker: Image.Image, cry: str, fill: str) -> None:
    def scale(room: Area) -> float:
        return min(1, room.width / sticker.width, room.height / sticker.height)

    def shrunk(room: Area) -> Image.Image:
        width, height = (max(1, int(side * scale(room))) for side in sticker.size)
        return sticker.resize((width, height), Image.Resampling.HAMMING)

    if not cry:
        canvas.stick(shrunk(area), area, standing=True)
        return
    first, _, second = cry.partition(" ")
    narrow = max(_length(first), _length(second)) + 2 * _PADDING
    under = area.split_down(_LINE + 12 + _GAP)[1]
    beside = area.split_across(-narrow - _GAP)[0]
    if scale(under) >= scale(beside):
        body = canvas.stick(shrunk(under), under, standing=True)
        sky = area._replace(bottom=body.top - _GAP).split_down(-_LINE - 12)[1]
        bubble = sky.centred(_length(cry) + 2 * _PADDING, sky.height)
        tail, turn = Area(bubble.left, bubble.bottom - 22, bubble.right, bubble.bottom + 18), 1 + 0j
    else:
        image = shrunk(beside)
        pair = area.centred(image.width + _GAP + narrow, area.height)
        body = canvas.stick(image, pair.split_across(image.width)[0], standing=True)
        height = _LINE * (2 if second else 1) + 16
        bubble = Area(body.right + _GAP, 0, pair.right, height).moved(0, body.top + 8)
        tail, turn = Area(bubble.left - 18, bubble.top, bubble.left + 22, bubble.bottom), 1j
    canvas.panel(bubble, fill, 20, edge=INK)
    canvas.decorate(_tail(fill, turn), tail)
    canvas.write(bubble.inset(12, 4), cry, _SIZE, lines=2)


def _length(words: str) -> int:
    return int(font(ROUND_BOLD, _SIZE).getlength(words))


@remembered
def _tail(fill: str, turn: complex) -> Image.Image:
    corners = [-9, 2 + 13j, 9]
    shapes = [flat([-8 - 3j, *corners, 8 - 3j], fill), Shape(corners, width=4)]
    return paint(placed(shapes, 0, turn), (-20 - 20j, 20 + 20j))
