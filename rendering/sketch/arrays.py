"""The few image operations that Pillow lacks or does slowly. Rows and columns come last."""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Floats = NDArray[np.floating[Any]]
Mask = NDArray[np.bool_]
Integers = NDArray[np.integer[Any]]
Grid = TypeVar("Grid", bound=NDArray[Any])


def planes(image: Image.Image) -> NDArray[np.uint8]:
    """Channels first, since numpy is slow along a short last axis."""
    return np.stack([np.asarray(band) for band in image.split()])


def from_planes(channels: NDArray[Any]) -> Image.Image:
    levels = channels.clip(0, 255).astype(np.uint8)
    return Image.merge("RGB", [Image.fromarray(level) for level in levels])


def padded(values: Grid, reach: int, axis: int) -> Grid:
    """With the first and last values along an axis repeated."""
    first, last = (values.take([end], axis).repeat(reach, axis) for end in (0, -1))
    result: Grid = np.concatenate([first, values, last], axis)  # type: ignore[assignment]
    return result


def _sweep(values: Grid, reach: int, axis: int, pick: Callable[[Any, Any], Any]) -> Grid:
    """Each value combined with its neighbours, by doubling the span that is covered."""
    swept: Any = padded(values, reach, axis).swapaxes(axis, 0)
    span, wanted = 1, 2 * reach + 1
    while span < wanted:
        step = min(span, wanted - span)
        swept = pick(swept[:-step], swept[step:])
        span += step
    result: Grid = swept.swapaxes(axis, 0)
    return result


def grow(values: Grid, reach: int, axes: tuple[int, ...] = (-2, -1)) -> Grid:
    for axis in axes:
        values = _sweep(values, reach, axis, np.maximum)
    return values


def shrink(values: Grid, reach: int, axes: tuple[int, ...] = (-2, -1)) -> Grid:
    for axis in axes:
        values = _sweep(values, reach, axis, np.minimum)
    return values


def close(values: Grid, reach: int, axes: tuple[int, ...] = (-2, -1)) -> Grid:
    """Fills dips and gaps up to twice the reach, and leaves steps where they are."""
    return shrink(grow(values, reach, axes), reach, axes)


def blur(values: Floats, reach: int, axes: tuple[int, ...] = (-2, -1)) -> Floats:
    for axis in axes:
        count = values.shape[axis]
        wide = padded(values, reach, axis).swapaxes(axis, 0)
        total = wide[:count] + wide[1 : count + 1]
        for shift in range(2, 2 * reach + 1):
            total += wide[shift : shift + count]
        values = (total / (2 * reach + 1)).swapaxes(axis, 0)
    return values


def label(mask: Mask) -> Integers:
    """Numbers the connected pieces from 1, by joining the runs that touch in adjacent rows."""
    height, width = mask.shape
    stride = width + 2
    flat = np.pad(mask, ((0, 0), (1, 1))).ravel()
    changes = np.flatnonzero(flat[1:] != flat[:-1]) + 1
    starts, ends = changes[::2], changes[1::2]
    first = np.searchsorted(ends, starts + stride)
    counts = np.searchsorted(starts, ends + stride, side="right") - first
    upper = np.repeat(np.arange(len(starts)), counts)
    lower = np.arange(len(upper)) + np.repeat(first - np.cumsum(counts) + counts, counts)
    root = np.arange(len(starts))
    while (root[upper] != root[lower]).any():
        pair = root[upper], root[lower]
        np.minimum.at(root, np.maximum(*pair), np.minimum(*pair))
        while (root[root] != root).any():
            root = root[root]
    labels = np.zeros((height, width), np.int32)
    labels[mask] = np.repeat(np.unique(root, return_inverse=True)[1] + 1, ends - starts)
    return labels


def pieces_with(mask: Mask, seeds: Mask) -> Mask:
    """The connected pieces of the mask that hold a seed."""
    labels = label(mask)
    kept = np.zeros(labels.max() + 1, bool)
    kept[labels[seeds & mask]] = True
    return kept.take(labels)


def rim(shape: tuple[int, ...], width: int) -> Mask:
    mask = np.ones(shape, bool)
    mask[width:-width, width:-width] = False
    return mask


def between(mask: Mask, axis: int) -> Mask:
    """Whatever has some of the mask on both sides of it."""
    after = np.logical_or.accumulate(mask, axis)
    return after & np.flip(np.logical_or.accumulate(np.flip(mask, axis), axis), axis)


def surrounded(mask: Mask) -> Mask:
    return between(mask, 0) & between(mask, 1)


def filled(mask: Mask) -> Mask:
    """With everything that it encloses."""
    return ~pieces_with(~mask, rim(mask.shape, 1))
