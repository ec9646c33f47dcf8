"""Kills the real process again and again during play, then audits every move and post."""

import argparse
import asyncio
import sys
import tempfile
import time
from collections import Counter
from random import Random

from testkit.loopback.killer import Killer
from testkit.loopback.preparations import seed, seed_and_draw_quickly

PREPARATIONS = (*[seed_and_draw_quickly] * 4, seed)
"""One life in five draws real pictures. The first map would take up most of every short life."""
FAULTS = (
    "lost moves",
    "moves applied twice",
    "missing posts",
    "repeated posts",
    "posts out of order",
    "unfinished games",
    "damaged database",
    "requests past a limit",
    "errors logged",
)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0, help="for the kills and the players")
    args = parser.parse_args()
    killer, began = Killer(Random(args.seed), longest_life=3, pause=0.05), time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        found = asyncio.run(killer.run(folder, args.kills, patience=180, preparations=PREPARATIONS))
    faults = Counter(kind for kind, _ in found)
    figures = [*sorted(killer.counts.items()), *((kind, faults[kind]) for kind in FAULTS)]
    for name, count in [*figures, ("seconds", round(time.monotonic() - began))]:
        print(f"{name:<30}{count:>7}")
    for kind, detail in found:
        print(f"{kind}: {detail}", file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
