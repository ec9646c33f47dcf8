"""The numbered grid: over a player's sheet, and on a blank one to draw on."""

from collections.abc import Collection
from io import BytesIO

from PIL import Image, ImageChops, ImageDraw

from rendering.fonts import BOLD, font
from rendering.picture import Picture
from rendering.sketch.files import encode, fitted, open_picture
from rendering.sketch.squares import SQUARES, box, layout

_SIDE = 900
_SMOOTH = 2
"""Shapes are drawn this many times too large, then reduced, since Pillow leaves them jagged."""
_MARGIN = 14
_GROUND = (43, 33, 64)
_MARKED = (98, 54, 190)
_MARKED_PAPER = (255, 243, 196)
_UNMARKED_PAPER = (226, 226, 232)
_UNMARKED = (84, 82, 98)

_A4 = (1240, 1754)
_FOLD = (196, 214, 232)
_WATERMARK = (238, 243, 249)
"""Paler than the faintest stroke that is read as ink."""


def draw_grid(sheet: bytes, squares: Collection[int]) -> Picture:
    """Each chosen square is lit, framed and ticked."""
    image = open_picture(sheet).image
    size = _grid_size(image.size)
    tint = Image.new("RGB", size, _UNMARKED_PAPER)
    for square in squares:
        tint.paste(_MARKED_PAPER, box(square, size))
    page = ImageChops.multiply(image.resize(size, Image.Resampling.LANCZOS), tint)
    marks = Image.new("RGBA", (size[0] * _SMOOTH, size[1] * _SMOOTH))
    for square in SQUARES:
        _mark(marks, square, square in squares)
    marks = marks.reduce(_SMOOTH)
    page.paste(marks, mask=marks)
    framed = Image.new("RGB", (size[0] + 2 * _MARGIN, size[1] + 2 * _MARGIN), _GROUND)
    framed.paste(page, (_MARGIN, _MARGIN))
    across, down = layout(size[1] > size[0])
    ticked = ", ".join(str(square) for square in sorted(squares)) or "none"
    return Picture(
        encode(framed),
        "squares.jpg",
        f"Your drawing under eight squares, {across} across and {down} down, "
        f"numbered in reading order. Ticked squares: {ticked}.",
    )


def blank_sheet() -> Picture:
    page = Image.new("RGB", _A4, "white")
    draw = ImageDraw.Draw(page)
    for square in SQUARES:
        left, top, right, bottom = box(square, _A4)
        middle = ((left + right) / 2, (top + bottom) / 2)
        draw.text(middle, str(square), _WATERMARK, font(BOLD, 200), anchor="mm")
        if left:
            draw.line((left, top, left, bottom), _FOLD, 4)
        if top:
            draw.line((left, top, right, top), _FOLD, 4)
    out = BytesIO()
    page.save(out, "PNG", dpi=(150, 150))
    return Picture(
        out.getvalue(),
        "monster-sheet.png",
        "A blank sheet to draw on, with eight numbered squares: 2 across and 4 down.",
    )


def _grid_size(size: tuple[int, int]) -> tuple[int, int]:
    """Wide enough for the numbers, and still taller than wide if the sheet is."""
    width, height = fitted(size, _SIDE, least=_SIDE * 2 // 5)
    return (min(width, height - 1) if size[1] > size[0] else width), height


def _mark(marks: Image.Image, square: int, chosen: bool) -> None:
    draw = ImageDraw.Draw(marks)
    unit = max(marks.width, marks.height * 3 // 4) // 180
    """Two pixels on a phone."""
    draw.rectangle(box(square, marks.size), outline=_GROUND, width=unit // 3)
    left, top, right, bottom = box(square, marks.size)
    if chosen:
        draw.rectangle((left, top, right, bottom), outline=_MARKED, width=unit)
    left, top, side = left + 2 * unit, top + 2 * unit, 12 * unit
    badge = (left, top, left + side + (8 * unit if chosen else 0), top + side)
    if chosen:
        draw.rounded_rectangle(badge, side // 2, _MARKED)
        tick = [
            (left + x * unit, top + y * unit) for x, y in ((10.8, 6.2), (12.8, 8.4), (16.6, 3.8))
        ]
        draw.line(tick, "white", round(1.3 * unit), joint="curve")
    else:
        draw.rounded_rectangle(badge, side // 2, "white", _UNMARKED, unit // 2)
    colour = "white" if chosen else _UNMARKED
    draw.text((left + side / 2, top + side / 2), str(square), colour, font(BOLD, 9 * unit), "mm")
