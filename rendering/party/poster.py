"""The closing poster, with a title and a hoard for everyone and no ranking, and a group photo."""

from collections.abc import Sequence
from math import ceil

from PIL import Image

from engine.language import _, ngettext, pgettext
from engine.party.model.view import Guest, View
from engine.party.text.titles import Title, titles
from rendering.party import scenery
from rendering.party.canvas import WIDTH, Area, Canvas
from rendering.party.dice import draw_heap
from rendering.party.guests import LIFT, draw_hoard, draw_tag, seated, tag_of
from rendering.party.names import drawn_names
from rendering.party.palette import CRAYONS, CREAM, GOLD, INK, MUTED, NIGHT, PAPER, WHITE, mix
from rendering.party.scenery import SKIRTING, WALL
from rendering.party.seating import in_rows
from rendering.party.stickers import MONSTER_ROOMS, Pictures

_FLOOR = Area(10, WALL + 10, WIDTH - 10, WALL + 10)
_WIDEST_SEAT = 470
_PLATE = 250
_SHELF = 92
_LOWEST_ROW = 300


def draw_poster(
    view: View, players: Sequence[str], pictures: Pictures, *, for_dancing: bool = False
) -> Canvas:
    names, given = drawn_names(view.monsters), titles(view.guests)
    rows, stickers = [], {}
    for seats in in_rows(view.order, 3 if len(view.order) < 10 else 4):
        guests = [view.guests[s] for s in seats]
        width = min(_WIDEST_SEAT, _FLOOR.width // len(seats))
        for seat, guest in zip(seats, guests, strict=True):
            stickers[seat] = seated(guest, width - 12, pictures)
        above = max(170, *(stickers[seat].height for seat in seats)) + 20
        plate = _PLATE + _SHELF * any(guest.eaten or guest.gifts for guest in guests)
        tags = max((t.height for g in guests if (t := tag_of(g, width - 12))), default=0)
        rows.append((seats, width, above, plate, above + plate + tags + 12))
    canvas = _backdrop(view, _FLOOR.top + sum(row[-1] for row in rows) + 10 + SKIRTING, for_dancing)
    band = _FLOOR
    for seats, width, above, plate, height in rows:
        band = band._replace(top=band.bottom, bottom=band.bottom + height)
        for seat, place in zip(seats, band.columns(len(seats), width), strict=True):
            guest, colour = view.guests[seat], CRAYONS[seat % len(CRAYONS)]
            stage, rest = place.inset(6, 6).split_down(above)
            deeds, tag = rest.split_down(plate)
            middle = stage.split_down(-max(130, stickers[seat].height))[1]
            side = min(place.width, max(stickers[seat].size) + 90)
            canvas.burst(middle.centred(side, side), mix(colour, CREAM, 0.15), within=stage)
            canvas.stand(stickers[seat], stage)
            player = players[seat] if seat < len(players) else ""
            _draw_deeds(canvas, deeds, guest, names[seat], player, given[seat], pictures)
            draw_tag(canvas, tag.moved(0, -6), tag_of(guest, width - 12))
    return canvas


def draw_group(view: View, pictures: Pictures, tall: int = 990) -> Image.Image:
    """The monsters side by side with their names, by default in the shape of a cartoon."""
    canvas, names = _backdrop(view, tall), drawn_names(view.monsters)
    floor = _FLOOR._replace(bottom=tall - SKIRTING - 14)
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
    return canvas.image


def _backdrop(view: View, height: int, for_dancing: bool = False) -> Canvas:
    canvas = Canvas(scenery.room(height), for_dancing=for_dancing)
    eaten = sum(len(guest.eaten) + len(guest.gifts) for guest in view.guests)
    carried = sum(len(guest.carried) for guest in view.guests)
    title, words = _("Monster Party!"), _("In they squeeze, smallest first")
    if view.phase == "over":
        title = _("What a party!")
        tally = [ngettext("{count} eaten", "{count} eaten", eaten)] * bool(eaten)
        tally += [ngettext("{count} carried home", "{count} carried home", carried)] * bool(carried)
        words = " · ".join([*tally, _("no regrets")]) if tally else _("Nothing won, and no regrets")
    canvas.write(Area(30, 62, WIDTH - 30, WALL - 8), title, 112, WHITE)
    canvas.write(Area(30, height - SKIRTING + 8, WIDTH - 30, height - 8), words, 46, GOLD)
    return canvas


def _draw_deeds(
    canvas: Canvas,
    area: Area,
    guest: Guest,
    name: str,
    player: str,
    title: Title,
    pictures: Pictures,
) -> None:
    canvas.panel(area, PAPER, edge=INK)
    heading, area = area.inset(12, 6).split_down(66)
    canvas.write(heading, name, 42, lines=2)
    byline, area = area.split_down(40)
    byline, heap = byline.split_across(-76)
    canvas.write(byline.inset(6, 0), player, 28, MUTED, bold=False, align="left")
    draw_heap(canvas, heap, guest.dice)
    ribbon, area = area.split_down(62)
    canvas.panel(ribbon.inset(0, 4), NIGHT, 16)
    canvas.write(ribbon.inset(8, 5), title.name, 36, GOLD, smallest=22)
    reason, shelf = area.split_down(68)
    canvas.write(reason, title.reason, 28, bold=False, lines=2, smallest=21)
    if shelf.height < _SHELF:
        return
    shelf = shelf.split_down(-6)[0]
    canvas.panel(shelf, CREAM, 16)
    if eaten := (*guest.eaten, *(gift.stuff for gift in guest.gifts)):
        label, shelf = shelf.split_across(62)
        got, ate = pgettext("tiny label on Stuff", "Got"), pgettext("tiny label on Stuff", "Ate")
        canvas.write(label, got if guest.gifts else ate, 28, MUTED, smallest=16)
        draw_hoard(canvas, shelf, eaten, pictures)
    else:
        canvas.write(shelf, _("Left room for pudding"), 28, MUTED, bold=False, lines=2)
