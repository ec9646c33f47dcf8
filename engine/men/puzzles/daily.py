"""The puzzles that ship with the game, one for each day. `tools/puzzles` mines them."""

from functools import cache, lru_cache
from importlib.resources import files

from pydantic import TypeAdapter

from engine.men.puzzles.puzzle import Puzzle

PUZZLES = TypeAdapter(Puzzle)
FILE = "data/puzzles.jsonl"
"""One puzzle a line, in whole weeks from Monday to Sunday."""


@lru_cache(maxsize=16)
def puzzle_of(day: int) -> Puzzle:
    """The puzzle for a day's number, as `date.toordinal` gives it. Day 1 was a Monday."""
    return PUZZLES.validate_json(_lines()[(day - 1) % count()])


def count() -> int:
    """How many days pass before a puzzle comes round again."""
    return len(_lines())


@cache
def _lines() -> list[bytes]:
    return files("engine.men").joinpath(FILE).read_bytes().splitlines()
