"""The picture of a turn in progress: the Stuff beside its presenter, and the others in rows."""

from PIL import Image

from engine.language import _
from engine.party.model.events import Stuff
from engine.party.model.view import View
from engine.party.text.voice import dice
from rendering.common.areas import Area, in_rows
from rendering.common.painting import stamp
from rendering.party import scenery
from rendering.party.canvas import WIDTH, Canvas
from rendering.party.captions import cries, drawn_names, headline, scene_of
from rendering.party.dice import draw_heap
from rendering.party.palette import CREAM, INK, NIGHT, PINK, WHITE, mix
from rendering.party.props import prop
from rendering.party.seating import MARGIN, Row, draw_rows
from rendering.party.stickers import HERO, Pictures, stuff_sticker

_HEADING, _HORIZON = 160, 415
_WING, _PLATE = (280, 72), (340, 72)
"""The size of the presenter's plate, and the largest of the others'."""
_STAND = 126
"""What the cake stand and its label take of the stage's height."""
_SUNK = 11
"""How far the Stuff reaches over the cake stand's rim, so that it rests on the plate."""


def draw_arrival(view: View, pictures: Pictures) -> Image.Image:
    """Everyone at the party, round the Stuff if any has been brought."""
    stuff, said, names = view.turn and view.turn.stuff, cries(view), drawn_names(view)
    others = [seat for seat in view.order if not stuff or seat != stuff.presenter]
    most = 5 if len(others) > 8 else 4
    rows = [Row(view, seats, pictures, _PLATE, said) for seats in in_rows(others, most)]
    stage = Area(MARGIN, _HEADING + MARGIN, WIDTH - MARGIN, 300)
    if stuff:
        wing = Row(view, [stuff.presenter], pictures, _WING, said)
        sticker = stuff_sticker(stuff, pictures, HERO)
        stage, __ = stage.split_down(max(wing.height, sticker.height + _STAND + 10))
    floor = stage.bottom + sum(row.height for row in rows) + MARGIN
    setting = scenery.setting_of(view.number)
    canvas = scenery.room(setting, floor, _HORIZON, headline(view, names))
    canvas.image.paste(NIGHT, heading := Area(0, 0, WIDTH, _HEADING))
    places = list(draw_rows(canvas, rows, stage.bottom))
    if stuff:
        left, right = stage.split_across(_WING[0])
        _draw_stuff(canvas, right, stuff, sticker)
        places += wing.draw(canvas, left)
        canvas.write(heading.inset(30, 6), scene_of(stuff), 60, WHITE, lines=4)
    else:
        canvas.write(heading.inset(30, 6), _("Monster Party!"), 110, WHITE)
    for place in places:
        count = view.guests[place.seat].dice
        name, heap = place.plate.inset(13, 5).split_across(-72 if count > 9 else -56)
        canvas.write(
            name.split_across(-6)[0], names[place.seat], 36, lines=2, align="left", smallest=19
        )
        draw_heap(canvas, heap.centred(heap.width, 44), count)
    return canvas.finished()


def _draw_stuff(canvas: Canvas, area: Area, stuff: Stuff, sticker: Image.Image) -> None:
    above, below = area.split_down(-_STAND)
    body, side = canvas.stand(sticker, above.moved(0, _SUNK)), min(area.size)
    canvas.burst(body.centred(side, side), mix(PINK, CREAM, 0.4), within=area)
    stamp(canvas.image, prop("cake stand"), below.moved(0, -24).centre)
    canvas.panel(label := below.split_down(-46)[1].centred(340, 46), INK, 23)
    words = _("Turn {turn}, for {dice}", turn=stuff.number, dice=dice(stuff.dice))
    canvas.write(label.inset(12, 2), words, 32, WHITE, ours=True)
