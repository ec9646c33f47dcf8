"""The closing poster: everyone in seat order, with a title and a hoard, and no ranking."""

from collections.abc import Mapping, Sequence

from PIL import Image

from engine.party.model.view import Guest, View
from engine.party.text.titles import Title, titles
from engine.words import counted
from rendering.party import scenery
from rendering.party.canvas import WIDTH, Area, Canvas
from rendering.party.dice import draw_heap
from rendering.party.guests import draw_hoard, sized_monster
from rendering.party.names import drawn_names, short_names
from rendering.party.palette import BERRY, CRAYONS, CREAM, GOLD, INK, MUTED, PAPER, WHITE, mix

_WALL = 210
_SKIRTING = 90
_ROWS = {
    2: (2,),
    3: (3,),
    4: (2, 2),
    5: (2, 3),
    6: (3, 3),
    7: (2, 3, 2),
    8: (3, 2, 3),
    9: (3, 3, 3),
    10: (3, 4, 3),
}
_ROW_HEIGHTS = {1: 700, 2: 660, 3: 586}


def draw_poster(view: View, players: Sequence[str], pictures: Mapping[str, bytes]) -> Image.Image:
    rows = _ROWS[len(view.guests)]
    step = _ROW_HEIGHTS[len(rows)]
    height = _WALL + step * len(rows) + 24 + _SKIRTING
    canvas = Canvas(scenery.room(height, _WALL, _SKIRTING).convert("RGB"))
    canvas.write(Area(30, 62, WIDTH - 30, _WALL - 8), "What a party!", 112, WHITE)
    first = Area(10, _WALL + 10, WIDTH - 10, _WALL + 10 + step)
    places = [a for i, n in enumerate(rows) for a in first.moved(0, i * step).columns(n, 470)]
    names = drawn_names(view.monsters)
    for seat, title in enumerate(titles(view.guests)):
        guest, colour = view.guests[seat], CRAYONS[seat % len(CRAYONS)]
        above, plate = places[seat].inset(6, 6).split_down(-328)
        canvas.decorate(scenery.burst(above.size, mix(colour, CREAM, 0.35)), above)
        canvas.stick(sized_monster(above, guest.monster, pictures), above, standing=True)
        canvas.panel(plate, PAPER, edge=INK)
        heading, rest = plate.inset(12, 6).split_down(66)
        canvas.write(heading, names[seat], 42, lines=2)
        player = players[seat] if seat < len(players) else ""
        _draw_deeds(canvas, rest, guest, player, title, pictures)
    eaten = sum(len(guest.eaten) + len(guest.gifts) for guest in view.guests)
    carried = sum(len(guest.carried) for guest in view.guests)
    foot = Area(30, height - _SKIRTING + 8, WIDTH - 30, height - 8)
    words = f"{counted(eaten, 'thing')} eaten · {carried} carried home · no regrets"
    canvas.write(foot, words, 42, GOLD)
    return canvas.image


def describe_poster(view: View) -> str:
    names = short_names([monster.name for monster in view.monsters])
    guests = (
        f"{name}, “{title.name}”, with {counted(len(guest.hoard), 'thing')} and {guest.dice} Stuff."
        for name, title, guest in zip(names, titles(view.guests), view.guests, strict=True)
    )
    return " ".join(["The closing poster of the party.", *guests])


def _draw_deeds(
    canvas: Canvas,
    area: Area,
    guest: Guest,
    player: str,
    title: Title,
    pictures: Mapping[str, bytes],
) -> None:
    byline, area = area.split_down(34)
    canvas.write(byline, player, 28, MUTED, bold=False)
    ribbon, area = area.split_down(78)
    canvas.panel(ribbon.inset(0, 3), BERRY, 16)
    canvas.write(ribbon.inset(8, 4), title.name, 36, WHITE, lines=2)
    reason, shelf = area.split_down(66)
    canvas.write(reason, title.reason, 28, bold=False, lines=2)
    shelf = shelf.split_down(-4)[0]
    canvas.panel(shelf, CREAM, 16)
    heap, shelf = shelf.inset(8, 0).split_across(76)
    draw_heap(canvas, heap.centred(76, 48), guest.dice)
    if guest.hoard:
        draw_hoard(canvas, shelf, guest.hoard, pictures)
    else:
        canvas.write(shelf, "and memories", 28, MUTED, bold=False, smallest=22)
