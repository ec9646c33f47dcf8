"""Judges whether a picture shows a drawing or a real thing, by its ground and its shading."""

from enum import Enum, auto
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from rendering.sketch.arrays import blur, grow, planes, rim, shrink
from rendering.sketch.page import Page


class Subject(Enum):
    DRAWING = auto()
    EITHER = auto()
    """A solid, shaded shape on a pale ground: a mug on a desk, or a bee in felt pen."""
    REAL = auto()


def judge_subject(page: Page) -> Subject:
    if page.figure is None:
        return Subject.REAL
    strokes, body = page.ink.strokes, page.figure.body
    bare = ~grow(body | strokes, 3)
    if bare.mean() < 0.05:
        return Subject.REAL
    small = page.paper.resize((body.shape[1], body.shape[0]), Image.Resampling.BOX)
    logs = np.log(planes(small) + np.float32(8))
    light = logs.mean(axis=0)
    tint, lighting = (logs - light)[:, bare], _spread(light[bare])
    solid = shrink(strokes, 3) & body
    solidity = solid.sum() / body.sum()
    shading = _spread(blur(light, 3)[solid]) if solidity > 0.15 else 0
    # Paper has one tint and a clear margin. A scene has things in it from edge to edge.
    crowding = (strokes | page.ink.backdrop)[rim(body.shape, 18) & ~rim(body.shape, 5)].mean()
    busy = shading > 1 or lighting > 0.4 or (crowding > 0.2 and body.mean() > 0.5)
    if _spread(tint) > 0.15 or (crowding > 0.1 and busy) or (lighting > 0.4 and shading > 1.2):
        return Subject.REAL
    if lighting == 0 or not shading:
        return Subject.DRAWING
    grain = np.median(np.abs(light - blur(light, 2))[bare])
    unlike_paper = np.ptp(np.median(tint, axis=1)) > 0.4 or np.median(light[bare]) < np.log(70)
    if unlike_paper and grain > 0.007 and not page.has_edges:
        return Subject.REAL
    return Subject.EITHER if shading > (0.7 if solidity > 0.6 else 1.1) else Subject.DRAWING


def _spread(values: NDArray[Any]) -> float:
    """From the lowest tenth to the highest, in whichever channel that is furthest."""
    low, high = np.percentile(values, (10, 90), axis=-1)
    return float(np.max(high - low))
