"""The panels in the empty sea: the standings, the tally of the round, and the key."""

from collections.abc import Sequence
from functools import cache

from PIL import Image, ImageDraw

from engine.men.model.cards import Card
from engine.men.model.races import Race, Terrain
from engine.men.model.view import View
from engine.protocol import Seat
from rendering.common.fonts import BOLD, TITLE
from rendering.common.lettering import Box, Lettering, write
from rendering.common.painting import Pen, stamp
from rendering.common.shapes import MIDDLE, path
from rendering.men import marks, pieces, symbols
from rendering.men.geometry import KEY, STANDINGS, TALLY, centre, extent, grown
from rendering.men.palette import (
    CLEARED,
    FADED,
    INK,
    PAPER,
    PLAN,
    ROOF,
    SERIF,
    WASHES,
    WHITE,
)

_ROWS = 5
_TABLE: Box = (82, 82, STANDINGS[2] - 12, STANDINGS[3] - 11)
_ICON = 40


def draw_panels(image: Image.Image) -> None:
    """All that is the same in every game."""
    draw = ImageDraw.Draw(image, "RGBA")
    for box in (STANDINGS, TALLY, KEY):
        left, top, right, bottom = box
        draw.rectangle((left + 5, top + 5, right + 5, bottom + 5), "#2b1d1233")
        draw.rectangle(box, PAPER, INK, 3)
        draw.rectangle(grown(box, -7), outline=FADED)
        for corner in ((left, top), (right, top), (left, bottom), (right, bottom)):
            stamp(image, _lozenge(), corner)
    left, top, right, _ = STANDINGS
    title = (left, top + 8, right, top + 54)
    words = write(image, title, "Of Monsters and Men", Lettering(37, TITLE), INK)
    y = centre(title)[1]
    for near, far in ((words[0] - 22, left + 24), (words[2] + 22, right - 24)):
        draw.line((near, y, far, y), FADED, 2)
        stamp(image, _lozenge(), (near, y))
    _draw_key(image)


@cache
def _lozenge() -> Image.Image:
    pen = Pen(20)
    pen.shape(path("50,12 88,50 50,88 12,50"), ROOF, INK, 9)
    return pen.done()


def _swatch(terrain: Terrain, cleared: bool = False) -> Image.Image:
    size = (_ICON + 4, _ICON - 8)
    image = Image.new("RGB", size, CLEARED if cleared else WASHES[terrain].ground)
    for point in ((12, 14), (31, 17)):
        stamp(image, symbols.growth(terrain, cleared), point)
    ImageDraw.Draw(image).rectangle((0, 0, size[0] - 1, size[1] - 1), outline=FADED)
    return image.convert("RGBA")


def _key_entries() -> list[tuple[str, Image.Image]]:
    crossing, danger, ribbon, shields = (Image.new("RGB", (48, 32), PAPER) for _ in range(4))
    marks.draw_crossing(crossing, (8, 18), (40, 18))
    stamp(danger, pieces.burst(35), (24, 16))
    stamp(danger, pieces.warning().resize((17, 17)), (24, 15))
    ImageDraw.Draw(ribbon).rounded_rectangle((2, 4, 46, 28), 7, INK)
    write(ribbon, (2, 3, 46, 28), "Abc", Lettering(20, SERIF), WHITE)
    for x, card in ((14, Card.HIDE), (34, Card.BEFRIEND)):
        stamp(shields, pieces.shelter(card).resize((28, 28)), (x, 16))
    return [
        ("Plains", _swatch(Terrain.PLAINS)),
        ("Downland", _swatch(Terrain.DOWNLAND)),
        ("Deep Forest", _swatch(Terrain.DEEP_FOREST)),
        ("Cleared", _swatch(Terrain.DOWNLAND, cleared=True)),
        ("Mountains", symbols.peak(_ICON, bold=True)),
        ("City", symbols.city(30)),
        ("Crossing", crossing),
        ("Men", pieces.men(1, 30)),
        ("In danger", danger),
        ("Shelter", shields),
        ("Gold", pieces.gold(1)),
        ("Changed", ribbon),
        ("New", pieces.arrival()),
        ("Lost", pieces.fallen(Race.WEREWOLVES, 31)),
    ]


def _draw_key(image: Image.Image) -> None:
    for i, (name, icon) in enumerate(_key_entries()):
        left, top = KEY[0] + 13 + i // 7 * 172, KEY[1] + 10 + i % 7 * 34
        stamp(image, icon.convert("RGBA"), (left + 24, top + 17))
        words = (left + 52, top, min(left + 170, KEY[2] - 9), top + 34)
        write(image, words, name, Lettering(21, SERIF, align="left"), INK)


