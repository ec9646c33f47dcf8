"""Speech bubbles."""

from PIL import Image

from rendering.common.fonts import ROUND_BOLD, font
from rendering.common.painting import paint
from rendering.common.shapes import Shape, flat
from rendering.party.cache import remembered
from rendering.party.canvas import Area, Canvas
from rendering.party.palette import INK

_SIZE = 30
_HEIGHT = 48
_PADDING = 18
_TAIL = 8
HEADROOM = _HEIGHT + _TAIL
"""What a bubble needs above its speaker."""


def draw_bubble(canvas: Canvas, seat: Area, head: tuple[int, int], cry: str, fill: str) -> None:
    """It points at the top of the speaker's head, and keeps within the seat."""
    x, y = head
    width = int(font(ROUND_BOLD, _SIZE).getlength(cry)) + 2 * _PADDING
    left = max(seat.left, min(x - width // 2, seat.right - width))
    bubble = Area(left, y - HEADROOM, left + width, y - _TAIL)
    canvas.panel(bubble, fill, 20, edge=INK)
    x = max(bubble.left + 30, min(x, bubble.right - 30))
    canvas.decorate(_tail(fill), Area(x - 20, bubble.bottom - 22, x + 20, bubble.bottom + 18))
    canvas.write(bubble.inset(12, 4), cry, _SIZE)


def head_of(sticker: Image.Image, body: Area) -> tuple[int, int]:
    """The middle of whatever is highest in a sticker that stands in `body`."""
    left, _, right, _ = sticker.crop((0, 0, body.width, body.height // 4)).getbbox() or (0, 0, 0, 0)
    return body.left + (left + right) // 2, body.top


@remembered
def _tail(fill: str) -> Image.Image:
    corners = [-9, 2 + 13j, 9]
    shapes = [flat([-8 - 3j, *corners, 8 - 3j], fill), Shape(corners, width=4)]
    return paint(shapes, (-20 - 20j, 20 + 20j))
