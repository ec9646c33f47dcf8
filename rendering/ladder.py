"""The pictures of a server's ladder: its standings, and one person's rating over time."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.language import _, ngettext
from engine.words import clauses, series
from rendering.common.areas import Area
from rendering.common.encoding import still
from rendering.common.fonts import BOLD
from rendering.common.lettering import Lettering, drawable
from rendering.common.painting import Disc, stamp
from rendering.common.shapes import Shape
from rendering.men import pieces, signs
from rendering.men.palette import DANGER, FADED, INK, SERIF
from rendering.men.sheet import WIDTH, Sheet
from rendering.picture import Picture

_TOP, _ROW, _FOOT = 124, 136, 40
_RISING, _OWN = "#0b7a45", "#ffeaa0"
_MEDALS = {2: "#d5d9de", 3: "#e0a56b"}
_LEAST_SPAN = 60
"""Points from a line's bottom to its top, so that a small change looks small."""
_NAME = Lettering(64, SERIF, align="left", smallest=52)
_RECORD = Lettering(46, BOLD, align="left")


class Row(NamedTuple):
    """One person's line on the ladder."""

    place: int
    name: str
    record: str
    course: Sequence[int]
    """Their points over their last few games, ending with today's."""
    is_viewer: bool = False


def draw_ladder(rows: Sequence[Row]) -> Picture:
    """A line for each person, with the trend of their rating."""
    sheet = Sheet(_("The Ladder"), _TOP + _ROW * len(rows) + _FOOT)
    for index, row in enumerate(rows):
        top = _TOP + _ROW * index
        y = top + _ROW // 2
        if row.is_viewer:
            sheet.image.paste(_OWN, (34, top, WIDTH - 38, top + _ROW))
        sheet.rule((34, top), (WIDTH - 38, top))
        if row.place == 1:
            stamp(sheet.image, signs.crown(96), (104, y))
        elif row.place in _MEDALS:
            stamp(sheet.image, pieces.number(str(row.place), 76, _MEDALS[row.place], INK), (104, y))
        else:
            sheet.figure((104, y), row.place, 52, INK)
        sheet.write((172, y - 66, 720, y + 14), drawable(row.name, _("A player")), _NAME)
        sheet.write((172, y + 4, 720, y + 64), row.record, _RECORD, FADED)
        points = _plotted(row.course, Area(750, y - 38, 920, y + 38))
        _draw_line(sheet, points, points[-1:], 6)
        sheet.figure((1050, y), row.course[-1], 68, INK)
    said = clauses(series(map(str, (row.place, row.name, row.course[-1]))) for row in rows)
    return still(sheet.image, "ladder", _("The ladder: {rows}.", rows=said))


def draw_rating(course: Sequence[int]) -> Picture:
    """One person's points before and after each of their last games, of which there is one."""
    sheet, games = Sheet(_("Your Rating"), 560), len(course) - 1
    points = _plotted(course, Area(200, 150, 950, 440))
    for extreme in {max(course), min(course)}:
        y = points[course.index(extreme)].imag
        sheet.rule((190, y), (960, y))
        if extreme == max(course) or max(course) - extreme > _LEAST_SPAN / 4:
            sheet.figure((110, y), extreme, 48)
    _draw_line(sheet, points, points, 8)
    sheet.figure((1068, points[-1].imag), course[-1], 68, INK)
    span = ngettext("over {count} game", "over {count} games", games)
    sheet.write((0, 466, WIDTH, 526), span, Lettering(48, BOLD), FADED)
    alt = ngettext(
        "Your rating went from {first} to {last} in {count} game. Best: {best}.",
        "Your rating went from {first} to {last} in {count} games. Best: {best}.",
        games,
        first=course[0],
        last=course[-1],
        best=max(course),
    )
    return still(sheet.image, "rating", alt)


def _plotted(course: Sequence[int], box: Area) -> list[complex]:
    middle, span = (max(course) + min(course)) / 2, max(max(course) - min(course), _LEAST_SPAN)
    stride, unit = box.width / max(len(course) - 1, 1), box.height / span
    return [
        complex(box.left + stride * number, box.centre[1] - (points - middle) * unit)
        for number, points in enumerate(course)
    ]


def _draw_line(sheet: Sheet, points: list[complex], dots: list[complex], width: int) -> None:
    colour = _RISING if points[-1].imag <= points[0].imag else DANGER
    sheet.plot(Shape(points, None, colour, width), *(Disc(at, 1.5 * width, colour) for at in dots))
