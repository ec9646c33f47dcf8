"""`monstertable review`: one seat's costliest decisions in a record of Of Monsters and Men."""

import argparse
import json
from pathlib import Path

from engine.errors import Refused
from engine.men.game import OfMonstersAndMen
from engine.men.model.review import Mistake
from engine.men.search.review import review
from engine.men.text import review as words
from engine.men.text.notation import spell
from engine.protocol import Json
from engine.record import MAX_RECORD_BYTES, read_record


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("record", type=Path, metavar="RECORD", help="a file from /export or simulate --records")
    add("--seat", type=int, required=True, metavar="N", help="from 0, as in the record")
    add("--json", action="store_true", help="print the decisions as a list")


def run(args: argparse.Namespace) -> None:
    with args.record.open("rb") as file:
        game, steps = read_record(file.read(MAX_RECORD_BYTES + 1))
    if not isinstance(game, OfMonstersAndMen):
        raise Refused(f"Only {OfMonstersAndMen.title} has reviews. This record is of {game.title}.")
    races = [player.race for player in steps[0].state.players]
    if args.seat not in range(len(races)):
        seats = ", ".join(f"{seat} ({race})" for seat, race in enumerate(races))
        raise Refused(f"There is no seat {args.seat}. Give --seat one of these: {seats}.")
    found = review(steps, args.seat)
    if args.json:
        print(json.dumps(list(map(_as_json, found.mistakes))))
        return
    print(f"Seat {args.seat}, the {races[args.seat]}. {words.verdict(found)}")
    for mistake in found.mistakes:
        print(f"\nStep {mistake.step}, round {mistake.view.round}. {words.cost(mistake)}")
        lines = words.played(mistake), words.better(mistake), mistake.why, words.excuse(mistake)
        for line in filter(None, lines):
            print(f"  {line}")


def _as_json(mistake: Mistake) -> Json:
    moves = {"played": spell(mistake.played), "better": spell(mistake.better)}
    return {"step": mistake.step, **moves, "loss": round(mistake.loss, 3)}
