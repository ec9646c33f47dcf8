"""Guests in rows: each monster over a plate and its tag, and under any speech bubble."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from engine.party.model.view import View
from engine.protocol import Seat
from rendering.common.areas import Area
from rendering.party.bubbles import bubble_for, draw_bubble, headroom
from rendering.party.canvas import WIDTH, Canvas
from rendering.party.guests import seated, tag_of
from rendering.party.looks import crown_of
from rendering.party.palette import BERRY, INK, PAPER, WHITE
from rendering.party.stickers import Pictures

MARGIN = 10
_GAP = 5
_TAG_OVERLAP = 4


class Place(NamedTuple):
    """Where a row has put a guest."""

    seat: Seat
    stage: Area
    body: Area
    plate: Area


class Row:
    """Seats of one width, whose monsters stand on one line."""

    def __init__(
        self,
        view: View,
        seats: Sequence[Seat],
        pictures: Pictures,
        plate: tuple[int, int],
        cries: Mapping[Seat, str],
    ) -> None:
        """`plate` is the greatest width of a seat, and the height of its plate."""
        self._width, self._plate = min(plate[0], (WIDTH - 2 * MARGIN) // len(seats)), plate[1]
        inner = self._width - 2 * _GAP
        self._stickers = {seat: seated(view.guests[seat], inner, pictures) for seat in seats}
        self._bubbles = {seat: bubble_for(cry, inner) for seat in seats if (cry := cries.get(seat))}
        self._tags = {seat: tag_of(view.guests[seat], inner) for seat in seats}
        above = max(self._stickers[s].height + headroom(self._bubbles.get(s)) for s in seats)
        tags = max(tag.height - _TAG_OVERLAP if tag else 0 for tag in self._tags.values())
        self._below = self._plate + tags
        self.height = above + self._below + 2 * _GAP

    def draw(self, canvas: Canvas, band: Area) -> Iterator[Place]:
        """Draws each seat along the bottom of a band, and leaves its plate blank."""
        columns = band.columns(len(self._stickers), self._width)
        for (seat, sticker), column in zip(self._stickers.items(), columns, strict=True):
            stage, below = column.inset(_GAP, _GAP).split_down(-self._below)
            plate, under = below.split_down(self._plate)
            body = canvas.stand(sticker, stage)
            if bubble := self._bubbles.get(seat):
                draw_bubble(canvas, stage, (body.left + crown_of(sticker), body.top), bubble, WHITE)
            canvas.panel(plate, PAPER, 20, edge=INK)
            if tag := self._tags[seat]:
                canvas.label(
                    under.moved(0, -_TAG_OVERLAP).split_down(tag.height)[0], tag, BERRY, WHITE
                )
            yield Place(seat, stage, body, plate)


def draw_rows(canvas: Canvas, rows: Sequence[Row], top: int) -> Iterator[Place]:
    for row in rows:
        yield from row.draw(canvas, Area(MARGIN, top, WIDTH - MARGIN, top + row.height))
        top += row.height
