"""Tells the monster from the name, the numbers and the stray marks around it."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from rendering.sketch.arrays import Integers, Mask, between, close, filled, grow, label, rim
from rendering.sketch.ink import SIDE, Ink
from rendering.sketch.marks import LETTER, Mark, find_marks
from rendering.sketch.writing import Line, find_writing

_TOUCHING = 0.012 * SIDE
_CLOSE = 0.025 * SIDE
_NEAR = 0.08 * SIDE
_AT_EDGE = 0.6
_FAINT = 0.2
"""A line this pale comes and goes, so that one outline is found in many pieces."""


@dataclass(frozen=True)
class Figure:
    body: Mask
    """Its strokes, and all that they enclose."""
    trimmings: Mask
    """Marks in or beside it: as likely eyes or toes as numbers, so shown but not counted."""
    others: Mask
    """Large drawings that stand apart from it."""
    company: Mask
    """What is cut out with it: those others that are whole, and the ground of a scene."""
    writing: Mask
    """Words beside it, and whatever is printed on the page."""
    doubtful: bool
    """A cut-out may lose part of the drawing, or keep what is no part of it."""


def find_figure(ink: Ink) -> Figure | None:
    """The figure that the ink makes, if anything is drawn."""
    labels = label(grow(ink.strokes, 1)) * ink.strokes
    marks = find_marks(labels, ink)
    lines = find_writing(marks)
    written = {letter for line in lines for letter in line.letters}
    printed = _letterhead(marks, lines, len(labels))
    main = max(
        (mark for mark in marks if mark.could_be_a_monster and mark not in printed),
        key=lambda mark: mark.weight * (0.25 if mark in written else 1),
        default=None,
    )
    if main is None:
        return None
    marks = [mark for mark in marks if not mark.is_smudge_beside(main)]
    # Where writing is all that there is, it is the drawing.
    tallest = max((mark.height for mark in written if mark is not main), default=main.height)
    own = written - printed if main in written and main.height < 1.4 * tallest else set()
    apart = _writing_beside(main, [mark for mark in marks if mark not in printed | own], labels)
    writing = {letter for line in apart for letter in line.letters} | printed
    letter = 1.25 * max((line.height for line in apart), default=0)
    parts = own | _gather(main, [m for m in marks if m not in writing], min(letter, main.span / 2))
    strokes = _mask(labels, parts)
    sides = _sides(strokes)
    is_faint = main.darkness < _FAINT
    writing = {m for m in writing if not _is_inside(m, sides, 3 if is_faint else 4)}
    rest = [m for m in marks if m not in parts | writing and m.on_edge < _AT_EDGE]
    around = grow(strokes, round(_CLOSE)) | between(strokes, 0) | between(strokes, 1)
    close_by = set(np.unique(labels[around & ink.strokes]))
    trimmings = {mark for mark in rest if mark.number in close_by}
    left_out = [m for m in rest if m not in trimmings and not (m.is_ruled or m.is_shadow)]
    drawings = [mark for mark in left_out if not mark.is_small and mark.span >= letter]
    in_pieces = is_faint and np.sum(sides == 4) < 1.3 * grow(strokes, 4).sum()
    # With only writing, or a line or two, the monster may have been too faint to find.
    is_weak = bool(own or in_pieces or (main.is_plain and main.density < 0.3))
    is_grainy = main.darkness < min(0.3, 2 * ink.noise)
    runs_off = np.mean(strokes[rim(strokes.shape, 8)]) > 0.04
    lost = sum(mark.area for mark in drawings) > (0.15 if is_faint else 0.3) * strokes.sum()
    others = left_out if is_weak else drawings
    whole = [m for m in others if is_weak or (m.on_edge < 0.02 and m.weight > 0.1 * main.weight)]
    # Feet only touch the grass, but a scene is all of a piece with its ground.
    is_scene = ink.backdrop.mean() > 0.08 and (ink.backdrop & grow(strokes, 2)).sum() > 2 * SIDE
    return Figure(
        body=filled(close(strokes, 3)),
        trimmings=_mask(labels, trimmings),
        others=_mask(labels, others),
        company=_mask(labels, whole) | (ink.backdrop & is_scene),
        writing=_mask(labels, writing),
        doubtful=bool(is_weak or runs_off or lost or is_scene or is_grainy),
    )


def _mask(labels: Integers, marks: Iterable[Mark]) -> Mask:
    chosen = np.zeros(labels.max() + 1, bool)
    chosen[[mark.number for mark in marks]] = True
    return chosen.take(labels)


def _letterhead(marks: list[Mark], lines: list[Line], page_height: int) -> set[Mark]:
    """What a pad comes printed with: lettering, and the emblem and the rule that go with it."""
    printed: set[Mark] = set()
    for line in lines:
        if line.is_letterhead(page_height):
            middle, reach = (line.top + line.bottom) / 2, 0.085 * SIDE
            printed |= {m for m in marks if m.top > middle - reach and m.bottom < middle + reach}
    return printed


def _writing_beside(main: Mark, marks: list[Mark], labels: Integers) -> list[Line]:
    """Rows of teeth, eyes and toes look like words too, but lie in the figure or hang from it."""
    frame = [main]
    for part in frame:
        long = (mark for mark in marks if mark.span > 1.4 * LETTER and mark not in frame)
        frame += [
            mark
            for mark in long
            if mark.is_within(_CLOSE if mark.height > 0.6 * main.height else _TOUCHING, part)
        ]
    sides = _sides(_mask(labels, frame))
    outside = [mark for mark in marks if mark not in frame and not _is_inside(mark, sides)]

    def belongs(line: Line) -> bool:
        attached = [any(m.is_within(_TOUCHING, part) for part in frame) for m in line.letters]
        # A mouth, or a row of eyes, in an outline that is left open.
        face = len(line.letters) <= 3 and all(_is_inside(m, sides, 3) for m in line.letters)
        return face or bool(np.mean(attached) > 0.6)

    return [line for line in find_writing(outside) if not belongs(line)]


def _sides(strokes: Mask) -> Integers:
    """On how many of its four sides each point has a stroke, however far away."""
    # Lets a row or a column that slips through a gap in an outline still count.
    thick = grow(strokes, 4)
    sides = np.zeros(strokes.shape, np.uint8)
    for axis in (0, 1):
        for step in (1, -1):
            sides += np.logical_or.accumulate(thick[::step, ::step], axis)[::step, ::step]
    return sides


def _is_inside(mark: Mark, sides: Integers, least: int = 4) -> bool:
    rows, columns = mark.points.astype(int)
    return bool(np.mean(sides[rows, columns] >= least) > 0.5)


def _gather(main: Mark, marks: list[Mark], letter: float) -> set[Mark]:
    """Grows the figure outwards from its main mark. `letter` is the size of any writing near."""
    parts = {main}
    growing = [main]
    while growing:
        part = growing.pop()
        for mark in marks:
            small = mark.is_small or mark.span < letter
            # What looks like a letter beside a firm line is one more piece of a faint one.
            piece = main.darkness < _FAINT and mark.darkness < 1.5 * main.darkness
            if mark not in parts and mark.is_within(_reach(mark, main, small, piece), part):
                parts.add(mark)
                if piece or not small:
                    growing.append(mark)
    return parts


def _reach(mark: Mark, main: Mark, small: bool, piece: bool) -> float:
    """How far from the figure a mark may lie and still be part of it."""
    if mark.on_edge > _AT_EDGE or mark.is_shadow:
        return _TOUCHING
    if small or mark.is_ruled:
        return 2 * _CLOSE if piece else _TOUCHING
    return max(2 * _NEAR, main.span / 4) if mark.weight > 0.3 * main.weight else _NEAR
