"""Whether Of Monsters and Men's board, deck and piles are fair, with `steady` in every seat."""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import median

from benchmarks.intervals import Estimate, estimate, share
from engine.men.game import OfMonstersAndMen
from engine.men.model.races import Race
from engine.men.model.setup import Options, Pace, standard_pieces
from engine.men.rules.rounds import NO_ROOM
from engine.simulation import Outcome, play


@dataclass(frozen=True)
class Balance:
    survival: Estimate
    by_race: dict[Race, Estimate]
    rounds: float
    waits: float
    settled: float
    """The median number of locations with Men at the end."""
    cut_short: Estimate
    """Games that ended for lack of room while more than a quarter of the forest stood."""

    def __str__(self) -> str:
        return (
            f"survival {self.survival:.1f} %, {self.rounds:g} rounds, {self.waits:g} waits, "
            f"{self.settled:g} locations with Men, cut short {self.cut_short:.1f} %"
        )


def steady_games(seats: int, options: Options, games: int, seed: str) -> list[Outcome]:
    game = OfMonstersAndMen()
    return [play(game, options, ["steady"] * seats, f"{seed}-{n}") for n in range(games)]


def measure(outcomes: Sequence[Outcome]) -> Balance:
    fates = [{seat["race"]: seat["survived"] for seat in outcome.seats} for outcome in outcomes]
    races = [race for race in Race if any(race in fate for fate in fates)]
    return Balance(
        survival=share([list(fate.values()) for fate in fates]),
        by_race={race: share([[fate[race]] for fate in fates if race in fate]) for race in races},
        rounds=median(outcome.rounds for outcome in outcomes),
        waits=median(outcome.waits for outcome in outcomes),
        settled=median(len(outcome.state.position.men) for outcome in outcomes),
        cut_short=share([[is_cut_short(outcome)] for outcome in outcomes]),
    )


def is_cut_short(outcome: Outcome) -> bool:
    position = outcome.state.position
    standing = len(position.forest())
    return outcome.ending == NO_ROOM and 4 * standing > standing + len(position.deforested)


def misses(balance: Balance) -> Iterator[str]:
    """The targets for four players on the standard pile that are not met."""
    overall = balance.survival.value
    if not 55 <= overall <= 75:
        yield "survival is outside 55% to 75%"
    for race, survival in balance.by_race.items():
        if abs(survival.value - overall) > 12:
            yield f"the {race} are over 12 points from the whole"
    if balance.rounds > 13:
        yield "the median game is over 13 rounds"
    if balance.settled < 30:
        yield "Men end in under 30 locations"
    if balance.cut_short.value >= 3:
        yield "3% of games or more are cut short"


def report_solo(outcomes: Sequence[Outcome]) -> None:
    scores = [outcome.seats[0]["score"] for outcome in outcomes]
    mean = estimate([(score, 1) for score in scores], lambda sums: float(sums[0] / sums[1]))
    spread = ", ".join(f"{s}: {n / len(scores):.0%}" for s, n in sorted(Counter(scores).items()))
    print(f"1 player: {measure(outcomes)}\n  score {mean:.2f}; {spread}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="a tenth of it for the other rows")
    parser.add_argument("--seed", default="balance")
    args = parser.parse_args()
    fewer, missed = max(1, args.games // 10), []
    for pace in Pace:
        balance = measure(steady_games(4, Options(pace), args.games, args.seed))
        print(f"4 players, {pace} pace: {balance}")
        for race, survival in balance.by_race.items():
            print(f"  {race:<10} {survival:.1f}", flush=True)
        missed += [f"{miss} at {pace} pace" for miss in misses(balance)]
    for seats in (2, 6, 10):
        for pace in Pace:
            balance = measure(steady_games(seats, Options(pace), fewer, args.seed))
            print(f"{seats} players, {pace} pace: {balance}", flush=True)
    for pile, men in standard_pieces().men.items():
        if pile != "standard":
            balance = measure(steady_games(4, Options(men=men), fewer, args.seed))
            print(f"4 players, {pile} pile of {men}: {balance}", flush=True)
    report_solo(steady_games(1, Options(), fewer, args.seed))
    print(f"Missed: {'; '.join(missed)}." if missed else "Every target is met.")
    return bool(missed)


if __name__ == "__main__":
    raise SystemExit(main())
