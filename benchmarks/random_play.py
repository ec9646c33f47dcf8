"""Long runs of `testkit.random_play`: six people press, type and upload at random in both games.

They use old panels and forms too, take things down and ask to be forgotten, while time skips and
the bot is restarted and restored. Nothing may raise, no table stick and no secret show, and what is
erased may never again be in a row, a message, a drawing job, a picture, an album or a record. Words
that are painted into a picture are looked for in its drawing job and its alt text, not its pixels.

Each fault is printed with the steps before it. The same seed and steps find it again.
"""

import argparse
import asyncio
import sys
import tempfile
from collections import Counter
from pathlib import Path

import pytest

from testkit.club import Club
from testkit.pictures import check_jobs
from testkit.random_play.people import RandomPlay
from testkit.schema import check_requests
from testkit.seeding import seed_everything
from testkit.shortcuts import parse_each_state_once, query_quickly


async def play(seed: int, steps: int, real_parties: bool) -> RandomPlay:
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        seed_everything(patch.setattr, f"secret-seed-{seed}")
        for prepare in (check_jobs, query_quickly, parse_each_state_once):
            prepare(patch.setattr)
        club = Club(Path(folder, "data"))
        await club.open()
        try:
            people = RandomPlay(club, seed, patch.setattr, real_parties=real_parties)
            await people.run(steps)
        finally:
            await club.close()
    club.env.raise_errors()
    check_requests(club.env.http_requests)
    return people


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="of the first run")
    parser.add_argument("--runs", type=int, default=20)
    parser.add_argument("--steps", type=int, default=500, help="in each run")
    parser.add_argument("--real-parties", action="store_true", help="draw them, which is slower")
    args = parser.parse_args()
    tally, faults = Counter[str](), 0
    for seed in range(args.seed, args.seed + args.runs):
        people = asyncio.run(play(seed, args.steps, args.real_parties))
        tally, faults = tally + people.tally, faults + len(people.findings)
        print(f"seed {seed}: {'; '.join(people.findings) or 'no faults'}", flush=True)
    for name in sorted(tally):
        if name.startswith(("erased", "seen", "restore", "records", "compared")):
            print(f"{name:<60}{tally[name]:>9,}")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
