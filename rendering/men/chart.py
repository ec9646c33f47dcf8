"""The chart of a finished game: each race's numbers, round by round, under the Men's."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from math import ceil, cos, pi

from engine.language import N_, _, ngettext, noun
from engine.men.model.races import Race
from engine.men.text.names import race_name
from engine.men.text.story import Census
from engine.words import sentences
from rendering.common.encoding import still
from rendering.common.fonts import BOLD
from rendering.common.lettering import Lettering
from rendering.common.painting import stamp
from rendering.common.shapes import Shape
from rendering.men import pieces, signs
from rendering.men.palette import FADED, INK, MEN_INK, RACE_COLOURS, SERIF
from rendering.men.sheet import Sheet
from rendering.picture import Picture

_LEFT, _RIGHT = 330, 1070
_TOP = 110
_MEN_HEIGHT = 200
_ROW = 104
_FOOT = 96
_MEN_FILL = "#c9a374"
_MOST_TICKS = 11
_NAME = Lettering(42, SERIF, align="left", smallest=26, ours=True)
_PLAYER = Lettering(32, BOLD, align="left", smallest=32)
_COUNT = 34


def draw_chart(census: Census, names: Sequence[str], winners: Sequence[int]) -> Picture:
    """A band for each race, as thick as it was numerous, below the rising count of Men."""
    floor = _TOP + _MEN_HEIGHT
    bottom = floor + 16 + _ROW * len(census.monsters)
    sheet = Sheet(_("The Rise of Men"), bottom + _FOOT)
    rounds = max(1, len(census.men) - 1)
    xs = [_LEFT + (_RIGHT - _LEFT) * number / rounds for number in range(len(census.men))]
    sheet.write((126, bottom, _LEFT, bottom + 56), _("Round"), _NAME, FADED)
    for number in range(len(xs) - 1, 0, -ceil(len(xs) / _MOST_TICKS)):
        sheet.rule((xs[number], _TOP), (xs[number], bottom))
        sheet.figure((xs[number], bottom + 28), number, _COUNT)
    _draw_men(sheet, xs, census.men, floor)
    most = max(4, *(max(counts) for counts in census.monsters.values()))
    for seat, (race, counts) in enumerate(census.monsters.items()):
        y = floor + 16 + _ROW * seat + _ROW // 2
        _draw_name(sheet, y, race, names[seat] if seat < len(names) else "")
        _draw_band(sheet, y, xs, race, counts, (_ROW - 14) / most)
        if seat in winners:
            stamp(sheet.image, signs.crown(72), (_RIGHT + 62, y))
    return still(sheet.image, "chart", _describe(census))


def _draw_men(sheet: Sheet, xs: Sequence[float], men: Sequence[int], floor: int) -> None:
    unit = (_MEN_HEIGHT - 10) / max(1, *men)
    crest = [complex(x, floor - count * unit) for x, count in zip(xs, men, strict=True)]
    sheet.plot(Shape([xs[0] + floor * 1j, *crest, xs[-1] + floor * 1j], _MEN_FILL, MEN_INK, 2.5))
    stamp(sheet.image, pieces.men(2, 76), (78, floor - 46))
    sheet.write((126, floor - 80, _LEFT, floor - 12), noun("Men"), _NAME)
    sheet.figure((_RIGHT + 58, crest[-1].imag + 14), men[-1], 52, MEN_INK)


def _draw_name(sheet: Sheet, y: int, race: Race, name: str) -> None:
    stamp(sheet.image, pieces.counter(race, pieces.COUNTER), (78, y))
    middle = y - 19 if name else y
    sheet.write((126, middle - 28, _LEFT - 10, middle + 28), race_name(race), _NAME)
    sheet.write((126, y, _LEFT - 10, y + 42), name, _PLAYER, FADED)


def _draw_band(
    sheet: Sheet, y: int, xs: Sequence[float], race: Race, counts: Sequence[int], unit: float
) -> None:
    """It ends where the race died out. Each level bears its number, where there is room."""
    lived = counts[: counts.index(0) + 1] if 0 in counts else counts
    edge = _eased([complex(x, count * unit / 2) for x, count in zip(xs, lived, strict=False)])
    outline = [*(point.conjugate() for point in edge), *reversed(edge)]
    field, ink = RACE_COLOURS[race]
    sheet.plot(Shape([point + y * 1j for point in outline], field, INK, 2.5))
    free = 0.0
    for count, run in groupby(zip(xs, lived, strict=False), key=lambda point: point[1]):
        level = [x for x, __ in run]
        x = min(max((level[0] + level[-1]) / 2, _LEFT + 18), _RIGHT - 18)
        if count * unit >= _COUNT * 0.85 and x >= free:
            sheet.figure((x, y), count, _COUNT, ink)
            free = x + 34
    if 0 in counts:
        stamp(sheet.image, pieces.lost(race, 60), (xs[len(lived) - 1], y))


def _eased(points: Sequence[complex]) -> list[complex]:
    """A line through the points that leaves and reaches each of them level."""
    line = [points[0]]
    for a, b in pairwise(points):
        for share in (step / 10 for step in range(1, 11)):
            rise = (1 - cos(pi * share)) / 2
            line.append(a + complex((b - a).real * share, (b - a).imag * rise))
    return line


def _describe(census: Census) -> str:
    told = [
        ngettext(
            "Chart of {count} round. Men rose to {men}.",
            "Chart of {count} rounds. Men rose to {men}.",
            len(census.men) - 1,
            men=census.men[-1],
        )
    ]
    for race, counts in census.monsters.items():
        if 0 in counts:
            fate, end = N_("{race} reached {most} and died out in round {end}."), counts.index(0)
        else:
            fate, end = N_("{race} reached {most} and ended with {end}."), counts[-1]
        told.append(_(fate, race=race_name(race), most=max(counts), end=end))
    return sentences(*told)
