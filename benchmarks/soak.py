"""Kills the real process again and again during play, then audits all that it confirmed.

Each shard starts on the data of one release or the other, and sends the bot SIGKILL before, during
and after its upgrade. Then five tables play at once, each starting another game as its last ends:
both games, live nights, short deadlines and `master`. People press, type, mention the bot, upload
drawings, lay plans, undo, arrive late, oversleep, take words and pictures down, remove players and
ask to be forgotten. They come when pinged, and try again when unanswered.

The bot is killed at random, as it starts, as Discord stores a post, as a rating is written, in the
middle of an erasure, and between storing a deed and confirming it. Before about half of its lives,
Discord forgets its nonces. One life in five has real workers, which are often killed too. In the
others, pictures are stand-ins that still show players' drawings, and `master` thinks briefly. The
clock moves on between lives: by under a minute, so that deadlines pass, or by a day, for another
daily puzzle. The waits before a delayed ping, a held story and a second thought are cut to a second
or less.

What the players were told is then compared with the database and the channels. Erased words, ids
and drawings are looked for in every row, message and picture, though not as painted lettering. It
prints how often each thing happened and each kind of fault, and fails on any fault. A run of 1,000
kills also fails if something that it is meant to cover never happened.

Shards run side by side, each with its own seed and database, which it keeps if it finds a fault.
`--seed 3 --kills 125` runs the fourth alone. A seed fixes the choices, but not the timing.
"""

import argparse
import asyncio
import multiprocessing
import os
import shutil
import sys
import tempfile
import time
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from pathlib import Path

from testkit.loopback.audit import Finding
from testkit.soak.killer import TRIPWIRES, UNANSWERED, Killer
from testkit.soak.upgrade import RELEASES

KILLS, KILLS_A_SHARD = 1000, 125
COVERED = (
    *(f"upgrades from {release.name}" for release in RELEASES),
    *("games of men", "games of party", "live nights", "posts amended on a live night"),
    *("moves", "moves confirmed by a retry", "typed moves", "mentions", "mentions sent again"),
    *("undos", "plans saved", "planned moves played", "moves of master", "time-outs"),
    *("uploads of Stuff", "uploads of a monster", "late guests", "posts", "daily posts"),
    *("words taken down", "pictures taken down", "players removed", "players erased"),
    *("people forgotten", "people forgotten by a later life"),
    *("lives with real workers", "workers killed at work", "fork servers killed"),
    "processes that had to end with a bot",
    *("kills", "kills in the middle of a migration", "kills while master thought"),
    *("kills during an upload", "kills during /forget-me", "kills while someone overslept"),
    *("kills as a post arrived", "kills as a daily post arrived"),
    *(f"kills {when}" for when, _ in TRIPWIRES.values()),
    *(f"kills before confirming: {deed}" for deed in UNANSWERED),
)
FAULTS = (
    *("lost moves", "moves applied twice", "steps that do not follow", "lost plans"),
    *("lost pictures", "wrong seats", "wrong answers", "wrong time-outs", "unfinished games"),
    *("missing posts", "repeated posts", "posts out of order"),
    *("missing daily posts", "repeated daily posts"),
    *("erased things left", "erased things sent again"),
    *("lost ratings", "ratings counted twice", "games miscounted", "broken upgrades"),
    *("workers not replaced", "processes left behind"),
    *("damaged database", "requests past a limit", "errors logged"),
)


def run_shard(seed: int, kills: int, patience: float) -> tuple[Counter[str], list[Finding]]:
    killer, began = Killer(seed, patience=patience), time.monotonic()
    folder, release = Path(tempfile.mkdtemp(prefix=f"soak-{seed}-")), RELEASES[seed % 2]
    try:
        found = asyncio.run(killer.run(folder, kills, release))
    except Exception:
        found = [("errors logged", f"the shard broke off: {traceback.format_exc()}")]
    counts, seconds = killer.counts, time.monotonic() - began
    lines = [
        f"seed {seed}, from {release.name}: {counts['kills']} kills, {counts['moves']} moves, "
        f"{len(found)} faults, {seconds:.0f} s",
        *(f"  {kind}: {detail}" for kind, detail in found),
    ]
    if found:
        lines.append(f"  its database and log are in {folder}")
    else:
        shutil.rmtree(folder)
    print("\n".join(lines), flush=True)
    return counts, found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=KILLS)
    parser.add_argument("--seed", type=int, default=0, help="of the first shard")
    parser.add_argument("--patience", type=float, default=60, help="seconds, for a stalled game")
    # A shard spends much of its time waiting, so one to a core would leave them idle.
    parser.add_argument("--jobs", type=int, default=2 * (os.cpu_count() or 1), help="at once")
    args = parser.parse_args()
    counts, faults, began = Counter[str](), Counter[str](), time.monotonic()
    sizes = [min(KILLS_A_SHARD, args.kills - done) for done in range(0, args.kills, KILLS_A_SHARD)]
    with ProcessPoolExecutor(args.jobs, multiprocessing.get_context("spawn")) as pool:
        seeds = range(args.seed, args.seed + len(sizes))
        for counted, found in pool.map(run_shard, seeds, sizes, repeat(args.patience)):
            counts += counted
            faults.update(kind for kind, _ in found)
    for heading, figures, listed in (("Happened", counts, COVERED), ("Faults", faults, FAULTS)):
        print(f"\n{heading}")
        for name in (*listed, *sorted(figures.keys() - set(listed))):
            print(f"  {name:<48}{figures[name]:>7,}")
    never = [name for name in COVERED if not counts[name]]
    print(f"\nNever happened: {', '.join(never) or 'nothing'}")
    print(f"It took {time.monotonic() - began:.0f} s.")
    return 1 if faults or (never and args.kills >= KILLS) else 0


if __name__ == "__main__":
    sys.exit(main())
