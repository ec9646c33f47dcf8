"""The eight squares of a folded sheet, numbered in reading order."""

from collections.abc import Iterable

from engine.party.model.monster import SQUARES
from rendering.sketch.arrays import Mask
from rendering.sketch.figure import Figure

NUMBERS = range(1, SQUARES + 1)

_TOUCHES = 0.0004
"""The share of a square that a figure must cover: about a stroke's tip."""
_DOUBT = 0.012
"""How far the grid may be out, as a share of the sheet's longer side."""


def layout(portrait: bool) -> tuple[int, int]:
    """How many squares go across, and how many down."""
    return (2, 4) if portrait else (4, 2)


def box(square: int, size: tuple[int, int], inset: int = 0) -> tuple[int, int, int, int]:
    """The left, top, right and bottom of a square on a sheet of that size."""
    width, height = size
    across, down = layout(height > width)
    row, column = divmod(square - 1, across)
    return (
        max(0, column * width // across + inset),
        max(0, row * height // down + inset),
        (column + 1) * width // across - inset,
        (row + 1) * height // down - inset,
    )


def rotate_squares(squares: Iterable[int], portrait: bool) -> tuple[int, ...]:
    """Where the squares of a sheet, portrait or not, land after a quarter turn clockwise."""
    across, down = layout(portrait)
    places = (divmod(square - 1, across) for square in squares)
    return tuple(sorted(column * down + (down - row) for row, column in places))


def touched(figure: Figure) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The squares that the figure touches, and those, touched or not, that are a close call."""
    height, width = figure.body.shape
    doubt = round(_DOUBT * max(width, height))
    possible = figure.body | figure.trimmings | figure.others

    def covered(mask: Mask, inset: int) -> set[int]:
        boxes = {square: box(square, (width, height), inset) for square in NUMBERS}
        return {
            square
            for square, (left, top, right, bottom) in boxes.items()
            if mask[top:bottom, left:right].sum() > _TOUCHES * mask.size / SQUARES
        }

    unsure = covered(possible, -doubt) - covered(figure.body, doubt)
    return tuple(sorted(covered(figure.body, 0))), tuple(sorted(unsure))
