"""The real process under load, against the loopback Discord. Needs Linux and 3 GB of disk."""

import argparse
import asyncio
import gc
from collections.abc import Iterable

from benchmarks.load import deployment, originals, parts
from benchmarks.load.report import Report
from benchmarks.load.upkeep import upkeep

PARTS = {
    part.__name__: part for part in (parts.busy, parts.growth, parts.deadlines, parts.most, upkeep)
}


async def measure(names: Iterable[str], stock: originals.Stock, sizes: parts.Sizes) -> Report:
    report = Report()
    for name in names:
        async with deployment.opened(stock, sizes.games) as deployed:
            gc.freeze()  # A pause in this process would be blamed on the bot.
            await PARTS[name](deployed, stock, sizes, report)
    return report


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", action="append", choices=PARTS, help="all, unless given")
    parser.add_argument("--quick", action="store_true", help="small sizes, which prove nothing")
    args = parser.parse_args()
    sizes = parts.QUICK if args.quick else parts.Sizes()
    stock = originals.stock(sizes.originals)
    missed = asyncio.run(measure(args.part or PARTS, stock, sizes)).missed
    print(f"\nMissed: {'; '.join(missed)}." if missed else "\nEvery target is met.")
    return bool(missed)


if __name__ == "__main__":
    raise SystemExit(main())
