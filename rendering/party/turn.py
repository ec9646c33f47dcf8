"""A turn's picture: the Stuff on a stage between two monsters, and the others in rows below."""

from collections.abc import Sequence
from dataclasses import replace

from PIL import Image

from engine.party.model.view import Turn, View
from engine.protocol import Seat
from engine.words import counted
from rendering.party import scenery
from rendering.party.canvas import WIDTH, Area, Canvas
from rendering.party.captions import caption, headline, holder, shown_turn
from rendering.party.names import drawn_names, short_names
from rendering.party.palette import CREAM, GOLD, INK, PINK, WHITE, mix
from rendering.party.scenery import SKIRTING, WALL
from rendering.party.seating import Seated, SeatRow, in_rows
from rendering.party.stickers import HERO, PRIZE, Pictures, stuff_sticker

_MARGIN = 10
_FLOOR = Area(_MARGIN, WALL + _MARGIN, WIDTH - _MARGIN, WALL + _MARGIN)
_WING = 280
"""The width of a seat on the stage."""
_WIDEST_SEAT = 340
_STAGE = 680
_STAND = 126
"""What the cake stand and its label take of the stage's height."""
_SUNK = 22
"""How far the Stuff reaches over the cake stand's rim, so that it rests on the plate."""
PANEL_HEIGHT = WALL + 2 * _MARGIN + _STAGE + SKIRTING


def draw_turn(view: View, pictures: Pictures) -> Image.Image:
    """Everyone at the party, round the Stuff if any has been brought."""
    turn = shown_turn(view)
    on_stage = _on_stage(turn) if turn else []
    arriving = len(on_stage) == 1
    others = [seat for seat in view.order if seat not in on_stage]
    rows = [
        _row(view, seats, min(_WIDEST_SEAT, _FLOOR.width // len(seats)), pictures, brief=arriving)
        for seats in in_rows(others, 5 if arriving and len(others) > 8 else 4)
    ]
    stage = _row(view, on_stage, _WING, pictures, brief=arriving)
    height = 0
    if turn:
        room = HERO if arriving else PRIZE
        sticker = stuff_sticker(turn.stuff, pictures, room)
        height = max(stage.height, sticker.height + _STAND + 10)
    heights = [row.height for row in rows]
    canvas = _backdrop(view, WALL + 2 * _MARGIN + height + sum(heights) + SKIRTING)
    band = _FLOOR._replace(bottom=_FLOOR.top + height)
    if turn:
        _draw_stage(canvas, band, turn, sticker, stage, pictures)
    for row, height in zip(rows, heights, strict=True):
        band = band._replace(top=band.bottom, bottom=band.bottom + height)
        row.draw(canvas, band.columns(len(row.seats), row.width), pictures)
    return canvas.image


def draw_panel(view: View, turn: Turn, pictures: Pictures) -> Image.Image:
    """The stage alone, always at one size, for time-lapses and very long albums."""
    canvas = _backdrop(view, PANEL_HEIGHT)
    stage = _row(view, _on_stage(turn), _WING, pictures)
    band = _FLOOR._replace(bottom=_FLOOR.top + _STAGE)
    _draw_stage(canvas, band, turn, stuff_sticker(turn.stuff, pictures, PRIZE), stage, pictures)
    return canvas.image


def _on_stage(turn: Turn) -> list[Seat]:
    """The presenter, and whoever has the Stuff or else tried for it last."""
    star = holder(turn)
    if star is None or star == turn.stuff.presenter:
        star = turn.tries[-1].seat if turn.tries else None
    return [turn.stuff.presenter] if star is None else [turn.stuff.presenter, star]


def _row(
    view: View, seats: Sequence[Seat], width: int, pictures: Pictures, *, brief: bool = False
) -> SeatRow:
    """A `brief` row has no lines under its names, which leaves the picture to the Stuff."""
    names, seated = drawn_names(view.monsters), []
    for seat in seats:
        says = replace(caption(view, seat), rows=()) if brief else caption(view, seat)
        seated.append(Seated(view.guests[seat], names[seat], says, width, pictures))
    return SeatRow(seated, width)


def _backdrop(view: View, height: int) -> Canvas:
    """The room, with the scene on its wall and the headline below its floor."""
    canvas, turn = Canvas(scenery.room(height)), shown_turn(view)
    wall = Area(30, 58, WIDTH - 30, WALL - 6)
    if turn:
        fallback = "Some very mysterious Stuff"
        canvas.write(wall, turn.stuff.scene, 60, WHITE, lines=4, fallback=fallback)
    else:
        canvas.write(wall, "Monster Party!", 110, WHITE)
    foot = Area(30, height - SKIRTING + 8, WIDTH - 30, height - 8)
    words = headline(view, short_names(drawn_names(view.monsters)))
    canvas.write(foot, words, 52, GOLD, lines=2, english=True)
    return canvas


def _draw_stage(
    canvas: Canvas, area: Area, turn: Turn, stuff: Image.Image, stage: SeatRow, pictures: Pictures
) -> None:
    left, middle = area.split_across(_WING)
    wings = [left]
    if len(stage.seats) > 1:
        middle, right = middle.split_across(-_WING)
        wings.append(right)
    above, below = middle.split_down(-_STAND)
    label = below.split_down(-46)[1].centred(340, 46)
    top = Area(above.left, above.bottom - stuff.height, above.right, above.bottom + _SUNK)
    canvas.burst(top.centred(middle.width, middle.width), mix(PINK, CREAM, 0.4), within=area)
    canvas.decorate(scenery.cake_stand(340), below.split_down(-40)[0].moved(0, -4))
    canvas.stick(stuff, above.moved(0, _SUNK // 2), standing=True)
    canvas.panel(label, INK, 23)
    words = f"Turn {turn.stuff.number}, for {counted(turn.stuff.dice, 'die', 'dice')}"
    canvas.write(label.inset(12, 2), words, 32, WHITE)
    stage.draw(canvas, wings, pictures)
