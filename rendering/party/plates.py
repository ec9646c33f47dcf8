"""The plate that a monster stands on: its name, its Stuff dice, and what it rolled."""

from collections.abc import Sequence

from rendering.party.canvas import Area, Canvas
from rendering.party.captions import Row
from rendering.party.dice import die, draw_heap, draw_roll
from rendering.party.palette import INK, MUTED

_NAME = 62
_ROW = 46
_EDGE = 5


def plate_height(rows: int) -> int:
    return _NAME + rows * _ROW + 2 * _EDGE + 4 * bool(rows)


def draw_plate(
    canvas: Canvas, area: Area, fill: str, name: str, dice: int, rows: Sequence[Row]
) -> None:
    canvas.panel(area, fill, 20, edge=INK)
    top, rest = area.inset(13, _EDGE).split_down(_NAME)
    title, heap = top.split_across(-72 if dice > 9 else -56)
    canvas.write(title.split_across(-6)[0], name, 36, lines=2, align="left", smallest=23)
    draw_heap(canvas, heap.centred(heap.width, 44), dice)
    for row in rows:
        line, rest = rest.split_down(_ROW)
        _draw_row(canvas, line, row)


def _draw_row(canvas: Canvas, area: Area, row: Row) -> None:
    if not row.roll:
        canvas.write(area, row.words, 29, MUTED, bold=False, align="left")
        return
    label, area = area.split_across(76)
    canvas.write(label, row.words, 28, align="left")
    if row.against is None:
        draw_roll(canvas, area, row.roll, dark=row.risked)
        return
    left = draw_roll(canvas, area.split_across(-_ROW - 32)[0], row.roll)
    versus, rest = area._replace(left=left.left).split_across(34)
    canvas.write(versus, "vs", 27, MUTED, bold=False)
    canvas.stick(die(row.against, _ROW - 4, True), rest.split_across(_ROW - 2)[0])
