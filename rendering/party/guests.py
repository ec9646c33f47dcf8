"""What every party picture shows of a guest: the monster itself, and its hoard."""

from collections.abc import Mapping, Sequence

from PIL import Image

from engine.party.model.events import Stuff
from engine.party.model.monster import SQUARES, Monster
from rendering.party.canvas import Area, Canvas
from rendering.party.palette import MUTED
from rendering.party.stickers import monster_sticker, stuff_sticker

_SMALLEST_SHARE = 0.8


def sized_monster(area: Area, monster: Monster, pictures: Mapping[str, bytes]) -> Image.Image:
    """Its sticker for an area, which only the larger monsters fill."""
    share = _SMALLEST_SHARE + (1 - _SMALLEST_SHARE) * min(1, monster.size / (SQUARES - 2))
    room = int(area.width * share), int(area.height * share)
    return monster_sticker(monster, pictures.get(monster.picture or ""), room)


def draw_stuff(
    canvas: Canvas,
    area: Area,
    stuff: Stuff,
    pictures: Mapping[str, bytes],
    *,
    standing: bool = False,
) -> None:
    sticker = stuff_sticker(stuff, pictures.get(stuff.picture or ""), area.size)
    canvas.stick(sticker, area, standing=standing)


def draw_hoard(
    canvas: Canvas, area: Area, hoard: Sequence[Stuff], pictures: Mapping[str, bytes]
) -> None:
    """In a row, ending with a count of those that do not fit."""
    places = area.columns(min(len(hoard), area.width * 5 // (area.height * 4)), area.height)
    if len(hoard) > len(places):
        last = places.pop()
        canvas.write(last, f"+{len(hoard) - len(places)}", 36, MUTED)
    for place, stuff in zip(places, hoard, strict=False):
        draw_stuff(canvas, place, stuff, pictures)
