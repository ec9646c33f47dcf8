"""How well and how fast sketches are read: `python -m benchmarks.sketches`.

The reader was tuned on the even-numbered simulated sheets, on real/, and on generated pictures with
seeds under 200. The odd-numbered sheets and the seeds used here were only ever scored.
"""

import json
import statistics
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from io import BytesIO
from multiprocessing import get_context
from pathlib import Path

from PIL import Image

from rendering.sketch import Unreadable, keep_picture, read_sketch
from testkit.sketches.drawings import opened, saved
from testkit.sketches.scenes import scene

SHARED = Path(__file__).parents[2] / "shared" / "sketches"
GENERATED = range(2000, 2200)
TIMINGS = 9

Case = tuple[bytes, list[int], list[int]]
"""A file, the squares that its figure touches, and those too close to call."""


def labelled(folder: str) -> list[Case]:
    truth = json.loads((SHARED / folder / "truth.json").read_text())
    return [
        ((SHARED / folder / name).read_bytes(), label["squares"], label["unscored"])
        for name, label in sorted(truth.items())
    ]


def generated() -> Iterator[Case]:
    for sent in map(scene, GENERATED):
        yield sent.file, sent.squares, sent.unscored


def wrong_squares(cases: Iterable[Case]) -> list[int]:
    """For each case. A refusal gets all eight wrong."""
    counts = []
    for data, squares, unscored in cases:
        try:
            counts.append(len((set(read_sketch(data).squares) ^ set(squares)) - set(unscored)))
        except Unreadable:
            counts.append(8)
    return counts


def report(name: str, wrong: list[int], target: str = "") -> None:
    exact, close = wrong.count(0), wrong.count(0) + wrong.count(1)
    print(f"{name:28}{exact:4} exact{close:4} within one, of {len(wrong):<4}{target}".rstrip())


def report_formats() -> None:
    files = sorted((SHARED / "formats").glob("*/*"))
    refused = 0
    for file in files:
        try:
            keep_picture(file.read_bytes())
        except Unreadable as refusal:
            refused += 1
            print(f"  {file.name}: {refusal}")
    print(f"formats: {len(files) - refused} of {len(files)} open")


def cpu_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def peak_megabytes(photo: bytes) -> float:
    """Of a whole fresh process, Python and libraries included. Linux only."""
    read_sketch(photo)
    status = Path("/proc/self/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 1024


def report_cost(name: str, photo: bytes) -> None:
    pairs = [
        (
            cpu_seconds(lambda: read_sketch(photo)),
            cpu_seconds(lambda: Image.open(BytesIO(photo)).load()),
        )
        for _ in range(TIMINGS)
    ]
    ours, pillow = (statistics.median(times) for times in zip(*pairs, strict=True))
    print(
        f"{name} ({len(photo) / 1e6:.1f} MB): {ours * 1000:.0f} ms, "
        f"{ours / pillow:.1f} times Pillow's full decode (target 5)"
    )
    if sys.platform == "linux":
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            print(
                f"  peak memory {pool.submit(peak_megabytes, photo).result():.0f} MB (target 200)"
            )


def main() -> None:
    report("generated, careless", wrong_squares(generated()))
    enlarged = opened(scene(GENERATED[0]).file).resize((3024, 4032), Image.Resampling.BICUBIC)
    report_cost("12 MP JPEG, enlarged and so quick to decode", saved(enlarged, "JPEG", quality=90))
    if not SHARED.is_dir():
        print("The rest needs the test drawings in ../shared/sketches.")
        return
    report_cost("12 MP JPEG from a phone", (SHARED / "real/19_lizard_table.jpg").read_bytes())
    simulated = wrong_squares(labelled("simulated"))
    report("simulated", simulated, "(target 80 and 93)")
    report("  even, tuned on", simulated[::2])
    report("  odd, held out", simulated[1::2])
    report("real, model-labelled", wrong_squares(labelled("real")), "(target 12)")
    report_formats()


if __name__ == "__main__":
    main()
