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
        self.of_release = False
        """Whether the figures now are the first release's, which have no targets."""
        self._released: dict[str, float] = {}

    def heading(self, words: str) -> None:
        words += ": the first release" * self.of_release
        print(f"\n{words} (load average {os.getloadavg()[0]:.1f})", flush=True)

    def figure(
        self,
        name: str,
        value: float,
        unit: str = "",
        most: float | None = None,
        least: float | None = None,
    ) -> None:
        if self.of_release:
            self._released[name], most, least = value, None, None
        target = "" if most is None and least is None else f"target {least or most:g}"
        if (most is not None and value > most) or (least is not None and value < least):
            target += ", MISSED"
            self.missed.append(name)
        places = 0 if value >= 100 or isinstance(value, int) else 2
        print(f"  {name:<52}{value:>9,.{places}f} {unit:<4}{target}".rstrip(), flush=True)

    def compared(
        self,
        name: str,
        value: float,
        unit: str = "",
        most: float | None = None,
        least: float | None = None,
    ) -> None:
        """Also prints its ratio to the first release's figure. The targets are for that ratio."""
        self.figure(name, value, unit)
        if not self.of_release and (theirs := self._released.get(name)):
            self.figure(f"{name}, times the release's", value / theirs, "", most, least)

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
        if faults and self.of_release:
            self._released.clear()  # A run that went wrong is nothing to compare with.
        for fault in faults[:10]:
            print(f"    {fault}")
