"""Kills the real process again and again during play, then audits all that it confirmed.

Each shard starts on a released database, and sends the bot SIGKILL before, during and after its
upgrade. Then eight people play three games at once, starting another as each ends. They come only
when pinged, press or type again when unanswered, double-click, undo, arrive late, take words down,
remove players and join the ladder.

The bot is killed at random, as it starts, as Discord stores a post, as a rating is written, and
between storing a deed and confirming it. Before about half of its lives, Discord forgets its
nonces. One life in 50 has real workers, which are killed as they draw; the others draw stand-in
pictures. The waits before a delayed ping and a held story are cut to under a second. At the end,
what the players were told is compared with the database and the channels. A shard that finds a
fault keeps its database and log.

The kills come in shards, each with its own seed and database. `--seed 3 --kills 100` runs the
fourth alone. A seed fixes the choices, but not the timing, so no two runs are quite the same.
"""

import argparse
import asyncio
import shutil
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import psutil

from testkit.loopback.process import ROOT
from testkit.soak.killer import Killer

KILLS_A_SHARD = 100
FAULTS = (
    "lost moves",
    "moves applied twice",
    "wrong seats",
    "wrong answers",
    "missing posts",
    "repeated posts",
    "posts out of order",
    "unfinished games",
    "removed words left",
    "lost ratings",
    "ratings counted twice",
    "games miscounted",
    "broken upgrades",
    "workers not replaced",
    "workers that outlived the bot",
    "damaged database",
    "requests past a limit",
    "errors logged",
)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0, help="of the first shard")
    parser.add_argument("--patience", type=float, default=60, help="seconds, for a stalled game")
    parser.add_argument(
        "--release",
        type=Path,
        default=ROOT / "tests/fixtures/release-1",
        help="the folder with the stored data of the release to upgrade from",
    )
    args = parser.parse_args()
    counts, faults, began = Counter[str](), Counter[str](), time.monotonic()
    for seed, done in enumerate(range(0, args.kills, KILLS_A_SHARD), args.seed):
        killer = Killer(seed, patience=args.patience)
        folder = Path(tempfile.mkdtemp(prefix=f"soak-{seed}-"))
        found = asyncio.run(killer.run(folder, min(KILLS_A_SHARD, args.kills - done), args.release))
        counts += killer.counts
        faults.update(kind for kind, _ in found)
        print(f"seed {seed}: {killer.counts['kills']} kills, {len(found)} faults", flush=True)
        for kind, detail in found:
            print(f"  {kind}: {detail}", flush=True)
        if found:
            print(f"  its database and log are in {folder}", flush=True)
        else:
            shutil.rmtree(folder)
    figures = [*sorted(counts.items()), *((kind, faults[kind]) for kind in FAULTS)]
    # The bots are children of the process that forks them. Their orphaned workers are nobody's.
    cpu = sum(sum(p.cpu_times()[:4]) for p in (psutil.Process(), *psutil.Process().children()))
    figures += [("seconds", round(time.monotonic() - began))]
    for name, count in [*figures, ("seconds of CPU, without the workers'", round(cpu))]:
        print(f"{name:<42}{count:>7}")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
