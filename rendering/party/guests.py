"""What every party picture shows of a guest: the monster, what it holds, and its tag."""

from collections.abc import Sequence
from math import ceil

from PIL import Image

from engine.language import _
from engine.party.model.events import Stuff
from engine.party.model.view import Guest
from engine.party.stock import shown
from engine.party.text.looks import look_of
from engine.words import shorten
from rendering.common.lettering import drawable
from rendering.party.canvas import Area, Canvas, Words
from rendering.party.looks import changed
from rendering.party.palette import BERRY, WHITE
from rendering.party.stickers import (
    ACTOR,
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


def dressed(guest: Guest, pictures: Pictures, room: Room) -> Image.Image:
    """A monster's sticker, as what has happened to it has left it."""
    return changed(monster_sticker(guest.monster, pictures, room), look_of(guest.effects), room)


def seated(guest: Guest, widest: int, pictures: Pictures, scale: float = 1) -> Image.Image:
    """A monster and what it carries, larger the more squares it fills, in a seat of some width."""
    width, height = (int(side * scale) for side in MONSTER_ROOMS[guest.monster.size])
    room = min(widest * 8 // 9 if look_of(guest.effects).size > 0 else widest, width), height
    return laden(dressed(guest, pictures, room), guest.carried, pictures, widest)


def laden(
    sticker: Image.Image, carried: Sequence[Stuff], pictures: Pictures, widest: int = ACTOR[0]
) -> Image.Image:
    """A monster with its newest Stuff: at its sides, or under it if that would hide its face."""
    if not carried:
        return sticker
    side, held = TOKEN[0], carried[-MOST_CARRIED:][::-1]
    # Against its feet, which may be well within the reach of its arms.
    feet = sticker.crop((0, sticker.height - side, *sticker.size)).getbbox() or (0, 0, 0, 0)
    width = 2 * (max(sticker.width - 2 * feet[0], 2 * feet[2] - sticker.width) // 2 + side - _HELD)
    sits = len(held) > 1 and width > widest + 2 * _HELD
    height = sticker.height + LIFT if sits else max(sticker.height, side * ceil(len(held) / 2))
    canvas = Canvas(Image.new("RGBa", (max(sticker.width, min(width, widest)), height)))
    area = Area(0, 0, *canvas.image.size)
    canvas.decorate(sticker, area.moved(0, -LIFT * sits).split_down(-sticker.height)[1])
    if sits:
        places = area.inset(10, 0).split_down(-side)[1].columns(len(held), side)
    else:
        floors, ends = (height, height - side + 18), area.centred(min(width, area.width), height)
        sides = ends.right - side, ends.left
        places = [Area(x, y - side, x + side, y) for y in floors for x in sides]
    for stuff, place in zip(held, places, strict=False):
        canvas.decorate(stuff_sticker(stuff, pictures, TOKEN), place)
    if (more := len(carried) - MOST_CARRIED) > 0:
        canvas.badge(Area(0, height - 36, 58, height), f"+{more}")
    return canvas.image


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
    words = (
        drawable(shown(effect.words), _("Not quite itself")) for effect in reversed(guest.effects)
    )
    return list(dict.fromkeys(said.rstrip(".") or said for said in words))


def _tag_words(guest: Guest, width: int) -> str:
    """The newest effect, then older ones while they fit whole, then a count of the rest."""
    words, *older = mishaps(guest)
    letters = _TAG_LINES * _tag_room(width)[0] // _TAG_LETTER - 8
    while older and len(longer := f"{words} · {older[0]}") <= letters + 8 * (len(older) == 1):
        words, older = longer, older[1:]
    return f"{shorten(words, letters)} +{len(older)}" if older else words


def _tag_room(width: int) -> Room:
    return width - 2 * _TAG_PADDING[0], 68


def draw_hoard(canvas: Canvas, area: Area, hoard: Sequence[Stuff], pictures: Pictures) -> None:
    """The newest Stuff in a row, with a count of what does not fit."""
    places = area.columns(min(len(hoard), area.width // TOKEN[0]), TOKEN[0])
    for place, stuff in zip(places, reversed(hoard), strict=False):
        canvas.stick(stuff_sticker(stuff, pictures, TOKEN), place)
    if (more := len(hoard) - len(places)) > 0:
        canvas.badge(area.split_across(-58)[1].split_down(-36)[1], f"+{more}")