def draw_tally(image: Image.Image, view: View, plan: bool) -> None:
    """Large enough to read on a phone."""
    left, top, right, bottom = grown(TALLY, -14)

    def line(y: int, height: int, text: str, style: Lettering, colour: str = INK) -> None:
        write(image, (left, top + y, right, top + y + height), text, style, colour)

    small, large = Lettering(34, TITLE), Lettering(88, SERIF)
    line(0, 42, "Round", small)
    line(24, 106, str(view.round), large)
    line(112, 106, str(view.position.men_left), large, ROOF)
    line(198, 42, "Men left", small, ROOF)
    draw = ImageDraw.Draw(image)
    draw.line((left + 30, top + 123, right - 30, top + 123), FADED, 2)
    banner = (left, bottom - 56, right, bottom)
    if plan or view.result or view.truce:
        draw.rectangle(banner, PLAN if plan else INK)
        words = "Your plan" if plan else "Game over" if view.result else "Truce"
        write(image, grown(banner, -5), words, Lettering(38, SERIF), WHITE)
    else:
        write(image, banner, f"{view.position.gold_left} gold to mine", Lettering(26, SERIF), FADED)


def rows(seats: int) -> list[Box]:
    """One column for up to five seats, and two for more."""
    left, top, right, bottom = _TABLE
    columns = 1 if seats <= _ROWS else 2
    deep = -(-seats // columns)
    width, height = (right - left) // columns, min(70, (bottom - top) // deep)
    top += (bottom - top - height * deep) // 2
    corners = ((left + i // deep * width, top + i % deep * height) for i in range(seats))
    return [(x, y, x + width - 4, y + height - 2) for x, y in corners]


def draw_standings(image: Image.Image, view: View, names: Sequence[str]) -> None:
    for seat, box in enumerate(rows(len(view.standings))):
        _draw_row(image, box, view, seat, names[seat] if seat < len(names) else "")


def _status(view: View, seat: Seat) -> str:
    standing = view.standings[seat]
    if standing.out:
        return "died out"
    if view.result:
        return "survived"
    return "to play" if seat in view.due else "done" if standing.stopped else ""


def _draw_row(image: Image.Image, box: Box, view: View, seat: Seat, name: str) -> None:
    left, top, right, bottom = box
    race, hand_size, _, out = view.standings[seat]
    width, height = extent(box)
    y = centre(box)[1]
    if seat in view.due or (view.result and not out):
        ImageDraw.Draw(image).rounded_rectangle(
            (left, top, right, bottom - 1), 8, "#ffdf70", INK, 2
        )
    size = min(height - 2, 56)
    stamp(image, (pieces.fallen if out else pieces.counter)(race, size), (left + 4 + size / 2, y))
    colour = FADED if out else INK
    wide = width > 400
    cell = 76 if wide else 50
    counts = [(_disc(), len(view.position.monsters_of(race))), (_card(), hand_size)]
    counts = [] if out else counts[:1] if view.result else counts
    for i, (icon, count) in enumerate(counts):
        x = right - (len(counts) - i) * cell
        stamp(image, icon, (x + 11, y))
        style = Lettering(30 if wide else 25, BOLD, align="left")
        write(image, (x + 25, top, x + cell, bottom), str(count), style, INK)
    start, end = left + size + 12, right - len(counts) * cell - 6
    who = f"{race} (you)" if seat == view.seat else str(race)
    note = _status(view, seat)
    if wide:
        end = right - 2 * cell - 110
        middle = start + 152
        write(
            image,
            (start, top, middle - 6, bottom),
            who,
            Lettering(30, SERIF, 1, "left", 18),
            colour,
        )
        write(image, (middle, top, end, bottom), name, Lettering(26, BOLD, 1, "left"), colour)
        write(image, (end + 4, top, end + 100, bottom), note, Lettering(25, SERIF), ROOF)
    else:
        under = " · ".join(filter(None, (who if name else "", note)))
        split = round(y) + 3 if under else bottom
        style = Lettering(min(24, height // 2), BOLD, align="left")
        write(image, (start, top, end, split), name or who, style, colour, fallback=who)
        style = Lettering(min(22, height // 2), SERIF, align="left")
        write(image, (start, split - 4, end, bottom), under, style, FADED)


@cache
def _disc() -> Image.Image:
    pen = Pen(22)
    for radius, colour in ((48, INK), (37, PAPER), (27, FADED)):
        pen.disc(MIDDLE, radius, colour)
    return pen.done()


@cache
def _card() -> Image.Image:
    pen = Pen(22, 26)
    pen.shape(path("10,28 54,12 76,88 30,102"), FADED, INK, 6)
    pen.shape(path("36,22 88,22 88,104 36,104"), WHITE, INK, 7)
    return pen.done()
