"""Speech bubbles."""

from PIL import Image

from rendering.common.painting import paint
from rendering.common.shapes import Shape, flat
from rendering.party.cache import remembered
from rendering.party.canvas import Area, Canvas, Words
from rendering.party.palette import INK

_SIZE = 32
_PADDING = (16, 6)
_TAIL = 10


def bubble_for(cry: str, width: int, zoom: float = 1) -> Words | None:
    """A cry, set for a seat of some width."""
    room = round(zoom * (width - 2 * _PADDING[0])), round(zoom * 78)
    return Words(cry, round(zoom * _SIZE), room, _PADDING, lines=2) if cry else None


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
    canvas.decorate(_tail(fill), Area(x - 20, bubble.bottom - 22, x + 20, bubble.bottom + 18))


def head_of(sticker: Image.Image, body: Area) -> tuple[int, int]:
    """The middle of whatever is highest in a sticker that stands in `body`."""
    left, _, right, _ = sticker.crop((0, 0, body.width, body.height // 4)).getbbox() or (0, 0, 0, 0)
    return body.left + (left + right) // 2, body.top


@remembered
def _tail(fill: str) -> Image.Image:
    corners = [-9, 2 + 13j, 9]
    shapes = [flat([-8 - 3j, *corners, 8 - 3j], fill), Shape(corners, width=4)]
    return paint(shapes, (-20 - 20j, 20 + 20j))
