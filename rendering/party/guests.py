"""What every party picture shows of a guest: the monster, what it holds, and its tag."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from PIL import Image

from engine.language import _
from engine.party.model.events import Stuff
from engine.party.model.view import Guest
from engine.party.stock import shown
from engine.party.text.looks import look_of
from engine.words import shorten
from rendering.common.areas import Area, Size
from rendering.common.fonts import ROUND_BOLD
from rendering.common.lettering import Lettering, drawable
from rendering.common.painting import stamp
from rendering.party.canvas import Canvas, Words
from rendering.party.looks import changed
from rendering.party.stickers import MONSTER_ROOMS, TOKEN, Pictures, monster_sticker, stuff_sticker

MOST_CARRIED = 4
"""How many stickers fit round a monster. A badge counts the older ones."""
LIFT = 52
"""How far a wide monster is raised, to sit on what it carries."""
_HELD = 26
"""How far carried Stuff reaches over the body."""
_TAG = Lettering(28, ROUND_BOLD, lines=2, smallest=26)
_TAG_LETTER = 14
"""About how wide a letter is, to judge how many older effects fit."""
_TAG_PADDING = (14, 6)


def dressed(guest: Guest, pictures: Pictures, room: Size) -> Image.Image:
    """A monster's sticker, as what has happened to it has left it."""
    return changed(monster_sticker(guest.monster, pictures, room), look_of(guest.effects), room)


def seated(guest: Guest, widest: int, pictures: Pictures, scale: float = 1) -> Image.Image:
    """A monster and what it carries, larger the more squares it fills, in a seat of some width."""
    width, height = (int(side * scale) for side in MONSTER_ROOMS[guest.monster.size])
    room = min(widest * 8 // 9 if look_of(guest.effects).size > 0 else widest, width), height
    return laden(dressed(guest, pictures, room), guest.carried, pictures, widest)


def laden(
    sticker: Image.Image, carried: Sequence[Stuff], pictures: Pictures, width: int
) -> Image.Image:
    """A monster with its newest Stuff: at its sides, or under it if that would hide its face."""
    if not carried:
        return sticker
    side, held = TOKEN[0], carried[-MOST_CARRIED:][::-1]
    # Against its feet, which may be well within the reach of its arms.
    feet = sticker.crop((0, sticker.height - side, *sticker.size)).getbbox() or (0, 0, 0, 0)
    reach = 2 * (max(sticker.width - 2 * feet[0], 2 * feet[2] - sticker.width) // 2 + side - _HELD)
    sits = len(held) > 1 and reach > width + 2 * _HELD
    height = sticker.height + LIFT if sits else max(sticker.height, side * ceil(len(held) / 2))
    canvas = Canvas(Image.new("RGBa", (max(sticker.width, min(reach, width)), height)))
    area = Area(0, 0, *canvas.image.size)
    stamp(canvas.image, sticker, (area.width / 2, height - LIFT * sits - sticker.height / 2))
    if sits:
        places = area.inset(10, 0).split_down(-side)[1].columns(len(held), side)
    else:
        floors, ends = (height, height - side + 18), area.centred(min(reach, area.width), height)
        sides = ends.right - side, ends.left
        places = [Area(x, y - side, x + side, y) for y in floors for x in sides]
    for stuff, place in zip(held, places, strict=False):
        stamp(canvas.image, stuff_sticker(stuff, pictures, TOKEN), place.centre)
    if (more := len(carried) - MOST_CARRIED) > 0:
        canvas.badge(Area(0, height - 36, 58, height), f"+{more}")
    return canvas.image


def tag_of(guest: Guest, width: int) -> Words | None:
    """A monster's newest mishap, then older ones while they fit whole, then a count of the rest."""
    if not guest.effects:
        return None
    (words, *older), room = mishaps(guest), (width - 2 * _TAG_PADDING[0], 68)
    letters = _TAG.lines * room[0] // _TAG_LETTER - 8
    while older and len(longer := f"{words} · {older[0]}") <= letters + 8 * (len(older) == 1):
        words, older = longer, older[1:]
    words = f"{shorten(words, letters)} +{len(older)}" if older else words
    # A count is ours, so that it is never cut off.
    return Words(words, replace(_TAG, ours=bool(older)), room, _TAG_PADDING)


def mishaps(guest: Guest) -> list[str]:
    """The different things that have happened to a monster, newest first."""
    words = (
        drawable(shown(effect.words), _("Not quite itself")) for effect in reversed(guest.effects)
    )
    return list(dict.fromkeys(said.rstrip(".") or said for said in words))
