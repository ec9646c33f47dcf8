"""Mines the daily puzzles: `python -m tools.puzzles FOLDER`.

Computers play whole games. Each position that puts a race in danger is tried with many hands, and
each hand is searched to its end. `judging` says what is kept, and `arranging` what is shipped.

What is found stays in FOLDER, so a run that is stopped carries on where it was. A seed gives the
same puzzles for as long as the rules, the decks and `ruthless` stay the same.
"""

import argparse
import gc
from collections import Counter
from collections.abc import Sequence
from functools import partial
from multiprocessing import Pool
from pathlib import Path

from pydantic import TypeAdapter
from tqdm import tqdm

import engine.men
from engine.men.puzzles.daily import FILE, PUZZLES
from engine.men.puzzles.puzzle import Puzzle
from tools.puzzles.arranging import Find, TooFewPuzzles, arrange, cards_played
from tools.puzzles.judging import baffles_steady
from tools.puzzles.mining import mine

_FINDS = TypeAdapter(list[Puzzle])


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    add = parser.add_argument
    add("folder", type=Path, help="where to keep what each game yields")
    add("--seed", type=int, default=0)
    add("--games", type=int, default=2500)
    add("--weeks", type=int, default=60)
    add("--out", type=Path, default=Path(engine.men.__file__).parent / FILE)
    args = parser.parse_args(argv)
    args.folder.mkdir(parents=True, exist_ok=True)
    path_of = partial(_path, args.folder, args.seed)
    left = [game for game in range(args.games) if not path_of(game).exists()]
    # The search makes no cycles, and looking for them would take a third of the time.
    with Pool(initializer=gc.disable) as pool:
        mined = pool.imap_unordered(partial(_mine, args.folder, args.seed), left)
        for _ in tqdm(mined, initial=args.games - len(left), total=args.games, unit="game"):
            pass
    finds = [
        Find(game, puzzle)
        for game in range(args.games)
        for puzzle in _FINDS.validate_json(path_of(game).read_bytes())
    ]
    try:
        puzzles = arrange(finds, args.weeks)
    except TooFewPuzzles as error:
        parser.exit(1, f"{error}\n")
    args.out.write_bytes(b"".join(PUZZLES.dump_json(puzzle) + b"\n" for puzzle in puzzles))
    print(f"Wrote {len(puzzles)} of {len(finds)} puzzles to {args.out}.")
    _report(puzzles)


def _path(folder: Path, seed: int, game: int) -> Path:
    return folder / f"{seed}-{game}.json"


def _mine(folder: Path, seed: int, game: int) -> None:
    path = _path(folder, seed, game)
    unfinished = path.with_suffix(".part")
    unfinished.write_bytes(_FINDS.dump_json(mine(f"puzzles:{seed}:{game}")))
    unfinished.replace(path)


def _report(puzzles: Sequence[Puzzle]) -> None:
    tallies = {
        "Races": Counter(str(puzzle.race) for puzzle in puzzles),
        "Tricks": Counter(str(puzzle.trick) for puzzle in puzzles),
        "Cards": Counter(str(card) for puzzle in puzzles for card in cards_played(puzzle)),
    }
    for title, tally in tallies.items():
        print(f"{title}:", ", ".join(f"{name} {count}" for name, count in tally.most_common()))
    for weekday, name in enumerate(("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")):
        days = puzzles[weekday::7]
        hardness = [puzzle.difficulty for puzzle in days]
        print(
            f"{name}: difficulty {min(hardness)} to {max(hardness)};",
            f"steady fails {sum(map(baffles_steady, days))} of {len(days)}",
        )


if __name__ == "__main__":
    main()
