"""What reading places and times costs, from cold: `python -m benchmarks.phrases`. Needs Linux.

A fresh process loads what the bot would hold anyway, and then these readers. Memory is the growth
of its resident set. A stall is the longest that a 5 ms sleep on the event loop overran.
"""

import asyncio
import gc
import resource
import string
import time
from importlib import import_module
from pathlib import Path

HELD_ANYWAY = ("discord", "dotenv", "regex", "bot.people.preferences")
BEAT = 0.005
AUTOCOMPLETE_LIMIT = 3.0
MEMORY_LIMIT_MB = 20


def resident_mb() -> float:
    gc.collect()
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * resource.getpagesize() / 1e6


async def watch_loop(stalls: list[float]) -> None:
    while True:
        began = time.perf_counter()
        await asyncio.sleep(BEAT)
        stalls.append(time.perf_counter() - began - BEAT)


async def measure() -> bool:
    for module in HELD_ANYWAY:
        import_module(module)
    before = resident_mb()
    from bot.people.phrases import hours, time_off, zones

    loaded = resident_mb() - before
    stalls: list[float] = []
    watcher = asyncio.create_task(watch_loop(stalls))
    waits = []
    for typed in ("atlanta", *string.ascii_lowercase * 4, "san f", "portland, or", "utc+2"):
        began = time.perf_counter()
        await zones.suggest_zones(typed, time.time())
        waits.append(time.perf_counter() - began)
    for phrase in time_off.EXAMPLES:
        time_off.read_return(phrase, time.time(), "Europe/Berlin")
    for phrase in hours.EXAMPLES:
        hours.read_quiet_hours(phrase)
    watcher.cancel()
    used = resident_mb() - before
    print(f"first autocomplete: {waits[0]:.2f} s")
    print(f"slowest later one: {max(waits[2:]) * 1000:.0f} ms")
    print(f"longest stall of the event loop: {max(stalls) * 1000:.0f} ms")
    print(f"memory: {loaded:.1f} MB more once imported, {used:.1f} MB after use")
    return waits[0] < AUTOCOMPLETE_LIMIT and used <= MEMORY_LIMIT_MB


if __name__ == "__main__":
    raise SystemExit(0 if asyncio.run(measure()) else 1)
