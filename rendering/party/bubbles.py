"""Speech bubbles."""

from PIL import Image

from rendering.common.areas import Area
from rendering.common.fonts import ROUND_BOLD
from rendering.common.lettering import Lettering
from rendering.common.painting import paint, stamp
from rendering.common.shapes import Shape, flat
from rendering.party.cache import remembered
from rendering.party.canvas import Canvas, Words
from rendering.party.palette import INK

_SIZE = 32
_PADDING = (16, 6)
_TAIL = 10


def bubble_for(cry: str, width: int, zoom: float = 1) -> Words:
    """A cry, set for a seat of some width."""
    room = round(zoom * (width - 2 * _PADDING[0])), round(zoom * 78)
    style = Lettering(round(zoom * _SIZE), ROUND_BOLD, lines=2, smallest=22)
    return Words(cry, style, room, _PADDING)


def headroom(bubble: Words | None) -> int:
    """The height that a bubble needs above its speaker."""
    return bubble.height + _TAIL if bubble else 0


def draw_bubble(canvas: Canvas, seat: Area, head: tuple[int, int], cry: Words, fill: str) -> None:
    """Draws a bubble that points at the top of the speaker's head, and keeps within the seat."""
    x, y = head
    left = max(seat.left, min(x - cry.width // 2, seat.right - cry.width))
    bubble = Area(left, y - headroom(cry), left + cry.width, y - _TAIL)
    canvas.label(bubble, cry, fill, INK, edge=INK)
    x = max(bubble.left + 30, min(x, bubble.right - 30))
    stamp(canvas.image, _tail(fill), (x, bubble.bottom - 2))


@remembered
def _tail(fill: str) -> Image.Image:
    corners = [-9, 2 + 13j, 9]
    shapes = [flat([-8 - 3j, *corners, 8 - 3j], fill), Shape(corners, width=4)]
    return paint(shapes, (-20 - 20j, 20 + 20j))
