"""The closing poster, with a title and a hoard for everyone and no ranking, and a group photo."""

from collections.abc import Sequence
from math import ceil

from PIL import Image

from engine.language import _, ngettext, pgettext
from engine.party.model.view import Guest, View
from engine.party.text.titles import Title, titles
from rendering.common.areas import Area, in_rows
from rendering.party import scenery
from rendering.party.canvas import WIDTH, Canvas
from rendering.party.captions import drawn_names
from rendering.party.dice import draw_heap
from rendering.party.guests import LIFT, seated
from rendering.party.palette import CRAYONS, CREAM, GOLD, INK, MUTED, NIGHT, PAPER, WHITE, mix
from rendering.party.seating import MARGIN, Row, draw_rows
from rendering.party.stickers import MONSTER_ROOMS, TOKEN, Pictures, stuff_sticker

_WALL = 212
_WIDEST_SEAT = 470
_PLATE = 250
_SHELF = 92
_LOWEST_ROW = 300


def draw_poster(view: View, players: Sequence[str], pictures: Pictures) -> Canvas:
    names, given, rows = drawn_names(view), titles(view.guests), []
    for seats in in_rows(view.order, 3 if len(view.order) < 10 else 4):
        plate = _PLATE + _SHELF * any(view.guests[s].eaten or view.guests[s].gifts for s in seats)
        rows.append(row := Row(view, seats, pictures, (_WIDEST_SEAT, plate), {}))
        row.height += 24  # For the flashes.
    canvas = _hall(view, _WALL + sum(row.height for row in rows) + 2 * MARGIN)
    for seat, stage, body, deeds in draw_rows(canvas, rows, _WALL + MARGIN):
        side, colour = min(stage.width + MARGIN, max(body.size) + 90), CRAYONS[seat % len(CRAYONS)]
        canvas.burst(body.centred(side, side), mix(colour, CREAM, 0.15), within=stage)
        heading, deeds = deeds.inset(12, 6).split_down(66)
        canvas.write(heading, names[seat], 42, lines=2)
        player = players[seat] if seat < len(players) else ""
        _draw_deeds(canvas, deeds, view.guests[seat], player, given[seat], pictures)
    return canvas


def draw_group(view: View, pictures: Pictures, tall: int = 874) -> Image.Image:
    """The monsters side by side with their names, by default in the shape of a cartoon."""
    canvas, names = _hall(view, tall), drawn_names(view)
    floor = Area(0, _WALL, WIDTH, tall).inset(MARGIN, 12)
    rows = in_rows(view.order, max(3, ceil(len(view.order) / (floor.height // _LOWEST_ROW))))
    height = min(470, floor.height // len(rows))
    band = floor.centred(floor.width, height * len(rows)).split_down(height)[0]
    lift = LIFT * any(guest.carried for guest in view.guests)
    scale = (height - 56 - lift) / MONSTER_ROOMS[max(m.size for m in view.monsters)][1]
    for seats in rows:
        for seat, place in zip(seats, band.columns(len(seats), _WIDEST_SEAT), strict=True):
            stage, label = place.inset(4, 2).split_down(-52)
            canvas.stand(seated(view.guests[seat], stage.width, pictures, scale), stage)
            canvas.panel(label, PAPER, 20, edge=INK)
            canvas.write(label.inset(12, 5), names[seat], 34, smallest=22)
        band = band.moved(0, height)
    return canvas.finished()


def _hall(view: View, floor: int) -> Canvas:
    eaten = sum(len(guest.eaten) + len(guest.gifts) for guest in view.guests)
    carried = sum(len(guest.carried) for guest in view.guests)
    title, words = _("Monster Party!"), _("In they squeeze, smallest first")
    if view.phase == "over":
        title = _("What a party!")
        tally = [ngettext("{count} eaten", "{count} eaten", eaten)] * bool(eaten)
        tally += [ngettext("{count} carried home", "{count} carried home", carried)] * bool(carried)
        words = " · ".join([*tally, _("no regrets")]) if tally else _("Nothing won, and no regrets")
    canvas = scenery.room(scenery.HALL, floor, _WALL, words)
    canvas.write(Area(30, 62, WIDTH - 30, _WALL - 8), title, 112, WHITE)
    return canvas


def _draw_deeds(
    canvas: Canvas, area: Area, guest: Guest, player: str, title: Title, pictures: Pictures
) -> None:
    byline, area = area.split_down(40)
    byline, heap = byline.split_across(-76)
    canvas.write(byline.inset(6, 0), player, 28, MUTED, bold=False, align="left")
    draw_heap(canvas, heap, guest.dice)
    ribbon, area = area.split_down(62)
    canvas.panel(ribbon.inset(0, 4), NIGHT, 16)
    canvas.write(ribbon.inset(8, 5), title.name, 36, GOLD, lines=2, smallest=21, ours=True)
    reason, shelf = area.split_down(68)
    canvas.write(reason, title.reason, 28, bold=False, lines=3, smallest=20, ours=True)
    if shelf.height < _SHELF:
        return
    shelf = shelf.split_down(-6)[0]
    canvas.panel(shelf, CREAM, 16)
    if eaten := (*guest.eaten, *(gift.stuff for gift in guest.gifts)):
        label, shelf = shelf.split_across(62)
        got, ate = pgettext("tiny label on Stuff", "Got"), pgettext("tiny label on Stuff", "Ate")
        canvas.write(label, got if guest.gifts else ate, 28, MUTED, smallest=16)
        places = shelf.columns(min(len(eaten), shelf.width // TOKEN[0]), TOKEN[0])
        for place, stuff in zip(places, reversed(eaten), strict=False):
            canvas.stick(stuff_sticker(stuff, pictures, TOKEN), place)
        if (more := len(eaten) - len(places)) > 0:
            canvas.badge(shelf.split_across(-58)[1].split_down(-36)[1], f"+{more}")
    else:
        canvas.write(shelf, _("Left room for pudding"), 28, MUTED, bold=False, lines=2, ours=True)
