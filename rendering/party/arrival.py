"""The picture of a turn in progress: the Stuff beside its presenter, and the others in rows."""

from collections.abc import Sequence

from PIL import Image

from engine.language import _
from engine.party.model.view import Turn, View
from engine.party.text.voice import dice
from engine.protocol import Seat
from rendering.party import scenery
from rendering.party.canvas import WIDTH, Area, Canvas
from rendering.party.captions import cry, headline, scene_of
from rendering.party.names import drawn_names, short_names
from rendering.party.palette import CREAM, GOLD, INK, NIGHT, PINK, WHITE, mix
from rendering.party.scenery import SKIRTING
from rendering.party.seating import Seated, SeatRow, in_rows
from rendering.party.stickers import HERO, Pictures, stuff_sticker

_MARGIN = 10
_HEADING = 160
_HORIZON = 255
_WING = 280
"""The width of the presenter's seat."""
_WIDEST_SEAT = 340
_STAND = 126
"""What the cake stand and its label take of the stage's height."""
_SUNK = 22
"""How far the Stuff reaches over the cake stand's rim, so that it rests on the plate."""


def draw_arrival(view: View, pictures: Pictures) -> Image.Image:
    """Everyone at the party, round the Stuff if any has been brought."""
    turn, floor = view.turn, Area(_MARGIN, _HEADING + _MARGIN, WIDTH - _MARGIN, 0)
    on_stage = [turn.stuff.presenter] if turn else []
    others = [seat for seat in view.order if seat not in on_stage]
    rows = [
        _row(view, seats, min(_WIDEST_SEAT, floor.width // len(seats)), pictures)
        for seats in in_rows(others, 5 if len(others) > 8 else 4)
    ]
    wing, height = _row(view, on_stage, _WING, pictures), _HORIZON // 2
    if turn:
        sticker = stuff_sticker(turn.stuff, pictures, HERO)
        height = max(wing.height, sticker.height + _STAND + 10)
    canvas = _backdrop(view, 2 * _MARGIN + height + sum(row.height for row in rows))
    band = floor._replace(bottom=floor.top + height)
    if turn:
        left, stage = band.split_across(_WING)
        _draw_stuff(canvas, stage, turn, sticker)
        wing.draw(canvas, [left])
    for row in rows:
        band = band._replace(top=band.bottom, bottom=band.bottom + row.height)
        row.draw(canvas, band.columns(len(row.seats), row.width))
    return canvas.image


def _row(view: View, seats: Sequence[Seat], width: int, pictures: Pictures) -> SeatRow:
    names, row = drawn_names(view.monsters), []
    for seat in seats:
        says = (
            cry(view, view.turn, seat) if view.turn else _("Me first!") * (seat == view.presenter)
        )
        row.append(Seated(view.guests[seat], names[seat], says, width, pictures))
    return SeatRow(row, width)


def _backdrop(view: View, height: int) -> Canvas:
    """The turn's setting, that high, with the scene above it and the headline below."""
    size, setting = (WIDTH, _HEADING + height + SKIRTING), scenery.setting_of(view.number)
    canvas = Canvas(scenery.landscape(setting, size, _HEADING + _HORIZON))
    canvas.image.paste(NIGHT, (0, 0, WIDTH, _HEADING))
    canvas.image.paste(NIGHT, (0, _HEADING + height, *size))
    top, foot = Area(30, 6, WIDTH - 30, _HEADING - 6), _HEADING + height
    if view.turn:
        canvas.write(top, scene_of(view.turn.stuff), 60, WHITE, lines=4)
    else:
        canvas.write(top, _("Monster Party!"), 110, WHITE)
    words = headline(view, short_names(drawn_names(view.monsters)))
    band = Area(30, foot + 8, WIDTH - 30, foot + SKIRTING - 8)
    canvas.write(band, words, 52, GOLD, lines=2, english=True)
    return canvas


def _draw_stuff(canvas: Canvas, area: Area, turn: Turn, stuff: Image.Image) -> None:
    above, below = area.split_down(-_STAND)
    label = below.split_down(-46)[1].centred(340, 46)
    top = Area(above.left, above.bottom - stuff.height, above.right, above.bottom + _SUNK)
    side = min(area.width, area.height)
    canvas.burst(top.centred(side, side), mix(PINK, CREAM, 0.4), within=area)
    canvas.decorate(scenery.cake_stand(340), below.split_down(-40)[0].moved(0, -4))
    canvas.stick(stuff, above.moved(0, _SUNK // 2), standing=True)
    canvas.panel(label, INK, 23)
    words = _("Turn {turn}, for {dice}", turn=turn.stuff.number, dice=dice(turn.stuff.dice))
    canvas.write(label.inset(12, 2), words, 32, WHITE)
