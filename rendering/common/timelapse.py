"""A game's frames as a GIF, which Discord plays inline on every device."""

from collections.abc import Iterable, Iterator
from functools import reduce
from io import BytesIO
from math import sqrt
from typing import NamedTuple

import numpy as np
from PIL import GifImagePlugin, Image, ImageChops, ImageSequence

from rendering.picture import Picture

SMALLEST_FILE_LIMIT = 10 * 2**20
"""What Discord accepts in every server."""
LARGEST_SIDE = 800
SMALLEST_SIDE = 320
HOLD_MS = 4000
_FRAME_MS = 800
_CLEAR = 255
_SAMPLES = 12_000
_KEEP_PREVIOUS = 1


class _Patch(NamedTuple):
    image: Image.Image
    corner: tuple[int, int]
    duration: int


def timelapse(frames: Iterable[Image.Image], alt: str, limit: int) -> Picture:
    """Within `limit` bytes: it shrinks, and then drops frames, but never the last.

    A frame with words to read can ask for longer, as milliseconds in its `info["duration"]`.
    Raises `ValueError` if there are no frames, or if the last alone cannot fit.
    """
    side, every = LARGEST_SIDE, 1
    data = whole = _encode(frames, side)
    while len(data) > limit:
        with Image.open(BytesIO(whole)) as stored:
            count = getattr(stored, "n_frames", 1)
            side = min(side, max(stored.size))
            if side > SMALLEST_SIDE:
                side = max(SMALLEST_SIDE, int(side * 0.8 * sqrt(limit / len(data))))
            elif every < count:
                every *= 2
            else:
                raise ValueError(f"{limit} bytes is too little for a time-lapse")
            replayed = enumerate(ImageSequence.Iterator(stored), 1)
            data = _encode((frame for i, frame in replayed if (count - i) % every == 0), side)
    return Picture(data, "timelapse.gif", alt)


def _encode(frames: Iterable[Image.Image], side: int) -> bytes:
    """Frame by frame, because Pillow's own writer holds them all in memory at once."""
    patches = _patches(frames, side)
    patch = next(patches, None)
    if patch is None:
        raise ValueError("a time-lapse needs at least one frame")
    header, _ = GifImagePlugin.getheader(patch.image.copy(), info={"loop": 0})
    chunks = list(header)
    while patch:
        following = next(patches, None)
        chunks += GifImagePlugin.getdata(
            patch.image,
            patch.corner,
            duration=patch.duration if following else HOLD_MS,
            transparency=_CLEAR,
            disposal=_KEEP_PREVIOUS,
            include_color_table=True,
        )
        patch = following
    return b"".join(chunks) + b";"


def _patches(frames: Iterable[Image.Image], side: int) -> Iterator[_Patch]:
    """What differs from the frame before. A frame that changes nothing is left out."""
    before = None
    for original in frames:
        frame = original.convert("RGB")
        frame.thumbnail((side, side), Image.Resampling.HAMMING)
        if before is None:
            changed = Image.new("L", frame.size, 255)
        else:
            changed = reduce(ImageChops.lighter, ImageChops.difference(frame, before).split())
        if box := changed.getbbox():
            duration = original.info.get("duration", _FRAME_MS)
            # An octree is 50 times as quick, but would flatten the background, which stays on show.
            method = Image.Quantize.FASTOCTREE if before else Image.Quantize.MAXCOVERAGE
            yield _Patch(_indexed(frame.crop(box), changed.crop(box), method), box[:2], duration)
        before = frame


def _indexed(image: Image.Image, changed: Image.Image, method: Image.Quantize) -> Image.Image:
    """With a palette of its own, spent only on the pixels that changed. The rest are clear."""
    keep = np.asarray(changed) > 0
    pixels = np.asarray(image)[keep]
    sample = Image.fromarray(pixels[None, :: len(pixels) // _SAMPLES | 1])
    palette = sample.quantize(_CLEAR, method, kmeans=1)
    indices = np.asarray(image.quantize(palette=palette, dither=Image.Dither.NONE))
    indexed = Image.fromarray(np.where(keep, indices, _CLEAR).astype(np.uint8))
    colours = (palette.getpalette() or [])[: 3 * _CLEAR]
    indexed.putpalette(colours + [0] * (768 - len(colours)))
    return indexed
