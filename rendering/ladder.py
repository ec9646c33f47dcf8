"""The pictures of a server's ladder: its standings, and one person's rating over time."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw

from engine.language import _, ngettext
from rendering.common.fonts import BOLD, TITLE
from rendering.common.jpeg import jpeg
from rendering.common.lettering import Lettering, drawable, write
from rendering.common.painting import Disc, Mark, lay, paint, stamp
from rendering.common.shapes import Shape
from rendering.men import panels, signs
from rendering.men.geometry import around
from rendering.men.palette import DANGER, FADED, INK, SEA, SERIF
from rendering.picture import Picture

WIDTH = 1200
_TOP, _ROW, _FOOT = 124, 136, 40
_RISING, _RULE, _OWN = "#0b7a45", "#e2d5b4", "#ffeaa0"
_MEDALS = {2: "#d5d9de", 3: "#e0a56b"}
_LEAST_SPAN = 60
"""Points from a line's bottom to its top, so that a small change looks small."""
_NAME = Lettering(64, SERIF, align="left", smallest=52)
_RECORD = Lettering(46, BOLD, align="left")
_POINTS = Lettering(68, BOLD)
_LABEL = Lettering(48, BOLD)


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
    image = _sheet(_("The Ladder"), _TOP + _ROW * len(rows) + _FOOT)
    draw = ImageDraw.Draw(image)
    for index, row in enumerate(rows):
        top = _TOP + _ROW * index
        y = top + _ROW // 2
        if row.is_viewer:
            draw.rectangle((34, top, WIDTH - 38, top + _ROW), _OWN)
        draw.line((34, top, WIDTH - 38, top), _RULE, 3)
        _draw_place(image, (104, y), row.place)
        write(image, (172, y - 66, 720, y + 14), drawable(row.name, _("A player")), _NAME, INK)
        write(image, (172, y + 4, 720, y + 64), row.record, _RECORD, FADED)
        _draw_line(image, _plotted(row.course, (750, y - 38, 920, y + 38)), row.course, 6)
        write(image, around((1050, y), 200, 90), str(row.course[-1]), _POINTS, INK)
    said = "; ".join(f"{row.place}, {row.name}, {row.course[-1]}" for row in rows)
    return Picture(jpeg(image, (85,)), "ladder.jpg", _("The ladder: {rows}.", rows=said))


def draw_rating(course: Sequence[int]) -> Picture:
    """One person's points before and after each of their last games, of which there is one."""
    image, games = _sheet(_("Your Rating"), 560), len(course) - 1
    points = _plotted(course, (200, 150, 950, 440))
    for extreme in {max(course), min(course)}:
        y = points[course.index(extreme)].imag
        ImageDraw.Draw(image).line((190, y, 960, y), _RULE, 3)
        if extreme == max(course) or max(course) - extreme > _LEAST_SPAN / 4:
            write(image, around((110, y), 140, 64), str(extreme), _LABEL, FADED)
    _draw_line(image, points, course, 8, dotted=True)
    write(image, around((1068, points[-1].imag), 190, 90), str(course[-1]), _POINTS, INK)
    span = ngettext("over {count} game", "over {count} games", games)
    write(image, (0, 466, WIDTH, 526), span, _LABEL, FADED)
    alt = ngettext(
        "Your rating went from {first} to {last} in {count} game. Best: {best}.",
        "Your rating went from {first} to {last} in {count} games. Best: {best}.",
        games,
        first=course[0],
        last=course[-1],
        best=max(course),
    )
    return Picture(jpeg(image, (85,)), "rating.jpg", alt)


def _sheet(title: str, height: int) -> Image.Image:
    image = Image.new("RGB", (WIDTH, height), SEA)
    panels.draw_panel(image, (14, 14, WIDTH - 18, height - 18))
    write(image, (0, 32, WIDTH, 112), title, Lettering(60, TITLE), INK)
    return image


def _draw_place(image: Image.Image, middle: tuple[int, int], place: int) -> None:
    if place == 1:
        stamp(image, signs.crown(96), middle)
        return
    if place in _MEDALS:
        medal = [Disc(0j, 38, INK), Disc(0j, 35, _MEDALS[place])]
        stamp(image, paint(medal, (-40 - 40j, 40 + 40j)), middle)
    write(image, around(middle, 110, 70), str(place), Lettering(52, BOLD), INK)


def _plotted(course: Sequence[int], box: tuple[int, int, int, int]) -> list[complex]:
    left, top, right, bottom = box
    middle, span = (max(course) + min(course)) / 2, max(max(course) - min(course), _LEAST_SPAN)
    stride, unit = (right - left) / max(len(course) - 1, 1), (bottom - top) / span
    return [
        complex(left + stride * number, (top + bottom) / 2 - (points - middle) * unit)
        for number, points in enumerate(course)
    ]


def _draw_line(
    image: Image.Image,
    points: Sequence[complex],
    course: Sequence[int],
    width: int,
    *,
    dotted: bool = False,
) -> None:
    colour, margin = _RISING if course[-1] >= course[0] else DANGER, 3 * width
    marks: list[Mark] = [Shape(points, None, colour, width)]
    marks += [Disc(point, 1.5 * width, colour) for point in (points if dotted else points[-1:])]
    left, top = int(points[0].real) - margin, int(min(p.imag for p in points)) - margin
    far = complex(points[-1].real + margin, max(p.imag for p in points) + margin)
    sprite = paint(marks, (complex(left, top), far))
    lay(image, sprite, (left, top))
