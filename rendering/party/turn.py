"""A turn's picture: the monsters round the Stuff, with the dice that they rolled."""

from collections.abc import Mapping

from PIL import Image

from engine.party.model.view import Guest, View
from engine.words import counted, shorten
from rendering.party import scenery
from rendering.party.bubbles import HEADROOM, draw_bubble, head_of
from rendering.party.canvas import WIDTH, Area, Canvas
from rendering.party.captions import Caption, Row, caption, headline, shown_turn
from rendering.party.dice import die, draw_heap, draw_roll
from rendering.party.guests import draw_stuff, sized_monster
from rendering.party.names import drawn_names, short_names
from rendering.party.palette import CREAM, GOLD, INK, MUTED, PAPER, PINK, WHITE, mix
from rendering.party.seating import SKIRTING, WALL, seating

_NAME = 66
_ROW = 46
_SUNK = 24
"""How far the Stuff reaches over the cake stand's rim, so that it rests on the plate."""


def draw_turn(view: View, pictures: Mapping[str, bytes]) -> Image.Image:
    plan, turn, names = seating(len(view.guests)), shown_turn(view), drawn_names(view.monsters)
    canvas = Canvas(scenery.room(plan.height, WALL, SKIRTING).convert("RGB"))
    wall = Area(30, 60, WIDTH - 30, WALL - 6)
    if turn:
        fallback = "Some very mysterious Stuff"
        canvas.write(wall, turn.stuff.scene, 56, WHITE, lines=4, fallback=fallback)
    else:
        canvas.write(wall, "Monster Party!", 110, WHITE)
    _draw_centrepiece(canvas, plan.stuff, view, pictures)
    for seat, area in enumerate(plan.seats):
        _draw_guest(canvas, area, view.guests[seat], names[seat], caption(view, seat), pictures)
    foot = Area(30, plan.height - SKIRTING + 8, WIDTH - 30, plan.height - 8)
    canvas.write(foot, headline(view, short_names(names)), 52, GOLD, lines=2, english=True)
    return canvas.image


def describe_turn(view: View) -> str:
    """The most important facts come first, because the end may be cut off."""
    turn, names = shown_turn(view), short_names([monster.name for monster in view.monsters])
    setting = f"{len(names)} monsters round an empty cake stand."
    if turn:
        setting = f"Turn {turn.stuff.number}. The Stuff: “{shorten(turn.stuff.scene, 120)}”."
    guests = []
    for seat, name in enumerate(names):
        rolls = [
            f"{row.words} {max(row.roll)}" + (f" against {row.against}" if row.against else "")
            for row in caption(view, seat).rows
            if row.roll
        ]
        guests.append(f"{name}: {', '.join([*rolls, f'{view.guests[seat].dice} Stuff'])}.")
    return " ".join([setting, headline(view, names), *guests])


def _draw_centrepiece(
    canvas: Canvas, area: Area, view: View, pictures: Mapping[str, bytes]
) -> None:
    turn = shown_turn(view)
    area, label = area.centred(area.width, min(area.height, 450)).split_down(-56)
    stand = scenery.cake_stand(area.width - 70)
    above, below = area.split_down(_SUNK - stand.height)
    canvas.decorate(scenery.burst(area.size, mix(PINK, CREAM, 0.45)), area)
    canvas.decorate(stand, below.moved(0, -_SUNK // 2))
    if turn:
        draw_stuff(canvas, above.inset(36, 20).moved(0, 20), turn.stuff, pictures, standing=True)
        words = f"Turn {turn.stuff.number}, for {counted(turn.stuff.dice, 'die', 'dice')}"
    else:
        canvas.write(above, "?", 200, MUTED)
        words = "No Stuff yet"
    canvas.write(label, words, 34)


def _draw_guest(
    canvas: Canvas,
    area: Area,
    guest: Guest,
    name: str,
    says: Caption,
    pictures: Mapping[str, bytes],
) -> None:
    above, plate = area.split_down(-(_NAME + max(2, len(says.rows)) * _ROW + 12))
    stage = above.split_down(HEADROOM)[1]
    if says.has_it:
        canvas.decorate(scenery.burst(above.size), above)
    sticker = sized_monster(stage, guest.monster, pictures)
    body = canvas.stick(sticker, stage, standing=True)
    if says.cry:
        draw_bubble(canvas, above, head_of(sticker, body), says.cry, GOLD if says.has_it else WHITE)
    canvas.panel(plate, mix(GOLD, PAPER, 0.35) if says.has_it else PAPER, 20, edge=INK)
    top, rest = plate.inset(13, 4).split_down(_NAME)
    title, heap = top.split_across(-72)
    canvas.write(title.split_across(-6)[0], name, 38, lines=2, align="left", smallest=23)
    draw_heap(canvas, heap.centred(72, 46), guest.dice)
    for row in says.rows:
        line, rest = rest.split_down(_ROW)
        _draw_row(canvas, line, row)


def _draw_row(canvas: Canvas, area: Area, row: Row) -> None:
    if not row.roll:
        canvas.write(area, row.words, 29, MUTED, bold=False, align="left")
        return
    label, area = area.split_across(76)
    canvas.write(label, row.words, 28, align="left")
    if row.against is None:
        draw_roll(canvas, area, row.roll, dark=row.risked)
        return
    left = draw_roll(canvas, area.split_across(-_ROW - 32)[0], row.roll)
    versus, rest = area._replace(left=left.left).split_across(34)
    canvas.write(versus, "vs", 27, MUTED, bold=False)
    canvas.stick(die(row.against, _ROW - 4, True), rest.split_across(_ROW - 2)[0])
