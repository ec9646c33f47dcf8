"""How strong and how quick `master` is, and how well the review's chances are calibrated.

Games are slow, so with `--keep FILE` a run that was cut off goes on from where it was.
"""

import argparse
import json
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple
from unittest.mock import patch

from tqdm import tqdm

from benchmarks.intervals import share
from engine.chance import chance
from engine.men.game import OfMonstersAndMen
from engine.men.model.moves import Move
from engine.men.model.setup import Options, Pace
from engine.men.model.view import View
from engine.men.search.review import QUICK_DEALS, decisions
from engine.men.search.rollouts import trial
from engine.protocol import Json
from engine.simulation import play

GAME = OfMonstersAndMen()
MOST_SECONDS = 0.15
CALIBRATION_GAMES, RATED_SHARE = 400, 1 / 12


class Row(NamedTuple):
    """One seat against equal rivals, and the targets for `master` in that seat, in percent."""

    rival: str
    seats: int
    games: int
    pace: Pace = Pace.PRINTED
    survives: float = 0
    above: float = 0


ROWS = {
    "practice": Row("ruthless", 3, 300, survives=82),
    "duel": Row("steady", 2, 300, above=85),
    "four": Row("ruthless", 4, 60),
    "eight": Row("ruthless", 8, 40),
    "ten": Row("ruthless", 10, 10),
    "open": Row("ruthless", 4, 60, Pace.OPEN),
}


def play_one(seed: str, job: tuple[str, str, int]) -> Json:
    """One game of a row, with the seats rotated by its number."""
    name, player, number = job
    row, choose, seconds = ROWS[name], GAME.players[player], []

    def timed(view: View, random: Random) -> Move:
        began = time.process_time()
        move = choose(view, random)
        seconds.append(time.process_time() - began)
        return move

    seat = number % row.seats
    table = ["timed" if other == seat else row.rival for other in range(row.seats)]
    with patch.dict(GAME.players, timed=timed):
        rivals = list(play(GAME, Options(row.pace), table, f"{seed}-{name}-{number}").seats)
    own = rivals.pop(seat)
    above, below = (
        [own["place"] < rival["place"] for rival in rivals],
        [own["place"] > rival["place"] for rival in rivals],
    )
    figures = {"survived": own["survived"], "above": above, "below": below, "seconds": seconds}
    return {"seed": seed, "job": job, **figures}


def play_all(jobs: list[tuple[str, str, int]], seed: str, keep: Path | None) -> list[Json]:
    lines = keep.read_text().splitlines() if keep and keep.exists() else []
    done = {tuple(game["job"]): game for game in map(json.loads, lines) if game["seed"] == seed}
    left = [job for job in jobs if job not in done]
    with ProcessPoolExecutor() as pool:
        for game in tqdm(pool.map(partial(play_one, seed), left), total=len(left), disable=None):
            done[game["job"]] = game
            if keep:
                with keep.open("a") as file:
                    print(json.dumps(game), file=file)
    return [done[job] for job in jobs]


def report_row(name: str, most: int, seed: str, keep: Path | None) -> Iterator[str]:
    row = ROWS[name]._replace(games=min(most, ROWS[name].games))
    print(f"{row.seats} seats, {row.pace} pace, against {row.rival}, {row.games} games")
    for player in ("steady", "ruthless", "master"):
        games = play_all([(name, player, number) for number in range(row.games)], seed, keep)
        survives = share([[game["survived"]] for game in games])
        above, below = (share([game[side] for game in games]) for side in ("above", "below"))
        seconds = [second for game in games for second in game["seconds"]]
        print(
            f"  {player}: survives {survives:.0f}, places above a rival {above:.0f}, "
            f"below {below:.0f}; {1000 * fmean(seconds):.1f} ms a move, "
            f"at most {1000 * max(seconds):.0f}",
            flush=True,
        )
    if survives.value < row.survives or above.value < max(row.above, below.value):
        yield f"master is too weak in {name}"
    if fmean(seconds) > MOST_SECONDS:
        yield f"master is too slow in {name}"


def rate_one(seed: str, number: int) -> list[tuple[float, bool]]:
    """Some moves' chances to survive, as the review charts them, and whether the seat did."""
    random = chance(seed, "calibration", number)
    table = random.choices(("steady", "moody", "ruthless"), k=2 + number % 4)
    outcome = play(GAME, Options(), table, f"{seed}-rated-{number}", keep_steps=True)
    return [
        (float(trial(view, [move], QUICK_DEALS, random)[0][0, :, 0].mean()), standing["survived"])
        for seat, standing in enumerate(outcome.seats)
        for _, view, move in decisions(outcome.steps, seat)
        if random.random() < RATED_SHARE
    ]


def report_calibration(games: int, seed: str) -> None:
    with ProcessPoolExecutor() as pool:
        rated = list(pool.map(partial(rate_one, seed), range(games)))
    for low in range(0, 100, 20):
        bands = [[it for it in game if low <= min(100 * it[0], 99) < low + 20] for game in rated]
        rating = fmean(100 * chance for band in bands for chance, _ in band)
        survived = share([[fate for _, fate in band] for band in bands])
        print(f"{sum(map(len, bands))} positions rated {rating:.0f} on average: {survived:.0f}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=(*ROWS, "calibration"), help="default: all")
    parser.add_argument("--games", type=int, default=CALIBRATION_GAMES, help="at most, a row")
    parser.add_argument("--seed", default="master")
    parser.add_argument("--keep", type=Path, metavar="FILE", help="keep finished games here")
    args = parser.parse_args()
    rows = [name for name in ROWS if args.part in (None, name)]
    missed = [miss for name in rows for miss in report_row(name, args.games, args.seed, args.keep)]
    if args.part in (None, "calibration"):
        report_calibration(args.games, args.seed)
    print(f"Missed: {'; '.join(missed)}." if missed else "Every target is met.")
    return bool(missed)


if __name__ == "__main__":
    raise SystemExit(main())
