"""Trains the judgement of `master` and the review: `python -m tools.train_master`.

Simple computer players play seeded games, which are kept in a folder so that a run can be taken up
again. A small network then learns, from the end of each round, how each seat's game turned out.
"""

import argparse
import math
import pickle
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice, pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm, trange

from engine.chance import chance
from engine.men.game import OfMonstersAndMen
from engine.men.model.cards import Cards, without
from engine.men.model.moves import Move, Verb
from engine.men.model.setup import Deck, Options, Pace, standard_pieces
from engine.men.model.view import View
from engine.men.players.choices import choices
from engine.men.rules import legal
from engine.men.search.features import Description, Floats, RoundEnd, describe_hand
from engine.men.search.judgement import WEIGHTS, activations, outcome
from engine.simulation import play_out

GAME = OfMonstersAndMen()
BATCH_OF_GAMES = 250
TABLES = {1: 2, 2: 32, 3: 36, 4: 15, 5: 5, 6: 3, 7: 2, 8: 3, 9: 1, 10: 1}
"""How many games in a hundred have each number of seats."""
MALICES = {0.0: 25, 0.25: 10, 0.5: 50, 1.0: 15}
ODD_MOVES, ODD_DISCARDS = 0.03, 0.12
"""How often a player strays, so that the network also sees what `master` might try."""

GAMES, EPOCHS = 47_000, 14
HIDDEN = (128, 48)
BATCH, RATE, DECAY = 1024, 0.002, 0.1
TRACE, LONGEST_TRACE = 0.5, 10
"""How much of a target comes from beyond the next round, and how many rounds it looks at."""


class Lesson(NamedTuple):
    """One game: the end of each round but the last, the hands then kept, and the final view."""

    ends: list[RoundEnd]
    hands: list[list[Cards]]
    final: View


def play_game(seed: str) -> Lesson:
    random = chance(seed, "training")
    (seats,) = random.choices(list(TABLES), list(TABLES.values()))
    malices = random.choices(list(MALICES), list(MALICES.values()), k=seats)

    def choose(seat: int, view: View) -> Move:
        ranked = choices(view, random, malices[seat])
        if random.random() < ODD_MOVES:
            return random.choice(list(islice(ranked, 12))).move
        move = next(ranked).move
        if move.verb is Verb.STOP and random.random() < ODD_DISCARDS:
            return random.choice(legal.moves_for(view, Verb.STOP))
        return move

    opening = GAME.start(_options(seats, random), [None] * seats, seed).state
    ends, hands = [], []
    for before, seat, view, move, state, _ in play_out(GAME, opening, choose, random.choice):
        if state.round > before.round:
            kept = [without(player.hand, player.discarding) for player in before.players]
            kept[seat] = without(view.hand, legal.cost(view, move) + move.cards)
            ends.append(RoundEnd(state.position, tuple(map(len, kept))))
            hands.append(kept)
    return Lesson(ends, hands, GAME.view(state, None))


def _options(seats: int, random: Random) -> Options:
    deck = Deck.LEAN if random.random() < 0.04 else Deck.STANDARD
    pace = Pace.OPEN if random.random() < 0.12 else Pace.PRINTED
    piles = list(standard_pieces(seats, deck).men.values())
    return Options(pace, men=random.choice(piles) if random.random() < 0.2 else None, deck=deck)


def play_batch(folder: Path, seed: str, number: int) -> Path:
    """Plays a batch of games into a file, unless an earlier run has."""
    path = folder / f"{seed}-{number}.pickle"
    if not path.exists():
        lessons = [play_game(f"{seed}-{number}-{game}") for game in range(BATCH_OF_GAMES)]
        unfinished = path.with_suffix(".part")
        unfinished.write_bytes(pickle.dumps([tuple(lesson) for lesson in lessons]))
        unfinished.replace(path)
    return path


