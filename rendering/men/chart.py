"""The chart of a finished game: each race's numbers, round by round, under the Men's."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from math import cos, pi

from PIL import Image, ImageDraw

from engine.language import N_, _, ngettext, noun
from engine.men.model.races import Race
from engine.men.text.names import race_name
from engine.men.text.story import Census
from engine.words import shorten
from rendering.common.fonts import BOLD, TITLE
from rendering.common.jpeg import jpeg
from rendering.common.lettering import Lettering, write
from rendering.common.painting import paint, stamp
from rendering.common.shapes import Shape
from rendering.men import panels, pieces, signs
from rendering.men.geometry import around
from rendering.men.palette import FADED, INK, MEN_INK, RACE_COLOURS, SEA, SERIF
from rendering.picture import ALT_TEXT_LIMIT, Picture

WIDTH = 1200
_LEFT, _RIGHT = 330, 1070
_TOP = 110
_MEN_HEIGHT = 200
_ROW = 104
_FOOT = 96
_MEN_FILL = "#c9a374"
_RULE = "#e2d5b4"
_MOST_TICKS = 10
_NAME = Lettering(42, SERIF, align="left", smallest=26)
_PLAYER = Lettering(32, BOLD, align="left", smallest=32)
_COUNT = Lettering(34, BOLD)


def draw_chart(census: Census, names: Sequence[str], winners: Sequence[int]) -> Picture:
    """A band for each race, as thick as it was numerous, below the rising count of Men."""
    floor = _TOP + _MEN_HEIGHT
    bottom = floor + 16 + _ROW * len(census.monsters)
    image = Image.new("RGB", (WIDTH, bottom + _FOOT), SEA)
    panels.draw_panel(image, (14, 14, WIDTH - 18, image.height - 18))
    write(image, (0, 30, WIDTH, 100), _("The Rise of Men"), Lettering(52, TITLE), INK)
    rounds = max(1, len(census.men) - 1)
    xs = [_LEFT + (_RIGHT - _LEFT) * number / rounds for number in range(len(census.men))]
    _draw_rounds(image, xs, bottom)
    _draw_men(image, xs, census.men, floor)
    most = max(4, *(max(counts) for counts in census.monsters.values()))
    for seat, (race, counts) in enumerate(census.monsters.items()):
        y = floor + 16 + _ROW * seat + _ROW // 2
        _draw_name(image, y, race, names[seat] if seat < len(names) else "")
        _draw_band(image, y, xs, race, counts, (_ROW - 14) / most)
        if seat in winners:
            stamp(image, signs.crown(72), (_RIGHT + 62, y))
    return Picture(jpeg(image, (85,)), "chart.jpg", _describe(census))


def _draw_rounds(image: Image.Image, xs: Sequence[float], bottom: int) -> None:
    write(image, (126, bottom, _LEFT, bottom + 56), _("Round"), _NAME, FADED)
    stride = -(-len(xs) // (_MOST_TICKS + 1))
    for number in range(len(xs) - 1, 0, -stride):
        ImageDraw.Draw(image).line((xs[number], _TOP, xs[number], bottom), _RULE, 2)
        write(image, around((xs[number], bottom + 28), 80, 56), str(number), _COUNT, FADED)


def _draw_men(image: Image.Image, xs: Sequence[float], men: Sequence[int], floor: int) -> None:
    unit = (_MEN_HEIGHT - 10) / max(1, *men)
    crest = [complex(x, floor - count * unit) for x, count in zip(xs, men, strict=True)]
    _fill(image, [complex(xs[0], floor), *crest, complex(xs[-1], floor)], _MEN_FILL, MEN_INK)
    stamp(image, pieces.men(2, 76), (78, floor - 46))
    write(image, (126, floor - 80, _LEFT, floor - 12), noun("Men"), _NAME, INK)
    total = around((_RIGHT + 58, crest[-1].imag + 14), 100, 70)
    write(image, total, str(men[-1]), Lettering(52, BOLD), MEN_INK)


def _draw_name(image: Image.Image, y: int, race: Race, name: str) -> None:
    stamp(image, pieces.counter(race, pieces.COUNTER), (78, y))
    middle = y - 19 if name else y
    write(image, (126, middle - 28, _LEFT - 10, middle + 28), race_name(race), _NAME, INK)
    write(image, (126, y, _LEFT - 10, y + 42), name, _PLAYER, FADED)


def _draw_band(
    image: Image.Image, y: int, xs: Sequence[float], race: Race, counts: Sequence[int], unit: float
) -> None:
    """It ends where the race died out. Each level bears its number, where there is room."""
    lived = counts[: counts.index(0) + 1] if 0 in counts else counts
    edge = _eased([complex(x, count * unit / 2) for x, count in zip(xs, lived, strict=False)])
    outline = [*(point.conjugate() for point in edge), *reversed(edge)]
    field, ink = RACE_COLOURS[race]
    _fill(image, [point + y * 1j for point in outline], field, INK)
    free = 0.0
    for count, run in groupby(zip(xs, lived, strict=False), key=lambda point: point[1]):
        level = [x for x, __ in run]
        x = min(max((level[0] + level[-1]) / 2, _LEFT + 18), _RIGHT - 18)
        if count * unit >= _COUNT.size * 0.85 and x >= free:
            write(image, around((x, y), 60, 44), str(count), _COUNT, ink)
            free = x + 34
    if 0 in counts:
        stamp(image, pieces.lost(race, 60), (xs[len(lived) - 1], y))


def _eased(points: Sequence[complex]) -> list[complex]:
    """A line through the points that leaves and reaches each of them level."""
    line = [points[0]]
    for a, b in pairwise(points):
        for share in (step / 10 for step in range(1, 11)):
            rise = (1 - cos(pi * share)) / 2
            line.append(a + complex((b - a).real * share, (b - a).imag * rise))
    return line


def _fill(image: Image.Image, outline: Sequence[complex], fill: str, line: str) -> None:
    top, bottom = (int(end(point.imag for point in outline)) for end in (min, max))
    window = (complex(_LEFT - 4, top - 4), complex(_RIGHT + 4, bottom + 4))
    sprite = paint([Shape(outline, fill, line, 2.5)], window)
    image.paste(sprite, (_LEFT - 4, top - 4), sprite)


def _describe(census: Census) -> str:
    sentences = [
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
        sentences.append(_(fate, race=race_name(race), most=max(counts), end=end))
    return shorten(" ".join(sentences), ALT_TEXT_LIMIT)
