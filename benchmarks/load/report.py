"""Prints each figure beside its target, and remembers the misses."""

import math
import os
from collections.abc import Iterable, Sequence

from benchmarks.load.turns import Timings
from testkit.loopback.rest import FIRST_RESPONSE_SECONDS


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1]


class Report:
    def __init__(self) -> None:
        self.missed: list[str] = []

    def heading(self, words: str) -> None:
        print(f"\n{words} (load average {os.getloadavg()[0]:.1f})", flush=True)

    def figure(
        self,
        name: str,
        value: float,
        unit: str = "",
        most: float | None = None,
        least: float | None = None,
    ) -> None:
        target = "" if most is None and least is None else f"target {least or most:g}"
        if (most is not None and value > most) or (least is not None and value < least):
            target += ", MISSED"
            self.missed.append(name)
        places = 0 if value >= 100 or isinstance(value, int) else 2
        print(f"  {name:<52}{value:>9,.{places}f} {unit:<4}{target}".rstrip(), flush=True)

    def times(self, name: str, seconds: Sequence[float], most: float | None = None) -> None:
        """Prints the median, 99% and slowest. `most` is the target for 99%, in milliseconds."""
        self.figure(f"{name}, median", 1000 * percentile(seconds, 0.5), "ms")
        self.figure(f"{name}, 99%", 1000 * percentile(seconds, 0.99), "ms", most)
        self.figure(f"{name}, slowest", 1000 * max(seconds), "ms")

    def clicks(self, timings: Timings, most: float | None = None) -> None:
        late = sum(seconds > FIRST_RESPONSE_SECONDS for seconds in timings.acknowledged)
        self.figure(f"of {len(timings.acknowledged):,} interactions, past 3 s", late, most=0)
        self.times("acknowledged", timings.acknowledged, most)
        self.times("answered in full", timings.answered)

    def faults(self, *found: Iterable[str]) -> None:
        faults = [fault for some in found for fault in some]
        self.figure("errors, refusals and rate limits hit", len(faults), most=0)
        for fault in faults[:10]:
            print(f"    {fault}")
