"""`monstertable simulate`: games between computer players, as a table or as JSON lines."""

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from statistics import fmean, median
from typing import Any

from pydantic import ValidationError
from tqdm import tqdm

from engine.errors import Refused
from engine.games import GAMES
from engine.protocol import AnyGame, Json
from engine.record import write_record
from engine.simulation import Outcome, play
from engine.words import counted, listed, pick, shorten

QUIET_SECONDS = 1.5
"""A run that is over this soon shows no progress bar."""
_FLAGS = {flag: about for game in GAMES.values() for flag, about in game.flags.items()}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    styles = dict.fromkeys(name for game in GAMES.values() for name in game.players)
    settings = [name for game in GAMES.values() for name in _settings(game)]
    add = parser.add_argument
    add("game", choices=list(GAMES))
    add("--players", type=int, default=4, metavar="N", help="seats at the table (default 4)")
    add("--games", type=int, default=100, metavar="N", help="games to play (default 100)")
    add("--seed", type=int, default=0, metavar="N", help="the same seed plays the same games")
    for flag, about in _FLAGS.items():
        add(f"--{flag}", metavar=flag[0].upper(), help=about)
    about = f"{listed(styles, 'or')}, repeated round the table (default steady)"
    add("--seats", default="steady", metavar="A,B", help=about)
    about = f"one of the game's settings: {listed(settings, 'or')}"
    add("--set", action="append", default=[], metavar="NAME=VALUE", help=about)
    add("--records", type=Path, metavar="DIR", help="write each game's record here")
    add("--json", action="store_true", help="print one line a game instead of the table")


def run(args: argparse.Namespace) -> None:
    game = GAMES[args.game]
    players = _players(game, args.seats, args.players)
    flagged = [f"{flag}={value}" for flag in _FLAGS if (value := getattr(args, flag)) is not None]
    options = _options(game, [*args.set, *flagged])
    if args.games < 1:
        raise Refused("--games must be 1 or more.")
    outcomes = _play_all(game, options, players, args)
    if args.json:
        for outcome in outcomes:
            line = {key: getattr(outcome, key) for key in ("rounds", "waits", "ending", "seats")}
            tqdm.write(json.dumps(line))
        return
    settings = game.options.dump_python(options, mode="json", exclude_none=True)
    facts = [counted(args.games, "game"), counted(args.players, "player"), f"seed {args.seed}"]
    facts += [f"{name}={json.dumps(value).strip(chr(34))}" for name, value in settings.items()]
    print(f"{game.title}: {', '.join(facts)}", *_tables(list(outcomes)), sep="\n\n")


def _settings(game: AnyGame) -> list[str]:
    return list(game.options.dump_python(game.options.validate_python({})))


def _players(game: AnyGame, styles: str, seats: int) -> list[str]:
    sizes = game.table_sizes
    if seats not in sizes:
        raise Refused(f"--players must be from {sizes[0]} to {sizes[-1]} for {game.title}.")
    known = {name: name for name in game.players}
    named = [pick(style, known, "computer player") for style in styles.split(",")]
    return list(islice(cycle(named), seats))


def _options(game: AnyGame, settings: Sequence[str]) -> Any:
    known, chosen = _settings(game), {}
    for setting in settings:
        name, equals, value = setting.partition("=")
        if name not in known:
            raise Refused(
                f"{game.title} has no setting {shorten(name, 30)!r}. It has {listed(known)}."
            )
        if not equals:
            raise Refused(f"Give {name} a value, as in --set {name}=VALUE.")
        chosen[name] = value
    try:
        return game.options.validate_python(chosen)
    except ValidationError as error:
        first = error.errors()[0]
        given = shorten(str(first["input"]), 30)
        raise Refused(f"{first['loc'][0]} cannot be {given!r}. {first['msg']}.") from None


def _play_all(
    game: AnyGame, options: Any, players: Sequence[str], args: argparse.Namespace
) -> Iterator[Outcome]:
    # `disable=None` hides the bar unless stderr is a terminal.
    numbers = range(1, args.games + 1)
    with tqdm(numbers, unit="game", disable=None, delay=QUIET_SECONDS, leave=False) as progress:
        for number in progress:
            seed = f"{args.seed}-{number}"
            outcome = play(game, options, players, seed, keep_steps=args.records is not None)
            if args.records is not None:
                name = f"{game.key}-{args.seed}-{number:04}.json"
                _save(args.records / name, write_record(game, outcome.steps))
            yield replace(outcome, state=None, steps=())


def _save(path: Path, record: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(record, encoding="utf-8")
    except OSError as error:
        raise Refused(
            f"Cannot write records in {str(path.parent)!r}: {error.strerror}. Pick another folder."
        ) from None


def _tables(outcomes: Sequence[Outcome]) -> Iterator[str]:
    seats = [seat for outcome in outcomes for seat in outcome.seats]
    labels = [key for key, value in seats[0].items() if isinstance(value, str)]
    measures = [key for key in seats[0] if key not in labels]
    for label in labels:
        yield _table(_by_label(seats, label, measures))
    endings = Counter(outcome.ending for outcome in outcomes).most_common()
    shares = [[ending, str(games), f"{games / len(outcomes):.1%}"] for ending, games in endings]
    yield _table([["Ending", "Games", "Share"], *shares])
    lengths = {"rounds": [o.rounds for o in outcomes], "waits": [o.waits for o in outcomes]}
    spreads = [[k, *(f"{of(v):g}" for of in (min, median, max))] for k, v in lengths.items()]
    yield _table([["Length", "Least", "Median", "Most"], *spreads])


def _by_label(seats: Sequence[Json], label: str, measures: Sequence[str]) -> list[list[str]]:
    """A row of averages for each value of a label, such as each race, and one for them all."""
    groups = defaultdict(list)
    for seat in seats:
        groups[seat[label]].append(seat)
    rows = [*sorted(groups.items()), *([("all", seats)] if len(groups) > 1 else [])]
    return [
        [heading.capitalize() for heading in (label, "seats", *measures)],
        *(
            [name, str(len(group)), *(_average([seat[key] for seat in group]) for key in measures)]
            for name, group in rows
        ),
    ]


def _average(values: Sequence[float]) -> str:
    return format(fmean(values), ".1%" if isinstance(values[0], bool) else ".1f")


def _table(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join([name.ljust(max(widths[0], 12)), *map(str.rjust, cells, widths[1:])])
        for name, *cells in rows
    ]
    return "\n".join([lines[0], "-" * len(lines[0]), *lines[1:]])
