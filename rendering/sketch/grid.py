"""The numbered grid: over a player's sheet, and on a blank one to draw on."""

from collections.abc import Collection
from functools import cache
from io import BytesIO

from PIL import Image, ImageChops, ImageDraw

from engine.language import _
from engine.words import series
from rendering.common.fonts import BOLD, font
from rendering.picture import Picture
from rendering.sketch.files import encode, fitted, open_picture
from rendering.sketch.ink import find_ink, firmed
from rendering.sketch.squares import NUMBERS, box, layout

_SIDE = 900
_SMOOTH = 2
"""Shapes are drawn this many times too large, then reduced, since Pillow leaves them jagged."""
_MARGIN = 14
_GROUND = (43, 33, 64)
_MARKED = (98, 54, 190)
_MARKED_PAPER = (255, 252, 240)
_UNMARKED_PAPER = (204, 202, 216)
_UNMARKED = (84, 82, 98)
_TICK = ((10.8, 6.2), (12.8, 8.4), (16.6, 3.8))

_A4 = (1240, 1754)
_FOLD = (176, 200, 226)
_WATERMARK = (238, 243, 249)
"""Paler than the faintest stroke that is read as ink."""


def draw_grid(sheet: bytes | None, squares: Collection[int], *, wide: bool = False) -> Picture:
    """Each chosen square is lit, framed and ticked. With no sheet, `wide` turns a blank one."""
    image = open_picture(sheet).image if sheet else Image.new("RGB", _blank_size(wide), "white")
    ink = find_ink(image)
    image = firmed(image, ink, ink.strokes)
    size = fitted(image.size, _SIDE, least=_SIDE * 2 // 5)
    tint = Image.new("RGB", size, _UNMARKED_PAPER)
    for square in squares:
        tint.paste(_MARKED_PAPER, box(square, size))
    page = ImageChops.multiply(image.resize(size, Image.Resampling.LANCZOS), tint)
    marks = Image.new("RGBA", (size[0] * _SMOOTH, size[1] * _SMOOTH))
    for square in NUMBERS:
        _mark(marks, square, square in squares)
    marks = marks.reduce(_SMOOTH)
    page.paste(marks, mask=marks)
    framed = Image.new("RGB", (size[0] + 2 * _MARGIN, size[1] + 2 * _MARGIN), _GROUND)
    framed.paste(page, (_MARGIN, _MARGIN))
    across, down = layout(size[1] > size[0])
    ticked = series(str(square) for square in sorted(squares)) or _("none")
    alt = _(
        "Your drawing under eight squares, {across} across and {down} down, numbered in "
        "reading order. Ticked squares: {ticked}.",
        across=across,
        down=down,
        ticked=ticked,
    )
    return Picture(encode(framed), "squares.jpg", alt)


@cache
def blank_sheet() -> Picture:
    page = Image.new("RGB", _A4, "white")
    draw = ImageDraw.Draw(page)
    for square in NUMBERS:
        left, top, right, bottom = box(square, _A4)
        middle = ((left + right) / 2, (top + bottom) / 2)
        draw.text(middle, str(square), _WATERMARK, font(BOLD, 200), anchor="mm")
        if left:
            draw.line((left, top, left, bottom), _FOLD, 4)
        if top:
            draw.line((left, top, right, top), _FOLD, 4)
    out = BytesIO()
    page.save(out, "PNG", dpi=(150, 150))
    alt = _("A blank sheet to draw on, with eight numbered squares: 2 across and 4 down.")
    return Picture(out.getvalue(), "monster-sheet.png", alt)


def _blank_size(wide: bool) -> tuple[int, int]:
    return fitted(_A4[::-1] if wide else _A4, _SIDE)


def _mark(marks: Image.Image, square: int, chosen: bool) -> None:
    draw = ImageDraw.Draw(marks)
    # About two pixels on a phone, which shows a tall picture at less than its full width.
    unit = max(marks.width, marks.height * 3 // 4) // 180
    left, top, right, bottom = frame = box(square, marks.size)
    draw.rectangle(frame, None, *((_MARKED, unit * 2 // 3) if chosen else (_GROUND, unit // 3)))
    height, width = 12 * unit, (20 if chosen else 12) * unit
    # In the corner furthest from the middle, where it hides least of the monster.
    left = left + 2 * unit if 2 * left < marks.width - 1 else right - 2 * unit - width
    top = top + 2 * unit if 2 * top < marks.height - 1 else bottom - 2 * unit - height
    badge = (left, top, left + width, top + height)
    if chosen:
        draw.rounded_rectangle(badge, height // 2, _MARKED)
        tick = [(left + x * unit, top + y * unit) for x, y in _TICK]
        draw.line(tick, "white", round(1.3 * unit), joint="curve")
    else:
        draw.rounded_rectangle(badge, height // 2, "white", _UNMARKED, unit // 2)
    middle = (left + height / 2, top + height / 2)
    draw.text(middle, str(square), "white" if chosen else _UNMARKED, font(BOLD, 9 * unit), "mm")
