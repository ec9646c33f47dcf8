"""The real process under load, against the loopback Discord. Needs Linux and 3 GB of disk.

The bot and its workers draw real pictures and sync their writes. The loopback shares their cores,
and adds no network delay. The games are copies of 240 real ones, half of each game, with 3 to 5
seats, stopped mid-game, five to a server. Half the servers speak English, and the rest the other
five languages. Their monsters are generated, and those that are played with have their stored
copies, as they would by then. Memory is that of all the processes, with shared pages counted once
(PSS). It is sampled, so a brief peak can be missed.

Each part's own method is in its function's docstring.
"""

import argparse
import asyncio
import gc
import time
from collections.abc import Iterable

from benchmarks.load import deployment, heavy, originals, parts
from benchmarks.load.report import Report
from benchmarks.load.upkeep import upkeep

AT_SCALE = (parts.most, parts.busy, parts.growth, parts.deadlines, upkeep)
PARTS = {
    part.__name__: part
    for part in (parts.rest, *AT_SCALE, heavy.photos, heavy.again, heavy.longest, heavy.small)
}
FEW_GAMES = 500


async def measure(names: Iterable[str], stock: originals.Stock, sizes: parts.Sizes) -> Report:
    report = Report()
    for name in names:
        games = sizes.games if PARTS[name] in AT_SCALE else FEW_GAMES
        began = time.monotonic()
        async with deployment.opened(stock, games) as deployed:
            gc.freeze()  # A pause in this process would be blamed on the bot.
            await PARTS[name](deployed, sizes, report)
        report.figure("this part took", time.monotonic() - began, "s")
    return report


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", action="extend", nargs="+", choices=PARTS, help="or else all")
    parser.add_argument("--quick", action="store_true", help="small sizes, which prove nothing")
    args = parser.parse_args()
    sizes = parts.QUICK if args.quick else parts.Sizes()
    stock = originals.stock(sizes.originals)
    missed = asyncio.run(measure(args.part or PARTS, stock, sizes)).missed
    print(f"\nMissed: {'; '.join(missed)}." if missed else "\nEvery target is met.")
    return bool(missed)


if __name__ == "__main__":
    raise SystemExit(main())
