"""The standings under the map: each race's numbers, its player, and whether they are to play."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from engine.language import _
from engine.men.model.view import View
from engine.men.text.names import monsters, race_name
from engine.protocol import Seat
from rendering.common.areas import Area, in_rows
from rendering.common.fonts import BOLD
from rendering.common.lettering import Lettering, write
from rendering.common.painting import stamp
from rendering.men import pieces, signs
from rendering.men.geometry import SIZE
from rendering.men.palette import FADED, HIGHLIGHT, INK, PAPER, SERIF, WHITE

RACE = Lettering(52, SERIF, align="left", smallest=36, ours=True)
PLAYER = Lettering(40, BOLD, align="left", smallest=40)
"""Nine pixels high on a phone 360 px wide. A long name is cut short rather than shrunk."""
_ROW = 120
_EDGE = 12
_MOST_ACROSS = 4


def height(seats: int) -> int:
    """How far the standings reach below the map."""
    return len(in_rows(range(seats), _MOST_ACROSS)) * _ROW + 4


def cells(seats: int) -> list[Area]:
    """Each seat's box, in start order."""
    band = Area(_EDGE // 2, SIZE, SIZE - _EDGE // 2, SIZE + _ROW - 8)
    return [
        cell.inset(_EDGE // 2, 0)
        for number, row in enumerate(in_rows(range(seats), _MOST_ACROSS))
        for cell in band.moved(0, number * _ROW).columns(len(row), SIZE)
    ]


def draw(image: Image.Image, view: View, names: Sequence[str], *, live: bool) -> None:
    """Draws every seat. Hands and turns are left out unless the game is `live`."""
    for seat, box in enumerate(cells(len(view.standings))):
        _draw_seat(image, box, view, seat, names[seat] if seat < len(names) else "", live)


def _draw_seat(
    image: Image.Image, box: Area, view: View, seat: Seat, name: str, live: bool
) -> None:
    left, top, right, bottom = box
    standing, y = view.standings[seat], box.centre[1]
    race, won = standing.race, view.result is not None and seat in view.result.winners
    lit = won or (live and seat in view.due)
    paper = HIGHLIGHT if lit else "#cfc3a8" if standing.out else PAPER
    ImageDraw.Draw(image).rounded_rectangle(box, 12, paper, WHITE if lit else None, 4)
    stamp(image, (pieces.lost if standing.out else pieces.counter)(race, 88), (left + 52, y))
    if won:
        stamp(image, signs.crown(56), (left + 84, bottom - 28))
    elif live and not standing.out:
        badge = signs.tick() if standing.stopped else signs.hand(standing.hand_size)
        stamp(image, badge, (left + 88, bottom - 29))
    alive = len(view.position.monsters_of(race))
    who = monsters(alive, race) if alive else race_name(race)
    ink, start, end = FADED if standing.out else INK, left + 122, right - 6
    if name := _("You") if seat == view.seat else name:
        write(image, Area(start, top - 2, end, top + 62), who, RACE, ink)
        write(image, Area(start, bottom - 56, end, bottom - 4), name, PLAYER, ink)
    else:
        write(image, Area(start, top, end, bottom), who, RACE, ink)
