"""A guest's seat in the picture of arriving Stuff, and the rows that seats make."""

from collections.abc import Sequence
from math import ceil

from engine.party.model.view import Guest
from rendering.party.bubbles import bubble_for, draw_bubble, head_of, headroom
from rendering.party.canvas import Area, Canvas
from rendering.party.dice import draw_heap
from rendering.party.guests import draw_tag, seated, tag_of
from rendering.party.palette import INK, PAPER, WHITE
from rendering.party.stickers import Pictures

_GAP = 5
_PLATE = 72
_TAG_OVERLAP = 4


class Seated:
    """A guest as one picture shows it, in a seat of some width."""

    def __init__(self, guest: Guest, name: str, cry: str, width: int, pictures: Pictures) -> None:
        self.guest, self.name = guest, name
        self.sticker = seated(guest, width - 2 * _GAP, pictures)
        self.bubble = bubble_for(cry, width - 2 * _GAP)
        self.tag = tag_of(guest, width - 2 * _GAP)
        self.height = self.sticker.height + headroom(self.bubble)
        """Above the plate with its name."""


class SeatRow:
    """Seats of one width, whose monsters stand on one line."""

    def __init__(self, seats: Sequence[Seated], width: int) -> None:
        self.seats, self.width = seats, width
        self._tags = max((seat.tag.height - _TAG_OVERLAP for seat in seats if seat.tag), default=0)
        above = max((seat.height for seat in seats), default=0)
        self.height = above + _PLATE + self._tags + 2 * _GAP

    def draw(self, canvas: Canvas, places: Sequence[Area]) -> None:
        """Draws each seat at the bottom of its place."""
        for seat, place in zip(self.seats, places, strict=True):
            above, below = place.inset(_GAP, _GAP).split_down(-_PLATE - self._tags)
            plate, tag = below.split_down(_PLATE)
            body = canvas.stand(seat.sticker, above)
            if seat.bubble:
                draw_bubble(canvas, above, head_of(seat.sticker, body), seat.bubble, WHITE)
            canvas.panel(plate, PAPER, 20, edge=INK)
            title, heap = plate.inset(13, 5).split_across(-72 if seat.guest.dice > 9 else -56)
            title = title.split_across(-6)[0]
            canvas.write(title, seat.name, 36, lines=2, align="left", smallest=23)
            draw_heap(canvas, heap.centred(heap.width, 44), seat.guest.dice)
            draw_tag(canvas, tag.moved(0, -_TAG_OVERLAP), seat.tag)


def in_rows(seats: Sequence[int], most: int) -> list[Sequence[int]]:
    """The seats in as few rows as hold them, evenly. The first rows take any that are over."""
    rows = []
    for left in range(ceil(len(seats) / most), 0, -1):
        count = ceil(len(seats) / left)
        rows.append(seats[:count])
        seats = seats[count:]
    return rows