def examples(path: Path) -> tuple[Floats, Floats, NDArray[np.bool_]]:
    """A row for each seat at each round end that it lived to see, its outcome, and if its last."""
    rows, outcomes, lasts = [], [], []
    for ends, hands, final in pickle.loads(path.read_bytes()):
        description = Description(final, ends) if ends else None
        for seat, (race, *_) in enumerate(final.standings):
            lived = sum(bool(end.position.monsters_of(race)) for end in ends)
            if description and lived:
                cards = [describe_hand(race, kept[seat]) for kept in hands[:lived]]
                rows.append(np.concatenate([description.for_seat(seat)[:lived], cards], axis=1))
                outcomes += [outcome(final, seat)] * lived
                lasts += [False] * (lived - 1) + [True]
    return np.concatenate(rows), np.array(outcomes, np.float32), np.array(lasts)


def learn(rows: Floats, outcomes: Floats, lasts: NDArray[np.bool_], epochs: int) -> list[Floats]:
    """Fits the layers with Adam, to targets that blend outcomes with later judgements: TD(λ)."""
    random = np.random.default_rng(0)
    layers = [
        (random.normal(size=(inputs + 1, outputs)) / inputs**0.5).astype(np.float32)
        for inputs, outputs in pairwise([rows.shape[1], *HIDDEN, outcomes.shape[1]])
    ]
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    batches, targets = len(rows) // BATCH, outcomes
    # Centred inputs train faster. The first layer's bias takes the centre back at the end.
    centre = rows.mean(0, dtype=np.float64).astype(np.float32)
    rows -= centre
    for epoch in trange(epochs, desc="Learning", unit="epoch"):
        for step, batch in enumerate(np.array_split(random.permutation(len(rows)), batches)):
            done = (epoch + step / batches) / epochs
            rate = RATE * min(done * 50, 1 - done)
            slopes = _gradients(layers, rows[batch], targets[batch])
            for layer, mean, square, slope in zip(layers, means, squares, slopes, strict=True):
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope**2 - square)
                layer -= rate * (mean / (np.sqrt(square) + 1e-7) + DECAY * layer)
        judged = np.concatenate([activations(layers, r)[-1] for r in np.array_split(rows, batches)])
        for _ in range(LONGEST_TRACE):
            later = np.roll((1 - TRACE) * judged + TRACE * targets, -1, axis=0)
            targets = np.where(lasts[:, None], outcomes, later)
    layers[0][-1] -= centre @ layers[0][:-1]
    return layers


def _gradients(layers: list[Floats], rows: Floats, targets: Floats) -> list[Floats]:
    """Of the cross-entropy, for each layer."""
    *signals, judged = activations(layers, rows)
    error, slopes = (judged - targets) / len(rows), []
    for layer, signal in zip(layers[::-1], signals[::-1], strict=True):
        slopes.append(np.vstack([signal.T @ error, error.sum(0)]))
        if signal is not rows:
            error = error @ layer[:-1].T * (signal > 0)
    return slopes[::-1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--epochs", type=int, default=EPOCHS)
    parser.add_argument("--seed", default="training")
    parser.add_argument("--folder", type=Path, default=Path("training-games"))
    parser.add_argument("--out", type=Path, default=Path(str(WEIGHTS)))
    args = parser.parse_args()
    args.folder.mkdir(exist_ok=True)
    numbers = range(math.ceil(args.games / BATCH_OF_GAMES))
    with ProcessPoolExecutor() as pool:
        played = pool.map(partial(play_batch, args.folder, args.seed), numbers)
        paths = list(tqdm(played, "Playing", len(numbers), unit="batch"))
    batches = [examples(path) for path in tqdm(paths, "Describing", unit="batch")]
    rows, outcomes, lasts = map(np.concatenate, zip(*batches, strict=True))
    del batches
    layers = learn(rows, outcomes, lasts, args.epochs)
    np.savez_compressed(args.out, *(layer.astype(np.float16) for layer in layers))


if __name__ == "__main__":
    main()
