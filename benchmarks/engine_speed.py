"""Random four-seat play, beside catanatron's: `python -m benchmarks.engine_speed`.

An action is: take the due seat's view, list its legal moves, and apply one at random. Both
engines check the move. Neither is timed on setting a game up.

With `--beside CHECKOUT` it times whole games of `steady` instead, here and in another checkout.
"""

import argparse
import operator
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from catanatron import Color, Game, RandomPlayer
from catanatron.game import TURNS_LIMIT

from engine.men.game import OfMonstersAndMen
from engine.men.model.setup import Deck, Options
from engine.simulation import play_out

SEATS = 4
TARGET = 1.5
AIM = 2.0
STEADY_GAMES = """
import sys, time
from engine.games import GAMES
from engine.men.model.setup import Options
from engine.simulation import play
for seed in sys.stdin:
    began = time.process_time()
    outcome = play(GAMES["men"], Options(), ["steady"] * 4, seed)
    print(time.process_time() - began, outcome.rounds, outcome.waits, flush=True)
"""


def play_men(seed: int, deck: Deck = Deck.STANDARD) -> tuple[int, float]:
    """One whole game: its actions, and the CPU seconds that they took."""
    game, random = OfMonstersAndMen(), Random(seed)
    state = game.start(Options(deck=deck), [None] * SEATS, str(seed)).state
    began = time.process_time()
    moves = play_out(game, state, lambda _, view: random.choice(game.legal_moves(view)))
    actions = sum(1 for _ in moves)
    return actions, time.process_time() - began


def play_catan(seed: int) -> tuple[int, float]:
    game, actions = Game([RandomPlayer(color) for color in Color], seed=seed), 0
    began = time.process_time()
    while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
        game.play_tick()
        actions += 1
    return actions, time.process_time() - began


def speed(play: Callable[[int], tuple[int, float]], first_seed: int, seconds: float) -> float:
    """Actions a second, over whole games."""
    seed, actions, spent = first_seed, 0, 0.0
    while spent < seconds:
        more, took = play(seed)
        seed, actions, spent = seed + 1, actions + more, spent + took
    return actions / spent


def compare_steady(checkout: Path, games: int) -> None:
    """The two checkouts play the same games by turns, each in a process of its own."""
    start = partial(subprocess.Popen, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    command = [sys.executable, "-c", STEADY_GAMES]
    seconds, lengths = [0.0, 0.0], list[list[list[str]]](([], []))
    with start(command, cwd=Path(__file__).parents[1]) as ours, start(command, cwd=checkout) as old:
        for seed in range(games):
            for side, process in enumerate((ours, old)):
                assert process.stdout
                print(seed, file=process.stdin, flush=True)
                took, *length = process.stdout.readline().split()
                seconds[side] += float(took)
                lengths[side].append(length)
    print(f"steady plays {games / seconds[0]:.1f} games a second, against {games / seconds[1]:.1f}")
    print(f"ratio {seconds[1] / seconds[0]:.2f}; games of the same length: {operator.eq(*lengths)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--laps", type=int, default=25)
    parser.add_argument("--seconds", type=float, default=0.25, help="for each engine, each lap")
    parser.add_argument("--deck", type=Deck, choices=Deck, default=Deck.STANDARD)
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT")
    options = parser.parse_args()
    if options.beside:
        compare_steady(options.beside, 12 * options.laps)
        return
    play_ours = partial(play_men, deck=options.deck)
    # The engines take turns, so that a busy spell on the machine slows both.
    laps = [
        (speed(play_ours, seed, options.seconds), speed(play_catan, seed, options.seconds))
        for seed in range(1, options.laps * 1000, 1000)
    ]
    ratios = [ours / theirs for ours, theirs in laps]
    print(f"men         {statistics.median(ours for ours, _ in laps):8,.0f} actions a second")
    print(f"catanatron  {statistics.median(theirs for _, theirs in laps):8,.0f} actions a second")
    spread = f"{min(ratios):.2f} to {max(ratios):.2f} over {len(laps)} laps"
    print(f"ratio       {statistics.median(ratios):8.2f} ({spread}; target {TARGET}, aim {AIM})")


if __name__ == "__main__":
    main()
