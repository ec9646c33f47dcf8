from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageSequence

from rendering.common.timelapse import HOLD_MS, LARGEST_SIDE, SMALLEST_SIDE, timelapse
from rendering.picture import ALT_TEXT_LIMIT

COLOURS = [(250, 0, 0), (0, 200, 0), (0, 0, 250), (250, 250, 0)]


def played(picture):
    gif = Image.open(BytesIO(picture.data))
    return [(frame.convert("RGB"), frame.info["duration"]) for frame in ImageSequence.Iterator(gif)]


def noisy(count, side):
    """Frames that will not compress, each with a corner that tells which it is."""
    for i in range(count):
        greys = np.random.default_rng(i).integers(0, 256, (side, side), np.uint8)
        frame = Image.fromarray(greys).convert("RGB")
        frame.paste(COLOURS[i == count - 1], (0, 0, 60, 60))
        yield frame


def test_every_frame_plays_back_as_it_was_drawn_and_the_last_is_held():
    frames = [Image.new("RGB", (90, 60), "white") for _ in COLOURS]
    for i, frame in enumerate(frames):
        frame.paste(COLOURS[i], (20 * i, 10, 20 * i + 15, 30))
    picture = timelapse(iter(frames), "x" * 2000, 100_000)
    images, durations = zip(*played(picture), strict=True)
    assert [image.tobytes() for image in images] == [frame.tobytes() for frame in frames]
    assert durations[-1] == HOLD_MS > max(durations[:-1])
    assert Image.open(BytesIO(picture.data)).info["loop"] == 0
    assert picture.filename.endswith(".gif") and len(picture.alt) == ALT_TEXT_LIMIT


def test_a_repeated_last_frame_is_still_held():
    frames = [Image.new("RGB", (1600, 800), colour) for colour in ("red", "blue", "blue")]
    shown = played(timelapse(frames, "", 100_000))
    assert [duration == HOLD_MS for _, duration in shown] == [False, True]
    assert shown[0][0].size == (LARGEST_SIDE, LARGEST_SIDE // 2)


def test_it_shrinks_before_it_drops_frames():
    picture = timelapse(noisy(3, 600), "", 800_000)
    shown = played(picture)
    assert len(picture.data) <= 800_000
    assert len(shown) == 3 and SMALLEST_SIDE < shown[0][0].width < 600


def test_dropping_frames_keeps_the_last():
    picture = timelapse(noisy(6, SMALLEST_SIDE), "", 320_000)
    shown = played(picture)
    assert len(picture.data) <= 320_000 and 1 < len(shown) < 6
    assert shown[-1][0].getpixel((9, 9)) == pytest.approx(COLOURS[1], abs=8)


def test_it_says_when_it_cannot_be_made():
    with pytest.raises(ValueError, match="at least one frame"):
        timelapse([], "", 100_000)
    with pytest.raises(ValueError, match="too little"):
        timelapse(noisy(2, 100), "", 500)


def test_a_frame_may_ask_for_longer_and_keeps_it_when_shrunk():
    frames = list(noisy(3, 600))
    frames[1].info["duration"] = 2500
    (first, usual), (_, asked), (_, last) = played(timelapse(frames, "", 800_000))
    assert first.width < 600
    assert usual < asked == 2500 < last
