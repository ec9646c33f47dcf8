"""What every party picture shows of a guest: the monster, what it holds, and its tag."""

from collections.abc import Sequence
from math import ceil

from PIL import Image

from engine.party.model.events import Stuff
from engine.party.model.monster import Monster
from engine.party.model.view import Guest
from engine.words import shorten
from rendering.common.lettering import drawable
from rendering.party.canvas import Area, Canvas, Words
from rendering.party.palette import BERRY, WHITE
from rendering.party.stickers import (
    MONSTER_ROOMS,
    TOKEN,
    Pictures,
    Room,
    monster_sticker,
    stuff_sticker,
)

MOST_CARRIED = 4
"""How many stickers fit round a monster. A badge counts the older ones."""
LIFT = 52
"""How far a wide monster is raised, to sit on what it carries."""
_HELD = 26
"""How far carried Stuff reaches over the body."""
_TAG_TEXT = 28
_TAG_LINES = 2
_TAG_LETTER = 14
"""About how wide a letter is, to judge how many older effects fit."""
_TAG_PADDING = (14, 6)


def sized_monster(
    monster: Monster, widest: int, pictures: Pictures, scale: float = 1
) -> Image.Image:
    """A monster's sticker, larger the more squares it fills, for a seat of some width."""
    width, height = (int(side * scale) for side in MONSTER_ROOMS[monster.size])
    return monster_sticker(monster, pictures, (min(widest, width), height))


def height_with(sticker: Image.Image, carried: Sequence[Stuff], width: int) -> int:
    """The height of a monster and what it carries, in a seat of some width."""
    if _sits_on_it(sticker, carried, width):
        return sticker.height + LIFT
    return max(sticker.height, TOKEN[1] * min(2, ceil(len(carried) / 2)))


def draw_monster(
    canvas: Canvas, area: Area, sticker: Image.Image, carried: Sequence[Stuff], pictures: Pictures
) -> Area:
    """Stands a monster in an area with what it carries, and returns the monster's place."""
    (width, height), shown = TOKEN, carried[-MOST_CARRIED:][::-1]
    if _sits_on_it(sticker, carried, area.width):
        body = canvas.stick(sticker, area.moved(0, -LIFT), standing=True)
        places = area.inset(10, 0).split_down(-height)[1].columns(len(shown), width)
    else:
        body = canvas.stick(sticker, area, standing=True)
        sides = (
            min(area.right - width, body.right - _HELD),
            max(area.left, body.left + _HELD - width),
        )
        floors = area.bottom, area.bottom - height + 18
        places = [Area(x, y - height, x + width, y) for y in floors for x in sides]
    for stuff, place in zip(shown, places, strict=False):
        canvas.decorate(stuff_sticker(stuff, pictures, TOKEN), place)
    if (more := len(carried) - MOST_CARRIED) > 0:
        left = min(place.left for place in places)
        canvas.badge(Area(left, area.bottom - 36, left + 58, area.bottom), f"+{more}")
    return body


def _sits_on_it(sticker: Image.Image, carried: Sequence[Stuff], width: int) -> bool:
    """Whether its Stuff goes underneath, because at its sides that would hide its face."""
    return len(carried) > 1 and sticker.width + 2 * (TOKEN[0] - _HELD) > width + 2 * _HELD


def tag_of(guest: Guest, width: int) -> Words | None:
    """What has happened to a monster, set for a seat of some width."""
    if not guest.effects:
        return None
    words = _tag_words(guest, width)
    return Words(words, _TAG_TEXT, _tag_room(width), _TAG_PADDING, _TAG_LINES, smallest=26)


def draw_tag(canvas: Canvas, area: Area, tag: Words | None) -> None:
    """Hangs a tag from the top of an area."""
    if tag:
        canvas.label(area.split_down(tag.height)[0], tag, BERRY, WHITE)


def mishaps(guest: Guest) -> list[str]:
    """The different things that have happened to a monster, newest first."""
    words = (drawable(effect.words, "Not quite itself") for effect in reversed(guest.effects))
    return list(dict.fromkeys(said.rstrip(".") or said for said in words))


def _tag_words(guest: Guest, width: int) -> str:
    """The newest effect, then older ones while they fit whole, then a count of the rest."""
    words, *older = mishaps(guest)
    letters = _TAG_LINES * _tag_room(width)[0] // _TAG_LETTER - 8
    while older and len(longer := f"{words} · {older[0]}") <= letters + 8 * (len(older) == 1):
        words, older = longer, older[1:]
    return f"{shorten(words, letters)} +{len(older)} more" if older else words


def _tag_room(width: int) -> Room:
    return width - 2 * _TAG_PADDING[0], 68


def draw_hoard(canvas: Canvas, area: Area, hoard: Sequence[Stuff], pictures: Pictures) -> None:
    """The newest Stuff in a row, with a count of what does not fit."""
    places = area.columns(min(len(hoard), area.width // TOKEN[0]), TOKEN[0])
    for place, stuff in zip(places, reversed(hoard), strict=False):
        canvas.stick(stuff_sticker(stuff, pictures, TOKEN), place)
    if (more := len(hoard) - len(places)) > 0:
        canvas.badge(area.split_across(-58)[1].split_down(-36)[1], f"+{more}")
