"""The real process under load, against the loopback Discord. Needs Linux and 3 GB of disk."""

import argparse
import asyncio
import gc
from collections.abc import Iterable
from pathlib import Path

from benchmarks.load import deployment, heavy, originals, parts
from benchmarks.load.builds import Build, Release
from benchmarks.load.report import Report
from benchmarks.load.upkeep import upkeep

AT_SCALE = (parts.most, parts.busy, parts.growth, parts.deadlines, upkeep)
PARTS = {
    part.__name__: part
    for part in (*AT_SCALE, heavy.photos, heavy.again, heavy.longest, heavy.small)
}
COMPARED = ("most", "busy", "photos", "again", "longest")
"""The parts that the first release can be put through."""
FEW_GAMES = 500


async def measure(
    names: Iterable[str], stock: originals.Stock, sizes: parts.Sizes, release: Release | None
) -> Report:
    report = Report()
    for name in names:
        builds: list[Build] = [release, stock] if release and name in COMPARED else [stock]
        for build in builds:
            report.of_release = build is release
            games = sizes.games if PARTS[name] in AT_SCALE else FEW_GAMES
            async with deployment.opened(build, games) as deployed:
                gc.freeze()  # A pause in this process would be blamed on the bot.
                await PARTS[name](deployed, sizes, report)
    return report


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", action="extend", nargs="+", choices=PARTS, help="or else all")
    parser.add_argument("--quick", action="store_true", help="small sizes, which prove nothing")
    parser.add_argument("--release", type=Path, help="a checkout of 54517de, with its .venv")
    args = parser.parse_args()
    sizes = parts.QUICK if args.quick else parts.Sizes()
    stock = originals.stock(sizes.originals)
    release = args.release and Release(args.release, sizes.originals)
    missed = asyncio.run(measure(args.part or PARTS, stock, sizes, release)).missed
    print(f"\nMissed: {'; '.join(missed)}." if missed else "\nEvery target is met.")
    return bool(missed)


if __name__ == "__main__":
    raise SystemExit(main())
