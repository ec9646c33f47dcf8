"""Whether the decks and piles of Of Monsters and Men make a lively, fair game of the right length.

Every table is half `steady` and half `ruthless`, with races dealt and seats rotated.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from statistics import median, quantiles
from typing import NamedTuple

from benchmarks.intervals import Estimate, estimate, share
from engine.men.game import OfMonstersAndMen
from engine.men.model.events import Played
from engine.men.model.moves import DUTIES, Move
from engine.men.model.races import CHART, Race
from engine.men.model.setup import USUAL_SEATS, Deck, Options, Pace, standard_pieces
from engine.simulation import Outcome, play

GAME = OfMonstersAndMen()


class Fate(NamedTuple):
    """How one seat's game went."""

    race: Race
    survived: bool
    alive_at_half_time: bool
    ability_uses: int
    """Of the race's own ability, whichever card paid for it."""


class Summary(NamedTuple):
    """What the figures need from one game."""

    rounds: int
    cards: int
    duties: int
    fates: tuple[Fate, ...]
    monsters: int


@dataclass(frozen=True)
class Balance:
    """The figures for one kind of table. Shares are in percent."""

    duties: Estimate
    ability_uses: float
    never_used: Estimate
    out_by_half_time: Estimate
    survival: Estimate
    by_race: dict[Race, Estimate]
    rounds: Estimate
    """The median, between the first and last deciles."""

    @property
    def furthest_race(self) -> float:
        return max(abs(race.value - self.survival.value) for race in self.by_race.values())

    def __str__(self) -> str:
        return (
            f"{self.rounds:.0f} rounds, duties {self.duties.value:.0f}%, "
            f"ability {self.ability_uses:g} times, never {self.never_used.value:.1f}%, "
            f"out by half-time {self.out_by_half_time.value:.1f}%, survival {self.survival:.0f}%"
        )


def mixed_games(seats: int, options: Options, games: int, seed: str) -> list[Summary]:
    summaries = []
    for number in range(games):
        styles = cycle(
            ["steady", "steady", "ruthless", "ruthless"] if seats > 2 else ["steady", "ruthless"]
        )
        players = list(islice(styles, number % 4, number % 4 + seats))
        summaries.append(
            summarise(play(GAME, options, players, f"{seed}-{number}", keep_steps=True))
        )
    return summaries


def summarise(outcome: Outcome) -> Summary:
    """Half-time is the end of the round that is half of the game's last, rounded down."""
    plays = [e for step in outcome.steps for e in step.events if isinstance(e, Played)]
    uses = Counter(e.race for e in plays if _uses_own_ability(e.race, e.move))
    half_time = next(s.state for s in outcome.steps if s.state.round > outcome.rounds // 2)
    return Summary(
        rounds=outcome.rounds,
        cards=sum(2 if e.move.ability else 1 for e in plays),
        duties=sum(e.move.verb in DUTIES for e in plays),
        fates=tuple(
            Fate(last.race, not last.out, not then.out, uses[last.race])
            for last, then in zip(outcome.state.players, half_time.players, strict=True)
        ),
        monsters=len(outcome.state.position.monsters),
    )


def _uses_own_ability(race: Race, move: Move) -> bool:
    return CHART[race].ability in (move.verb, move.ability)


def measure(games: Sequence[Summary]) -> Balance:
    uses = [[f.ability_uses for f in game.fates if f.alive_at_half_time] for game in games]
    races = [race for race in Race if any(f.race is race for game in games for f in game.fates)]
    deciles = quantiles([game.rounds for game in games], n=10)
    return Balance(
        duties=estimate([(g.duties, g.cards) for g in games], lambda n: float(100 * n[0] / n[1])),
        ability_uses=median(count for game in uses for count in game),
        never_used=share([[not count for count in game] for game in uses]),
        out_by_half_time=share([[not f.alive_at_half_time for f in g.fates] for g in games]),
        survival=share([[fate.survived for fate in game.fates] for game in games]),
        by_race={
            race: share([[f.survived for f in game.fates if f.race is race] for game in games])
            for race in races
        },
        rounds=Estimate(deciles[4], deciles[0], deciles[8]),
    )


def targets(balance: Balance) -> Iterator[tuple[str, str, bool]]:
    """For four seats at printed pace: each target, its figure, and whether it is met."""
    duties, never, early = balance.duties, balance.never_used, balance.out_by_half_time
    uses, survival, furthest = balance.ability_uses, balance.survival, balance.furthest_race
    yield "Men Growth and Deforest, at most 55% of cards", f"{duties:.1f}", duties.value <= 55
    yield "Uses of own ability, at least 5", f"{uses:g}", uses >= 5
    yield "Seats that never use it, at most 5%", f"{never:.1f}", never.value <= 5
    yield "Seats out by half-time, at most 12%", f"{early:.1f}", early.value <= 12
    yield "Survival, 50 to 75%", f"{survival:.1f}", 50 <= survival.value <= 75
    yield "The furthest race, at most 15 points", f"{furthest:.1f}", furthest <= 15


def fits_the_seats(seats: int, balance: Balance) -> bool:
    """Whether the median game is of the right length, and can be lost."""
    rounds = balance.rounds.value
    return (8 <= rounds <= 16 if seats <= 6 else rounds >= 6) and balance.survival.high < 100


def report_targets(deck: Deck, games: int, seed: str) -> Iterator[str]:
    balance = measure(mixed_games(USUAL_SEATS, Options(deck=deck), games, seed))
    print(f"{USUAL_SEATS} seats, printed pace, {deck} deck, {games} games")
    for target, figure, met in targets(balance):
        print(f"  {target:<48}{figure}")
        if not met:
            yield target
    print(*(f"  {race:<12}{value:.1f}" for race, value in balance.by_race.items()), sep="\n")


def report_seats(deck: Deck, games: int, seed: str) -> Iterator[str]:
    for seats in GAME.table_sizes:
        summaries = mixed_games(seats, Options(deck=deck), games, seed)
        print(f"{seats} seats: {(balance := measure(summaries))}", flush=True)
        if seats == 1:
            scores = sorted(Counter(game.monsters for game in summaries).items())
            print("  scores:", ", ".join(f"{score}: {n / games:.0%}" for score, n in scores))
        if not fits_the_seats(seats, balance):
            yield f"Length and risk at {seats} seats"


def report_options(deck: Deck, games: int, seed: str) -> None:
    piles = standard_pieces(deck=deck).men
    for name, options in (
        ("open pace", Options(Pace.OPEN, deck=deck)),
        ("gentle pile", Options(men=piles["gentle"], deck=deck)),
        ("harsh pile", Options(men=piles["harsh"], deck=deck)),
    ):
        balance = measure(mixed_games(USUAL_SEATS, options, games, seed))
        print(f"{USUAL_SEATS} seats, {name}: {balance}", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=("targets", "seats", "options"), help="default: all")
    parser.add_argument("--games", type=int, default=1000, help="a tenth of it for the other rows")
    parser.add_argument("--deck", type=Deck, choices=Deck, default=Deck.STANDARD)
    parser.add_argument("--seed", default="measure")
    args = parser.parse_args()
    fewer, missed = max(2, args.games // 10), list[str]()
    if args.part in (None, "targets"):
        missed += report_targets(args.deck, args.games, args.seed)
    if args.part in (None, "seats"):
        missed += report_seats(args.deck, fewer, args.seed)
    if args.part in (None, "options"):
        report_options(args.deck, fewer, args.seed)
    print(f"Missed: {'; '.join(missed)}." if missed else "Every target is met.")
    return bool(missed)


if __name__ == "__main__":
    raise SystemExit(main())
