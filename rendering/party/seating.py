"""A guest's seat in a turn's picture, and the rows that seats make."""

from collections.abc import Sequence
from math import ceil

from engine.party.model.view import Guest
from rendering.party.bubbles import bubble_for, draw_bubble, head_of, headroom
from rendering.party.canvas import Area, Canvas
from rendering.party.captions import Caption
from rendering.party.guests import draw_monster, draw_tag, height_with, sized_monster, tag_of
from rendering.party.palette import GOLD, PAPER, WHITE, mix
from rendering.party.plates import draw_plate, plate_height
from rendering.party.stickers import Pictures

_GAP = 5
_TAG_OVERLAP = 4


class Seated:
    """A guest as one picture shows it, in a seat of some width."""

    def __init__(
        self, guest: Guest, name: str, says: Caption, width: int, pictures: Pictures
    ) -> None:
        self.guest, self.name, self.says = guest, name, says
        self.sticker = sized_monster(guest.monster, width - 2 * _GAP, pictures)
        self.bubble = bubble_for(says.cry, width - 2 * _GAP)
        self.tag = tag_of(guest, width - 2 * _GAP)
        standing = height_with(self.sticker, guest.carried, width - 2 * _GAP)
        self.height = standing + headroom(self.bubble)
        """Above its plate."""


class SeatRow:
    """Seats of one width, whose monsters stand on one line."""

    def __init__(self, seats: Sequence[Seated], width: int) -> None:
        self.seats, self.width = seats, width
        self._plates = plate_height(max((len(seat.says.rows) for seat in seats), default=0))
        self._tags = max((seat.tag.height - _TAG_OVERLAP for seat in seats if seat.tag), default=0)
        above = max((seat.height for seat in seats), default=0)
        self.height = above + self._plates + self._tags + 2 * _GAP

    def draw(self, canvas: Canvas, places: Sequence[Area], pictures: Pictures) -> None:
        """Draws each seat at the bottom of its place."""
        for seat, place in zip(self.seats, places, strict=True):
            says = seat.says
            above, below = place.inset(_GAP, _GAP).split_down(-self._plates - self._tags)
            plate, tag = below.split_down(self._plates)
            if says.has_it:
                behind = above.split_down(-seat.sticker.height)[1]
                side = max(seat.sticker.size) + 70
                canvas.burst(behind.centred(side, side), GOLD, within=above)
            body = draw_monster(canvas, above, seat.sticker, seat.guest.carried, pictures)
            if seat.bubble:
                head = head_of(seat.sticker, body)
                draw_bubble(canvas, above, head, seat.bubble, GOLD if says.has_it else WHITE)
            fill = mix(GOLD, PAPER, 0.35) if says.has_it else PAPER
            draw_plate(canvas, plate, fill, seat.name, seat.guest.dice, says.rows)
            draw_tag(canvas, tag.moved(0, -_TAG_OVERLAP), seat.tag)


def in_rows(seats: Sequence[int], most: int) -> list[Sequence[int]]:
    """The seats in as few rows as hold them, evenly. The first rows take any that are over."""
    rows = []
    for left in range(ceil(len(seats) / most), 0, -1):
        count = ceil(len(seats) / left)
        rows.append(seats[:count])
        seats = seats[count:]
    return rows
