"""Runs a benchmark here and at a git revision: `python -m benchmarks.compare REVISION NAME ...`.

Each side runs its own copy of the benchmark, on its own dependencies, so neither need know the
other's code. They take turns, so that a busy spell slows both. Under each line that both print
come the revision's figures, and this checkout's as a multiple of them. With `--laps`, each figure
is a median. The revision is installed once, under `.venv/revisions/`.
"""

import argparse
import os
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from statistics import median
from typing import TypeAlias

ROOT = Path(__file__).parents[1]
_NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")
_VERDICT = re.compile(r",? MISSED")

Line: TypeAlias = tuple[str, int]
"""A line's words without its figures, and how many such came before it."""


def install(revision: str) -> Path:
    """Returns a checkout of the revision that has its own `.venv`."""
    commit = _git("rev-parse", "--verify", f"{revision}^{{commit}}").decode().strip()
    checkout = ROOT / ".venv" / "revisions" / commit
    if not (installed := checkout / "installed").exists():
        checkout.mkdir(parents=True, exist_ok=True)
        subprocess.run(["tar", "-x"], input=_git("archive", commit), cwd=checkout, check=True)
        pins = next(
            filter(Path.exists, (folder / "constraints.txt" for folder in (checkout, ROOT)))
        )
        for command in (
            ["venv", "--clear", "--python", sys.executable],
            ["pip", "install", "--compile-bytecode", "-p", ".venv", "-c", pins, "-e", ".[bench]"],
        ):
            uv = [sys.executable, "-m", "uv", "--quiet", *map(str, command)]
            subprocess.run(uv, cwd=checkout, check=True)
        installed.touch()
    return checkout


def run(python: Path, checkout: Path, benchmark: Sequence[str]) -> str:
    """What the benchmark prints. One that misses a target fails, and still has figures."""
    name, *arguments = benchmark
    before = os.times()
    command = [str(python), "-m", f"benchmarks.{name}", *arguments]
    printed = subprocess.run(command, cwd=checkout, stdout=subprocess.PIPE, text=True).stdout
    if not printed:
        raise SystemExit(f"{name} printed nothing in {checkout}.")
    seconds = sum(os.times()[2:4]) - sum(before[2:4])
    return f"{printed}\nThe whole run, with its setting up: {seconds:.1f} s of CPU"


def side_by_side(ours: Sequence[str], theirs: Sequence[str]) -> Iterator[str]:
    """Lines that compare two sides, given what each printed in each lap."""
    our_lines, their_lines = _figures(ours), _figures(theirs)
    for line, figures in our_lines.items():
        words = line[0]
        yield words.format(*(f"{figure:,g}" for figure in figures))
        if line not in their_lines:
            yield from ["      (not printed by the revision)"] * bool(figures)
        elif differing := [
            (a, b) for a, b in zip(figures, their_lines[line], strict=True) if a != b
        ]:
            yield "      against " + "; ".join(
                f"{b:,g}: ×{a / b:.2f}" if b else "0" for a, b in differing
            )


def _figures(laps: Sequence[str]) -> dict[Line, list[float]]:
    found: dict[Line, list[list[float]]] = defaultdict(list)
    for printed in laps:
        seen: dict[str, Iterator[int]] = defaultdict(count)
        for text in _VERDICT.sub("", printed).splitlines():
            words = _NUMBER.sub("{}", " ".join(text.split()).replace("{", "{{").replace("}", "}}"))
            figures = [float(number.replace(",", "")) for number in _NUMBER.findall(text)]
            found[words, next(seen[words])].append(figures)
    return {line: [*map(median, zip(*each, strict=True))] for line, each in found.items()}


def _git(*words: str) -> bytes:
    return subprocess.check_output(["git", *words], cwd=ROOT)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--laps", type=int, default=1)
    parser.add_argument("revision")
    parser.add_argument("benchmark", nargs=argparse.REMAINDER, help="its name and arguments")
    args = parser.parse_args()
    if not args.benchmark:
        parser.error("name a benchmark")
    other = install(args.revision)
    ours, theirs = [], []
    for _ in range(args.laps):
        theirs.append(run(other / ".venv/bin/python", other, args.benchmark))
        ours.append(run(Path(sys.executable), ROOT, args.benchmark))
    print(*side_by_side(ours, theirs), sep="\n")


if __name__ == "__main__":
    main()
