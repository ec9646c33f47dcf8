"""How the computer players of Of Monsters and Men fare against each other, and how fast."""

import argparse
import time
from collections.abc import Callable, Iterator, Sequence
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
LEAST_LEADS = {("steady", "random"): 30.0, ("ruthless", "steady"): 5.0}
"""By how many points the first of each pair should survive more often."""
TIMED_GAMES = 10
QUICK = {name: player for name, player in GAME.players.items() if name not in GAME.slow_players}
"""`benchmarks.master` measures the one that searches."""


def duel(first: str, second: str, pace: Pace, games: int, seed: str) -> list[Outcome]:
    """Tables of two and two. Races are dealt afresh, and the seats rotate."""
    table = [first, first, second, second]
    return [
        play(GAME, Options(pace), table[n % 4 :] + table[: n % 4], f"{seed}-{n}")
        for n in range(games)
    ]


def survivals(outcome: Outcome, player: str) -> list[bool]:
    return [seat["survived"] for seat in outcome.seats if seat["player"] == player]


def compare(outcomes: Sequence[Outcome], first: str, second: str) -> Estimate:
    """By how many points the first player's survival leads the second's."""
    rows = [(fmean(survivals(o, first)), fmean(survivals(o, second)), 1) for o in outcomes]
    return estimate(rows, lambda sums: float(100 * (sums[0] - sums[1]) / sums[2]))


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
    times = {name: thinking_times(player, views) for name, player in QUICK.items()}
    for name, spent in times.items():
        print(
            f"{seats} seats, {name}: {fmean(spent):.2f} ms a move "
            f"({fmean(spent) / fmean(times['random']):.0f} times random), "
            f"99% under {quantiles(spent, n=100)[-1]:.1f} ms, slowest {max(spent):.1f} ms"
        )


def report_duels(games: int, seed: str) -> Iterator[str]:
    for (first, second), least in LEAST_LEADS.items():
        for pace in Pace:
            outcomes = duel(first, second, pace, games, seed)
            lead = compare(outcomes, first, second)
            print(f"{first} against {second}, {pace} pace, {games} games")
            for player in (first, second):
                survival = share([survivals(outcome, player) for outcome in outcomes])
                print(f"  {player} survives, %: {survival:.1f}")
            print(f"  lead in points {lead:.1f}", flush=True)
            if lead.value < least:
                yield f"{first} leads by under {least:g} points at {pace} pace"


def report_practice(games: int, seed: str) -> Iterator[str]:
    """`random` stands for someone who has not learned the game, and `steady` for one who has."""
    for player in ("random", "steady"):
        levels = {
            level: practice(player, level, games if rival in QUICK else games // 5, seed)
            for level, (rival, *_) in GAME.practice_rivals.items()
        }
        figures = ", ".join(f"{level} {survival:.0f}" for level, survival in levels.items())
        print(f"{player} survives a practice game, %: {figures}", flush=True)
        if any(easier.value <= harder.value for easier, harder in pairwise(levels.values())):
            yield f"the levels of practice are out of order for {player}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=("duels", "practice", "speed"), help="default: all")
    parser.add_argument("--games", type=int, default=200, help="for each figure")
    parser.add_argument("--seed", default="opponents")
    args = parser.parse_args()
    missed: list[str] = []
    if args.part in (None, "duels"):
        missed += report_duels(args.games, args.seed)
    if args.part in (None, "practice"):
        missed += report_practice(args.games, args.seed)
    if args.part in (None, "speed"):
        for seats in (4, 10):
            report_speed(seats, args.seed)
    print(f"Missed: {'; '.join(missed)}." if missed else "Every target is met.")
    return bool(missed)


if __name__ == "__main__":
    raise SystemExit(main())
