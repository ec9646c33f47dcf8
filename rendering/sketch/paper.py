"""Places the sheet in a photo, by its edges and its creases, and straightens it."""

import numpy as np
from PIL import Image

from rendering.sketch.arrays import Floats, planes
from rendering.sketch.creases import Crease, find_creases
from rendering.sketch.edges import find_outline
from rendering.sketch.files import fitted, working_copy
from rendering.sketch.light import flat_ground
from rendering.sketch.outline import Outline, extent
from rendering.sketch.screens import find_canvas

_SHEET_SIDE = 1080

_SIDE = 400
_UNIT = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], float)
_NEARLY_SQUARE = 1.1


def find_paper(photo: Image.Image) -> Floats | None:
    """Its corners, clockwise from the top left, in shares of the photo. None if it is all paper."""
    if max(photo.size) > 3 * min(photo.size) or min(photo.size) < 64:
        return None
    small = working_copy(photo, _SIDE)
    levels = planes(small).astype(np.float32)
    if (canvas := find_canvas(levels)) is not None:
        return canvas
    outline = find_outline(levels)
    ground = flat_ground(levels)
    if ground is not None and not _is_paper_on(ground, small, outline):
        return None
    if all(outline.seen):
        return outline.corners
    within = _warp(small, outline.corners, fitted(_shape(outline.corners, small.size), _SIDE))
    creases = find_creases(planes(within).astype(np.float32))
    if creases:
        return _apply(_mapping(outline.corners), _corners_by(creases, outline.seen))
    return outline.corners if any(outline.seen) else None


def straighten(
    photo: Image.Image, corners: Floats | None
) -> tuple[Image.Image, Image.Image | None]:
    """The sheet, and a mask of any parts of it that are out of the photo."""
    if corners is None:
        size = fitted(photo.size, min(_SHEET_SIDE, max(photo.size)))
        return photo.resize(size, Image.Resampling.HAMMING), None
    shape = _shape(corners, photo.size)
    size = fitted(shape, min(_SHEET_SIDE, max(shape)))
    sheet = _warp(photo, corners, size)
    if corners.min() >= 0 and corners.max() <= 1:
        return sheet, None
    stencil = Image.new("L", photo.size, 255)
    stencil.paste(0, (4, 4, photo.width - 4, photo.height - 4))
    mapping = _coefficients(corners, photo.size, size)
    return sheet, stencil.transform(size, Image.Transform.PERSPECTIVE, mapping, fillcolor=255)


def _is_paper_on(ground: Floats, photo: Image.Image, outline: Outline) -> bool:
    """On a screen's flat ground a box is part of the drawing, unless it looks like paper."""
    levels = planes(_warp(photo, outline.corners, (64, 64)))
    colour = np.median(levels, axis=(1, 2))
    if colour.min() > ground.min() + 8:
        return True
    photographed = np.mean(levels[1] == colour[1]) < 0.6
    return bool(all(outline.seen) and photographed and colour.min() > 150 and np.ptp(colour) < 30)


def _shape(corners: Floats, size: tuple[int, int]) -> tuple[float, float]:
    width, height = extent(corners * size)
    # A tilted phone shortens the paper, so one that looks square lies the way the phone was held.
    if max(width, height) < _NEARLY_SQUARE * min(width, height):
        if size[1] > size[0]:
            return width, max(height, width * 1.02)
        return max(width, height), height
    return width, height


def _warp(photo: Image.Image, corners: Floats, size: tuple[int, int]) -> Image.Image:
    sample = photo.resize((16, 16), Image.Resampling.NEAREST)
    paper = tuple(int(level) for level in np.median(planes(sample), axis=(1, 2)))
    return photo.transform(
        size,
        Image.Transform.PERSPECTIVE,
        _coefficients(corners, photo.size, size),
        Image.Resampling.BILINEAR,
        fillcolor=paper,
    )


def _coefficients(corners: Floats, photo: tuple[int, int], sheet: tuple[int, int]) -> list[float]:
    matrix = np.diag([*photo, 1]) @ _mapping(corners) @ np.diag([1 / sheet[0], 1 / sheet[1], 1])
    return [float(value) for value in matrix.ravel()[:8] / matrix[2, 2]]


def _mapping(corners: Floats) -> Floats:
    """The perspective that takes the unit square to the corners."""
    return _solve([(_UNIT[at], axis, corners[at, axis], 1) for at in range(4) for axis in (0, 1)])


def _solve(pins: list[tuple[Floats, int, float, float]]) -> Floats:
    """The perspective that best takes each point to a place on an axis, given with a weight."""
    rows, places = np.zeros((len(pins), 8)), np.zeros(len(pins))
    for at, (point, axis, place, weight) in enumerate(pins):
        rows[at, 3 * axis : 3 * axis + 3] = (*point, 1)
        rows[at, 6:] = -place * point
        rows[at] *= weight
        places[at] = place * weight
    return np.append(np.linalg.lstsq(rows, places)[0], 1).reshape(3, 3)


def _apply(matrix: Floats, points: Floats) -> Floats:
    moved = np.column_stack([points, np.ones(len(points))]) @ matrix.T
    return moved[:, :2] / moved[:, 2:]


def _corners_by(creases: list[Crease], seen: tuple[bool, ...]) -> Floats:
    """The sheet's corners within its outline. The frame settles only what nothing else does."""
    pins = [(end, crease.axis, crease.place, 1.0) for crease in creases for end in crease.ends]
    for side, real in enumerate(seen):
        axis = 1 - side % 2
        for corner in (_UNIT[side], _UNIT[(side + 1) % 4]):
            pins.append((corner, axis, corner[axis], 0.5 if real else 0.03))
    return _apply(np.linalg.inv(_solve(pins)), _UNIT)
