"""The CPU time and memory of the bot and all its workers, as Linux counts them."""

import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

_GONE = (OSError, psutil.NoSuchProcess)


def cpu_seconds(pid: int) -> tuple[float, float]:
    """The bot's own, and its workers', those that have ended included."""
    own, *others = map(_cpu_seconds, _family(pid))
    return own, sum(others)


def megabytes(pid: int) -> float:
    """All the processes together, with each shared page counted once (PSS).

    PSS also shares out the libraries with this process, so they count as no less than one has.
    """
    unfiled = filed = most_filed = 0
    for member in _family(pid):
        with suppress(*_GONE, KeyError):
            text = Path(f"/proc/{member}/smaps_rollup").read_text()
            size = {name: int(kib) for name, kib in re.findall(r"(\w+):\s+(\d+) kB", text)}
            unfiled += size["Pss"] - size["Pss_File"]
            filed += size["Pss_File"]
            most_filed = max(most_filed, size["Rss"] - size["Anonymous"])
    return (unfiled + max(filed, most_filed)) * 1024 / 1e6


@dataclass
class Memory:
    """In megabytes."""

    before: float
    peak: float


@contextmanager
def watched(pid: int, every: float = 0.03) -> Iterator[Memory]:
    """Samples the memory throughout the block, with so many seconds between samples."""
    memory, ended = Memory(before := megabytes(pid), before), threading.Event()

    def sample() -> None:
        while not ended.wait(every):
            memory.peak = max(memory.peak, megabytes(pid))

    (sampler := threading.Thread(target=sample)).start()
    try:
        yield memory
    finally:
        ended.set()
        sampler.join()


def _family(pid: int) -> list[int]:
    return [pid, *(child.pid for child in psutil.Process(pid).children(recursive=True))]


def _cpu_seconds(pid: int) -> float:
    """Live threads count by the scheduler's clock, since the usual one is too coarse at idle."""
    seconds = 0.0
    with suppress(*_GONE):
        times = psutil.Process(pid).cpu_times()
        seconds = times.children_user + times.children_system
        for thread in Path(f"/proc/{pid}/task").glob("*/schedstat"):
            with suppress(*_GONE):
                seconds += int(thread.read_text().split()[0]) / 1e9
    return seconds
