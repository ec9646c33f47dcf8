"""How well and how fast sketches are read: `python -m benchmarks.sketches`.

The reader was tuned on the shared drawings, on careless pictures with seeds under 200 and on hard
ones with even seeds. All the others were only ever scored.
"""

import argparse
import json
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from io import BytesIO
from pathlib import Path

from PIL import Image

from rendering.sketch import Unreadable, portrait, read_sketch
from rendering.sketch.files import KEPT_SIDE, open_picture
from testkit.sketches.drawings import opened, saved
from testkit.sketches.hard_scenes import KINDS, hard_scene
from testkit.sketches.likeness import judge_cut_out
from testkit.sketches.scenes import scene

SHARED = Path(__file__).parents[2] / "shared" / "sketches"
GENERATED = range(2000, 2200)
HARD = {"tuned": range(0, 48, 2), "held-out": range(1, 48, 2)}
PARTS = (*HARD, "careless", "speed", "shared")
TIMINGS = 9

Case = tuple[bytes, list[int], list[int]]
"""A file, the squares that its figure touches, and those too close to call."""


def labelled(folder: Path) -> list[Case]:
    truth = json.loads((folder / "truth.json").read_text())
    return [
        ((folder / name).read_bytes(), label["squares"], label["unscored"])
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


def report_hard(seeds: range) -> None:
    """A blank pad is exact if it is refused. A ruined cut-out is hidden if it is doubtful."""
    columns = ("pictures", "exact", "good", "passable", "ruined", "hidden", "doubtful")
    print(f"{'':14}", *(f"{column:>8}" for column in columns))
    total: Counter[str] = Counter()
    for kind in KINDS:
        counts = Counter(outcome for seed in seeds for outcome in outcomes(kind, seed))
        print(f"{kind:14}", *(f"{counts[column]:8}" for column in columns), flush=True)
        total += counts
    print(f"{'all':14}", *(f"{total[column]:8}" for column in columns))


def outcomes(kind: str, seed: int) -> Iterator[str]:
    sent = hard_scene(kind, seed)
    yield "pictures"
    try:
        reading = read_sketch(sent.file)
    except Unreadable:
        yield "ruined" if sent.squares else "exact"
        return
    if not (set(reading.squares) ^ set(sent.squares)) - set(sent.unscored):
        yield "exact"
    if sent.squares:
        verdict = judge_cut_out(portrait(reading.sheet, cut_out=True), sent.figure, sent.drawing)
        yield verdict
        if reading.doubtful:
            yield from ("doubtful", "hidden") if verdict == "ruined" else ("doubtful",)


def report_formats(folder: Path) -> None:
    files = sorted(folder.glob("*/*"))
    refused = 0
    for file in files:
        try:
            open_picture(file.read_bytes(), KEPT_SIDE)
        except Unreadable as refusal:
            refused += 1
            print(f"  {file.name}: {refusal}")
    print(f"formats: {len(files) - refused} of {len(files)} open")


def cpu_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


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


def report_shared(folder: Path) -> None:
    report("simulated", wrong_squares(labelled(folder / "simulated")), "(target 96 and 99)")
    report("real, model-labelled", wrong_squares(labelled(folder / "real")), "(target 12)")
    report_formats(folder / "formats")
    report_cost("12 MP JPEG from a phone", (folder / "real/19_lizard_table.jpg").read_bytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", action="append", choices=PARTS, help="all of them by default")
    parser.add_argument("--shared", type=Path, default=SHARED, help="the folder of test drawings")
    args = parser.parse_args()
    for part in args.part or PARTS:
        if part in HARD:
            print(f"Generated hard pictures, {part}")
            report_hard(HARD[part])
        elif part == "careless":
            report("generated, careless", wrong_squares(generated()))
        elif part == "speed":
            large = opened(scene(GENERATED[0]).file).resize((3024, 4032), Image.Resampling.BICUBIC)
            report_cost(
                "12 MP JPEG, enlarged and so quick to decode", saved(large, "JPEG", quality=90)
            )
        elif args.shared.is_dir():
            report_shared(args.shared)
        else:
            print(f"The rest needs the test drawings in {args.shared}.")


if __name__ == "__main__":
    main()
