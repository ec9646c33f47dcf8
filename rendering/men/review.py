"""A review's pictures: the chart of a seat's chances, and a map of each mistake."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engine.language import _
from engine.men.model.review import Mistake, Point, Review
from engine.men.text.review import percent
from engine.protocol import Seat
from engine.record import Step
from engine.words import series
from rendering.common.encoding import still
from rendering.common.lettering import Lettering
from rendering.common.painting import stamp
from rendering.common.shapes import Shape
from rendering.men import pieces
from rendering.men.artist import MenArtist
from rendering.men.intentions import Intention
from rendering.men.palette import BETTER, DANGER, PLAN, SERIF, THREAT
from rendering.men.sheet import Sheet
from rendering.picture import Picture, Scene

_LEFT, _TOP, _RIGHT, _BOTTOM = 190, 240, 1130, 770
_MOST_TICKS = 8
_KEY = Lettering(58, SERIF, align="left", smallest=34, ours=True)


class Illustrated(NamedTuple):
    """A review with its chart, and a map for each of its mistakes."""

    review: Review
    chart: Picture | None
    maps: list[Picture]


def illustrated_review(steps: Sequence[Step], seat: Seat) -> Illustrated:
    """A job for a worker: the search is most of it."""
    # Imported here, as only a worker needs the search.
    from engine.men.search.review import review

    found = review(steps, seat)
    chart = draw_chances(found) if len(found.course) > 1 else None
    return Illustrated(found, chart, list(map(_draw_mistake, found.mistakes)))


def draw_chances(review: Review) -> Picture:
    """Both chances, move by move, with each mistake numbered where it was made."""
    course, xs = review.course, _along(review.course)
    sheet = Sheet(_("Your Chances"), 900)
    _draw_axes(sheet, course, xs)
    names = (_("To survive"), _("Likely score") if review.is_solo else _("To beat a rival"))
    for index, colour in reversed(list(enumerate((PLAN, THREAT)))):
        line = [complex(x, _height(it.chances[index])) for x, it in zip(xs, course, strict=True)]
        left = _LEFT + 430 * index
        sheet.plot(Shape(line, None, colour, 9))
        sheet.plot(Shape([left + 152j, left + 60 + 152j], None, colour, 9))
        sheet.write((left + 76, 112, left + 420 + 80 * index, 192), names[index], _KEY)
    steps = [point.step for point in course]
    for number, mistake in reversed(list(enumerate(review.mistakes, 1))):
        survival, place = mistake.after_played
        at = xs[steps.index(mistake.step)], _height(survival if mistake.is_of_survival else place)
        stamp(sheet.image, pieces.number(str(number), 80, DANGER), at)
    return still(sheet.image, "chances", _describe(course))


def _along(course: Sequence[Point]) -> list[float]:
    """Each point's distance across. Rounds are equally wide, however many moves they held."""
    sizes, seen, times = Counter(point.round for point in course), Counter[int](), []
    for point in course:
        times.append(point.round - course[0].round + seen[point.round] / sizes[point.round])
        seen[point.round] += 1
    return [_LEFT + (_RIGHT - _LEFT) * time / times[-1] for time in times]


def _height(chance: float) -> float:
    return _BOTTOM - (_BOTTOM - _TOP) * chance


def _draw_axes(sheet: Sheet, course: Sequence[Point], xs: Sequence[float]) -> None:
    for chance in (0, 0.25, 0.5, 0.75, 1):
        sheet.rule((_LEFT, _height(chance)), (_RIGHT, _height(chance)))
        sheet.figure((104, _height(chance)), percent(chance), 48)
    sheet.figure((116, _BOTTOM + 66), _("Round"), 48)
    starts = {point.round: x for point, x in zip(course[::-1], xs[::-1], strict=True) if x < _RIGHT}
    width = (_RIGHT - _LEFT) / len(starts)
    for number, x in sorted(starts.items())[:: -(-len(starts) // _MOST_TICKS)]:
        sheet.rule((x, _TOP), (x, _BOTTOM))
        sheet.figure((x + width / 2, _BOTTOM + 66), number, 48)


def _describe(course: Sequence[Point]) -> str:
    by_round = {point.round: point.chances.survival for point in reversed(course)}
    figures = series(percent(chance) for __, chance in sorted(by_round.items()))
    return _("Chart of your chance to survive, round by round: {figures}.", figures=figures)


def _draw_mistake(mistake: Mistake) -> Picture:
    view = mistake.view
    moves = [Intention(mistake.played, colour=DANGER), Intention(mistake.better, colour=BETTER)]
    homes = [monster.at for monster in view.position.monsters_of(view.race)]
    return MenArtist().diagram(Scene(view), moves, homes)
