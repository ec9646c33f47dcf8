"""`monstertable puzzle`: prints a day's puzzle or its solution, or checks a try at it."""

import argparse
import json
from datetime import date, datetime

from engine.errors import Refused
from engine.men import record
from engine.men.puzzles import text
from engine.men.puzzles.attempt import Attempt
from engine.men.puzzles.daily import puzzle_of
from engine.men.puzzles.puzzle import Puzzle
from engine.men.text.names import monsters
from engine.men.text.naming import named
from engine.protocol import Json
from engine.words import Style


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--date", type=_date, metavar="YYYY-MM-DD", help="which day's (default today)")
    add("--json", action="store_true", help="print it as JSON")
    either = parser.add_mutually_exclusive_group().add_argument
    either("--solve", action="store_true", help="also print a solution")
    either("--try", dest="line", metavar='"A; B; C"', help="exit with 0 if these moves solve it")


def run(args: argparse.Namespace) -> None:
    day: date = args.date or datetime.now().astimezone().date()
    puzzle = puzzle_of(day.toordinal())
    if args.line is not None:
        attempt = Attempt.of_line(puzzle, args.line)
        if not attempt.is_solved:
            raise Refused(" ".join(text.failure(attempt)))
        alive = monsters(attempt.alive, puzzle.race)
        print(json.dumps({"alive": attempt.alive}) if args.json else f"Solved, with {alive} alive.")
    elif args.json:
        solution = {"solution": puzzle.solution} if args.solve else {}
        print(json.dumps({"date": day.isoformat(), **_as_json(puzzle), **solution}))
    else:
        print(f"The puzzle for {day:%A} {day}. {text.goal(puzzle)}")
        print(f"Your hand: {named(puzzle.hand, puzzle.race)}.", text.room(puzzle), sep="\n")
        print(*text.board(Attempt.of(puzzle), Style()), sep="\n")
        if args.solve:
            print(f"Solution: {'; '.join(puzzle.solution)}")


def _as_json(puzzle: Puzzle) -> Json:
    return {
        "race": str(puzzle.race),
        "hand": [str(card) for card in puzzle.hand],
        "goal": puzzle.goal,
        "position": record.position(puzzle.opening()),
    }


def _date(typed: str) -> date:
    try:
        return date.fromisoformat(typed.strip())
    except ValueError:
        raise argparse.ArgumentTypeError("give a real day, such as 2027-01-31") from None
