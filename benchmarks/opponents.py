"""How the computer players of Of Monsters and Men fare against each other, and how fast."""

import argparse
import time
from collections.abc import Callable, Sequence
from itertools import pairwise
from random import Random
from statistics import fmean, quantiles

from benchmarks.intervals import Estimate, estimate, share
from engine.men.game import OfMonstersAndMen
from engine.men.model.moves import Move
from engine.men.model.setup import Options, Pace
from engine.men.model.view import View
from engine.simulation import Outcome, play

GAME = OfMonstersAndMen()
LEAST_RATIO = 1.6
LEAST_LEAD = 5.0
TIMED_GAMES = 10


def duel(first: str, second: str, pace: Pace, games: int, seed: str) -> list[Outcome]:
    """Tables of two and two. Races are dealt afresh, and the seats rotate."""
    table = [first, first, second, second]
    return [
        play(GAME, Options(pace), table[n % 4 :] + table[: n % 4], f"{seed}-{n}")
        for n in range(games)
    ]


def survivals(outcome: Outcome, player: str) -> list[bool]:
    return [seat["survived"] for seat in outcome.seats if seat["player"] == player]


def compare(outcomes: Sequence[Outcome], first: str, second: str) -> tuple[Estimate, Estimate]:
    """How many times as often the first player survives, and by how many points it leads."""
    rows = [(fmean(survivals(o, first)), fmean(survivals(o, second)), 1) for o in outcomes]
    ratio = estimate(rows, lambda sums: float(sums[0] / sums[1]))
    return ratio, estimate(rows, lambda sums: float(100 * (sums[0] - sums[1]) / sums[2]))


def practice(player: str, level: str, games: int, seed: str) -> Estimate:
    """How often a player survives a practice game of that level, in percent."""
    table, fates = [player, *GAME.practice_rivals[level]], []
    for number in range(games):
        turn = number % len(table)
        outcome = play(GAME, Options(), table[turn:] + table[:turn], f"{seed}-{number}")
        fates.append([outcome.seats[-turn]["survived"]])
    return share(fates)


def thinking_times(player: Callable[[View, Random], Move], views: Sequence[View]) -> list[float]:
    """Milliseconds of CPU for each view."""
    random, times = Random(0), []
    for view in views:
        began = time.process_time()
        player(view, random)
        times.append(1000 * (time.process_time() - began))
    return times


def report_speed(seats: int, seed: str) -> None:
    views = []
    for number in range(TIMED_GAMES):
        game = play(GAME, Options(), ["steady"] * seats, f"{seed}-{number}", keep_steps=True)
        views += [GAME.view(s.state, seat) for s in game.steps for seat in GAME.due(s.state)]
    times = {name: thinking_times(player, views) for name, player in GAME.players.items()}
    for name, spent in times.items():
        print(
            f"{seats} seats, {name}: {fmean(spent):.2f} ms a move "
            f"({fmean(spent) / fmean(times['random']):.0f} times random), "
            f"99% under {quantiles(spent, n=100)[-1]:.1f} ms, slowest {max(spent):.1f} ms"
        )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", default="opponents")
    args = parser.parse_args()
    missed = []
    for first, second in (("steady", "random"), ("ruthless", "steady")):
        for pace in Pace:
            outcomes = duel(first, second, pace, args.games, args.seed)
            ratio, lead = compare(outcomes, first, second)
            print(f"{first} against {second}, {pace} pace, {args.games} games")
            for player in (first, second):
                print(
                    f"  {player} survives, %: {share([survivals(o, player) for o in outcomes]):.1f}"
                )
            print(f"  ratio {ratio:.2f}, lead in points {lead:.1f}", flush=True)
            if first == "steady" and ratio.value < LEAST_RATIO:
                missed.append(f"steady survives under {LEAST_RATIO} times as often at {pace} pace")
            if first == "ruthless" and pace is Pace.PRINTED and lead.value < LEAST_LEAD:
                missed.append(f"ruthless leads by under {LEAST_LEAD} points")
    for player in ("random", "steady"):
        levels = {lv: practice(player, lv, args.games, args.seed) for lv in GAME.practice_rivals}
        figures = ", ".join(f"{level} {survival:.0f}" for level, survival in levels.items())
        print(f"{player} survives a practice game, %: {figures}", flush=True)
        if player == "random" and any(a.low <= b.high for a, b in pairwise(levels.values())):
            missed.append("the levels of practice do not clearly differ")
    for seats in (4, 10):
        report_speed(seats, args.seed)
    print(f"Missed: {'; '.join(missed)}." if missed else "Every target is met.")
    return bool(missed)


if __name__ == "__main__":
    raise SystemExit(main())
