"""`monstertable replay`: checks a game's record against the rules, and draws its time-lapse."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from bot.cli.outputs import check_picture_path
from engine.errors import Refused
from engine.protocol import AnyGame
from engine.record import MAX_RECORD_BYTES, Step, read_record
from engine.words import counted, listed
from rendering.artists import artist_for, scenes_by_round
from rendering.common.timelapse import SMALLEST_FILE_LIMIT, timelapse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("record", type=Path, metavar="RECORD", help="a file from /export or simulate --records")
    add("--out", type=Path, metavar="FILE", help="also draw the time-lapse there, as a GIF")


def run(args: argparse.Namespace) -> None:
    with args.record.open("rb") as file:
        game, steps = read_record(file.read(MAX_RECORD_BYTES + 1))
    verdict = _verdict(game, steps)
    if args.out is not None:
        check_picture_path(args.out, "GIF", args.record)
        args.out.write_bytes(_draw(game, steps))
        verdict += f" Its time-lapse, a GIF, is in {args.out}."
    print(verdict)


def _verdict(game: AnyGame, steps: Sequence[Step]) -> str:
    last = steps[-1].state
    result = game.result(last)
    assert result is not None, "a record that was read has ended"
    played = counted(sum(step.seat is not None for step in steps), "step")
    facts = [played, counted(game.round(last), "round"), f"ending {result.ending}"]
    if winners := [str(seat) for seat in result.winners]:
        facts.append(f"won by {'seat' if len(winners) == 1 else 'seats'} {listed(winners)}")
    return f"A valid record of {game.title}: {', '.join(facts)}."


def _draw(game: AnyGame, steps: Sequence[Step]) -> bytes:
    frames = map(artist_for(game.key).frame, scenes_by_round(game, steps, (), {}))
    try:
        return timelapse(frames, "", SMALLEST_FILE_LIMIT).data
    except KeyError as unknown:
        # A record brings its own board, but only the standard one has a map.
        raise Refused(
            f"The record is valid, but I have no picture of {unknown}. Leave out --out."
        ) from None
